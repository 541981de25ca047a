"""Find the flat direction"""

import numpy as np

from ....checking.problems import Counterexample, Flaw
from ....formulas.arrays import add_ones


def draw(rng):
    while True:
        shift, a, b = rng.choice([-4, -3, -2, 2, 3, 4, 5], 3, replace=False)
        free = add_ones(np.transpose(divmod(rng.choice(25, 5, replace=False), 5))).astype(int)
        if np.linalg.matrix_rank(free) == 3:
            X = np.column_stack([free, free @ [shift, a, b]])
            rows = r" \\ ".join(" & ".join(map(str, row)) for row in X)
            return {"X": X, "rows": rows, "flat": np.array([shift, a, b, -1])}


STATEMENT = r"$$\mathbf{X} = \begin{pmatrix} <<rows>> \end{pmatrix}$$"


def flat_direction(*, flat):
    return tuple(flat)


def measure(answer, X):
    d = np.array(answer)
    changes = X @ d
    return {"d": d, "changes": changes.round(4), "slack": 1e-3 * abs(d).max()}


FLAWS = {
    Flaw("no-direction", lambda d: not d.any(), lambda: (0, 0, 0, 0)):
        "The zero vector goes nowhere. Every matrix gives it the curvature 0.",
    Flaw(
        "bias-forgotten",
        lambda changes, slack: np.ptp(changes) < slack < abs(changes[0]),
        lambda flat: (0, *flat[1:]),
    ):
        "Your direction changes every score by the same amount, which changes the probabilities "
        "too. Which weight can undo that?",
    Flaw(
        "scores-change",
        lambda changes, slack: abs(changes).max() > slack,
        lambda flat: (*flat[:3], 1),
    ):
        "Your direction changes the scores by <<changes>>. Any score that changes adds a positive "
        "term to the curvature.",
}  # fmt: skip
HINTS = (
    "The curvature is a sum of squares with positive factors. When is such a sum 0?",
    "Write the last column as a combination of the other three. Subtracting rows removes the bias.",
)
PROBLEM = Counterexample(
    flat_direction, __doc__, draw, STATEMENT, FLAWS, HINTS, points=2, measure=measure
)
