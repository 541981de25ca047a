"""Squared features"""

import numpy as np

from ...checking import Exercise, Mistake
from ...formulas.arrays import add_ones
from ...formulas.logistic import add_squares
from ..shared.draws import Cases, Rng, numbers
from ..shared.operations import square


def cases(rng: Rng) -> Cases:
    yield (np.array([[2.0, 3.0], [-4.0, 5.0], [0.5, -3.0]]),)
    for n in (2, 4, 7):
        yield (numbers(rng, n, 2, high=3),)


def steps(X):
    squares = square(X)  #: the squared features
    features = np.column_stack([X, squares])
    return add_ones(features)


MISTAKES = {
    Mistake("features-left-out", features=lambda squares: squares):
        "The squares have replaced x1 and x2. Keep both: they let a circle move off the origin.",
    Mistake("columns-interleaved", features=lambda right: right[:, [0, 2, 1, 3]]):
        "Your columns run x1, x1², x2, x2². Both features come before both squares.",
    Mistake("squares-added", squares=lambda right: right.sum(axis=1)):
        "The two squares are added into one column. Each needs its own, to get its own weight.",
    Mistake("squares-first", features=lambda X, squares: np.column_stack([squares, X])):
        "The squares stand before the features. The order is 1, x1, x2, x1², x2².",
}  # fmt: skip

HINTS = (
    "The result is three blocks side by side: ones, the features, and their squares.",
    "`X**2` squares every entry and keeps the shape (N, 2).",
    "`np.column_stack` takes a list of columns and blocks, as in `add_ones`.",
)
EXERCISE = Exercise(add_squares, __doc__, cases, steps, MISTAKES, HINTS, points=1)
