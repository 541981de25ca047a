"""The variance of a score"""

import numpy as np

from ...checking import Exercise, Mistake
from ...formulas.predictive import score_variance
from ..shared.draws import Cases, Rng, weights_and_rows
from ..shared.quadratic import quadratic_forms
from ..week09.draws import tilted_covariance


def cases(rng: Rng) -> Cases:
    return [(tilted_covariance(rng, len(w)), X) for w, X in weights_and_rows(rng)]


def steps(S, X):
    matrix = S
    XS = X @ matrix  #: the product of `X` and `S`
    v = quadratic_forms(X, matrix, XS)  #: the variances
    return v


MISTAKES = {
    Mistake("diagonal-only", matrix=lambda S: np.diag(np.diag(S))):
        "You use only the diagonal of `S`. The weights are correlated, so the rest matters too.",
    Mistake("covariance-inverted", matrix=lambda S: np.linalg.inv(S)):
        "You use the inverse of `S`. It is the covariance already.",
    Mistake("bias-row-missing", matrix=lambda S: np.pad(S[1:, 1:], (1, 0))):
        "The bias's row and column of `S` are left out. It has no penalty, but is uncertain too.",
    Mistake(
        "spread-of-entries", v=(lambda S, X: np.var(X @ S, 1), lambda S, X: np.var(X @ S * X, 1))
    ): "You take the variance of a row's entries, as `np.var` does. xᵀS x is a variance already.",
    Mistake("standard-deviation", v=lambda right: np.sqrt(right)):
        "You have the score's standard deviation where its square, the variance, belongs.",
    Mistake("variance-squared", v=lambda right: right**2):
        "You square the score's variance. xᵀS x is a variance already, with both factors of x.",
}  # fmt: skip

HINTS = (
    "For one row x, the variance is `x @ S @ x`. You need that number for each row.",
    "Row n of `X @ S` is the first half of that product for example n.",
    "Multiply `X @ S` by `X` entry by entry, and add up each row.",
)
EXERCISE = Exercise(score_variance, __doc__, cases, steps, MISTAKES, HINTS, points=2)
