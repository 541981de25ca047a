"""Accurate, but badly ranked"""

import numpy as np

from ....checking.problems import Counterexample, Flaw
from ....formulas.evaluation import area_under_roc


def draw(rng):
    sizes = rng.permutation([rng.integers(4, 6), rng.integers(7, 10)])
    return {"y": rng.permutation(np.repeat([0, 1], sizes)), "errors": int(rng.integers(2, 4))}


STATEMENT = "The labels are `y = <<y>>`. Make exactly <<errors>> errors."


def _wrong_in(label, y, errors, by=0.45):
    """Probabilities that are this far on the wrong side for a few examples of one class."""
    wrong = (y == label) & (np.cumsum(y == label) <= errors)
    return 0.5 + (2 * y - 1) * np.where(wrong, -by, 0.2)


def worst_ranking(*, y, errors):
    return _wrong_in(np.bincount(y).argmin(), y, errors)


def measure(answer, y, errors):
    return {
        "made": int(np.sum((answer >= 0.5) != y)),
        "area": area_under_roc(y, answer),
        "lowest": 1 - errors / np.bincount(y).min(),
    }


FLAWS = {
    Flaw("not-probabilities", lambda answer: (abs(answer - 0.5) > 0.5).any(), lambda y: 3 * y):
        "Some of your numbers lie outside 0 to 1.",
    Flaw("other-error-count", lambda made, errors: made != errors, lambda y: 1 - y):
        "At the threshold 0.5 your count of errors is <<made>>, and it must be <<errors>>.",
    Flaw(
        "mild-errors", lambda area: area > 0.99, lambda y, errors: _wrong_in(1, y, errors, by=0.1)
    ):
        "Your ranking is perfect, and only the threshold is out of place. The AUC falls when an "
        "example passes those of the other class.",
    Flaw(
        "not-the-lowest",
        lambda area, lowest: area > lowest + 1e-09,
        lambda y, errors: _wrong_in(np.bincount(y).argmax(), y, errors),
    ):
        "Your AUC is <<area:.3f>>, and it can be lower. How many pairs can one wrong positive "
        "spoil, and how many one wrong negative?",
}  # fmt: skip

HINTS = (
    "A pair of two correctly classified examples is always in the right order.",
    "An example forms a pair with every example of the other class. The classes differ in size.",
)
PROBLEM = Counterexample(
    worst_ranking, __doc__, draw, STATEMENT, FLAWS, HINTS, points=2, measure=measure
)
