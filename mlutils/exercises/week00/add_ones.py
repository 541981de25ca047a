"""A column of ones"""

import numpy as np

from ...checking import Exercise, Mistake
from ...formulas.arrays import add_ones
from ..shared.messages import common
from .center import cases


def steps(X):
    ones = np.ones(len(X))  #: the column of ones
    widened = np.column_stack([ones, X])
    return widened


MISTAKES = {
    **common("ones-last", widened=lambda X, ones: np.column_stack([X, ones])),
    Mistake("row-of-ones", widened=lambda X: add_ones(X.T).T):
        "You added a row, which is one more example. Each example needs one more entry.",
    Mistake("zeros-for-ones", ones=lambda right: 0 * right):
        "Your new column holds zeros, which would cancel the bias they multiply.",
    Mistake("column-overwritten", widened=lambda X: add_ones(X[:, 1:])):
        "Your ones have replaced the first feature. The result should be one column wider.",
    Mistake("one-added", result=lambda X: X + 1):
        "You add 1 to every entry. The ones go into a new column.",
    Mistake("block-of-ones", ones=lambda X: np.ones_like(X)):
        "You added as many columns of ones as `X` has columns. One is enough.",
}  # fmt: skip

HINTS = (
    "Make the new column first. It needs one entry for each row of `X`.",
    "`np.ones(n)` makes n ones, and `len(X)` is the number of rows.",
    "Give `np.column_stack` a list of two things, in the order they should stand.",
)
EXERCISE = Exercise(add_ones, __doc__, cases, steps, MISTAKES, HINTS, points=1)
