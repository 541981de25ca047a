"""The mean of the squares"""

import numpy as np

from ...checking import Exercise, Mistake
from ...formulas.arrays import mean_square
from ..shared.draws import Cases, Rng, numbers
from ..shared.operations import average, square


def cases(rng: Rng) -> Cases:
    yield (np.array([1.0, -3.0]),)
    for n in (3, 4, 5, 8):
        yield (numbers(rng, n, high=4),)


def steps(x):
    squares = square(x)  #: the squares
    return average(squares)  #: the mean


MISTAKES = {
    Mistake("square-of-mean", result=lambda x: x.mean() ** 2):
        "You took the mean and then squared it, so positive and negative entries cancel first. "
        "Square each entry, then take the mean.",
    Mistake("square-of-sum", result=lambda x: x.sum() ** 2 / len(x)):
        "You added the entries up and squared the total. Square each entry first.",
    Mistake("variance", result=lambda x: x.var()):
        "This is the variance, which subtracts the mean first. Square the entries as they are.",
    Mistake("not-squared"): "The entries are not squared. A square is written `** 2`.",
}  # fmt: skip

HINTS = (
    "Two operations, and their order matters. Which one acts on each entry separately?",
    "`**` acts on every entry of an array, and `np.mean` turns an array into one number.",
    "The square belongs inside the parentheses of `np.mean(...)`.",
)
EXERCISE = Exercise(mean_square, __doc__, cases, steps, MISTAKES, HINTS, points=1)
