"""Break least squares with a correct example"""

import numpy as np

from ....checking.problems import Counterexample, Flaw
from ....formulas.arrays import add_ones
from ....formulas.discriminants import least_squares_weights


def draw(rng):
    """Draw until some place for the new example works."""
    while True:
        steps = np.cumsum(rng.integers(1, 4, 9) + np.eye(9, dtype=int)[6])
        x = int(rng.choice([-1, 1]) * rng.choice([1, 2, 5, 10])) * (steps + rng.integers(20))
        if _places(x).size > 5:
            return {"x": x, "zeros": x[:6], "ones": x[6:]}


STATEMENT = "Class 0 is at `<<zeros>>`, and class 1 is at `<<ones>>`."
TARGETS = np.repeat([-1, 1], [6, 4])


def _wrong(x, new):
    """How many of the old examples of class 1 are misclassified."""
    X = add_ones(np.append(x, new)[:, None])
    return int((X[6:9] @ least_squares_weights(X, TARGETS) < 0).sum())


def _places(x):
    places = x[-1] + (x[-1] - x[0]) * np.geomspace(0.1, 30, 60)
    return places[[_wrong(x, new) == 1 for new in places]]


def too_right(*, x):
    return np.median(_places(x))


def measure(answer, x):
    return {"beyond": (answer - x[-1]) * (x[-1] - x[0]) > 0, "wrong": _wrong(x, answer)}


FLAWS = {
    Flaw("not-beyond", lambda beyond: not beyond, lambda x: x[0]):
        "The new example must lie beyond the others of class 1, on the side away from class 0.",
    Flaw("too-near", lambda wrong: wrong == 0, lambda x: x[-1] + 0.01 * (x[-1] - x[0])):
        "All of class 1 is still classified correctly. The new example pulls only when its score "
        "is far above its target.",
    Flaw("too-far", lambda wrong: wrong > 1, lambda x: 1000 * (x[-1] - x[0])):
        "That breaks it, but <<wrong>> of class 1 are now wrong. Find a place where just one is.",
}  # fmt: skip

HINTS = (
    "Fit the targets -1 and +1 with `least_squares_weights`, and find where the score is 0.",
    "Double the new example's distance again and again, and watch that boundary move.",
)
PROBLEM = Counterexample(
    too_right, __doc__, draw, STATEMENT, FLAWS, HINTS, points=2, measure=measure
)
