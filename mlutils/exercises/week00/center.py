"""Centering each column"""

import numpy as np

from ...checking import Exercise, Mistake
from ...formulas.arrays import center
from ..shared.draws import SIZES, Cases, Rng, numbers
from ..shared.operations import average


def cases(rng: Rng) -> Cases:
    yield (np.array([[2.0, 10.0], [3.0, 20.0], [7.0, 60.0]]),)
    for n, d in SIZES:
        yield (numbers(rng, n, d, high=4),)


def integers(rng: Rng) -> Cases:
    yield (np.array([[1, 10], [2, 20], [4, 50]]),)


def steps(X):
    means = average(X)  #: the means
    return X - means


MISTAKES = {
    Mistake("means-only", result=lambda means: means):
        "These are the column means. Now subtract them from `X`.",
    Mistake("standardized", result=lambda X, right: right / X.std(axis=0)):
        "You also divided by the standard deviation. Only subtract the mean.",
    Mistake("divided-by-mean", result=lambda X, means: X / means):
        "You divided by the column means. Centering subtracts them.",
    Mistake("first-column-mean", means=lambda right: right[0]):
        "Every column has had the first column's mean subtracted. Each needs its own.",
}  # fmt: skip

HINTS = (
    "You need one mean for each column: an array of shape (D,).",
    "`axis` names the axis that disappears. Which one must go, to get from (N, D) to (D,)?",
    "Subtract `X.mean(axis=...)` from `X`. Broadcasting repeats it for every row.",
)
EXERCISE = Exercise(center, __doc__, cases, steps, MISTAKES, HINTS, points=1, edge_cases=integers)
