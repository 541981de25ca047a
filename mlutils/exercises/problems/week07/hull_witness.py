"""Prove that no line will do"""

import numpy as np

from ....checking.problems import Counterexample, Flaw
from ....formulas.arrays import add_ones

SLACK = 0.01


def draw(rng):
    """A segment that crosses a triangle, with neither end inside it."""
    while True:
        A, B = rng.integers(-6, 7, (3, 2)), rng.integers(-6, 7, (2, 2))
        if abs(np.linalg.det(add_ones(A))) < 12:
            continue
        depth = _mixtures(A, B).min(axis=1)
        if depth.max() > 0.1 and depth[[0, 10, 20]].max() < -0.05:
            return {"A": A, "B": B, "zeros": str(A.tolist()), "ones": str(B.tolist())}


STATEMENT = "Class 0 has the points `<<zeros>>`, and class 1 has `<<ones>>`."


def _mixtures(A, B):
    """For each twentieth of the segment B, the coefficients of A that give that point."""
    return np.linalg.solve(add_ones(A).T, add_ones(np.linspace(*B, 21)).T).T


def _witness(A, B, step):
    return np.append(_mixtures(A, B)[step], [1 - step / 20, step / 20])


def hull_witness(*, A, B):
    return _witness(A, B, _mixtures(A, B).min(axis=1).argmax())


def measure(answer, A, B):
    a, b = np.split(answer, [3])
    return {"sums": np.array([a.sum(), b.sum()]), "of_A": a @ A, "of_B": b @ B}


FLAWS = {
    Flaw("sum-not-one", lambda sums: abs(sums - 1).max() > SLACK, lambda: np.zeros(5)):
        "Each class's coefficients must add up to 1. Yours add up to <<sums>>.",
    Flaw(
        "negative-coefficient", lambda answer: answer.min() < -1e-09, lambda A, B: _witness(A, B, 0)
    ): "A negative coefficient can take you outside the hull, and would break the proof.",
    Flaw(
        "points-differ",
        lambda of_A, of_B: np.linalg.norm(of_A - of_B) > 5 * SLACK,
        lambda: np.array([1, 0, 0, 1, 0]),
    ):
        "Your coefficients give <<of_A>> for class 0 and <<of_B>> for class 1. These must be the "
        "same point.",
}  # fmt: skip

HINTS = (
    "Draw the triangle and the segment. Where the segment crosses a side, one coefficient is 0.",
    "Write that crossing as a point between two corners, and as one between the segment's ends.",
)
PROBLEM = Counterexample(
    hull_witness, __doc__, draw, STATEMENT, FLAWS, HINTS, points=2, measure=measure
)
