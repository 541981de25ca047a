"""What Hessians are made of: a factor r for each example, and the mean of r x xᵀ."""

import numpy as np

from ...checking import Mistake, operation
from ...formulas.logistic_steps import sigmoid_slope
from .draws import Array
from .operations import outer_sum

SLOPE_MISTAKES = {
    Mistake("complement-lost", result=lambda p: p**2):
        "You have p·p where the sigmoid's slope belongs. Only one of its two factors is p: the "
        "other is the probability of class 0.",
    Mistake("half-the-slope", result=(lambda p: p, lambda p: 1 - p)):
        "You have p or 1 - p alone where the sigmoid's slope belongs. That slope has two factors.",
}  # fmt: skip
FACTOR_MISTAKES = {
    Mistake("r-missing", result=lambda r: np.ones_like(r)):
        "In {step} the factors r are missing, so all examples count the same, as in least squares.",
    Mistake("r-squared", result=lambda r: r**2):
        "In {step} each example counts by r², as when both factors of a product are scaled by r. "
        "Scale only one, or both by the square root.",
    Mistake("r-square-root", result=lambda r: np.sqrt(r)):
        "In {step} each example counts by √r. The root is right only if it scales both factors.",
    Mistake("r-inverted", result=lambda r: 1 / r):
        "In {step} each example counts by 1/r. A large r should make it count for more.",
    Mistake("r-merged", result=(lambda r: 0 * r + r.sum(), lambda r: 0 * r + r.mean())):
        "In {step} the factors r are merged into one number, as by `@`, `np.dot` or a mean. Each "
        "example needs its own, inside the sum.",
}  # fmt: skip
#: Not inherited: it only ever raises an error, which says too little about a longer formula.
ALONG_COLUMNS = {
    Mistake("r-along-columns", result=lambda X, r: X * r):
        "`X` is multiplied by a flat array with an entry for each example. NumPy lines that up "
        "with the columns; to scale the rows, it must have shape (N, 1).",
}  # fmt: skip
MEAN_MISTAKES = {
    Mistake("sum-for-mean", result=lambda summed: summed):
        "For {step} you do not divide by N. The cost is a mean, so its Hessian is one too.",
    Mistake("divided-by-columns", result=lambda X, summed: summed / X.shape[1]):
        "For {step} you divide by the number of columns of `X`. The mean is over the N examples.",
    Mistake("last-term-only", summed=lambda X, r: outer_sum(X[-1:], r[-1])):
        "Only the last example is in {step}. Add each one's matrix to what you have so far.",
}  # fmt: skip


@operation(SLOPE_MISTAKES)
def slope_at(p: Array | float) -> Array | float:
    return sigmoid_slope(p)


@operation(FACTOR_MISTAKES)
def one_for_each(r: Array) -> Array:
    return r


@operation({})
def weighted_outer_sum(X: Array, r: Array) -> Array:
    factors = one_for_each(r)
    return outer_sum(X, factors)


@operation(MEAN_MISTAKES)
def mean_outer_product(X: Array, r: Array) -> Array:
    summed = weighted_outer_sum(X, r)
    return summed / len(X)
