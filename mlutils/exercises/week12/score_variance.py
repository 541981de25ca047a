"""The variance of a score"""

import numpy as np

from ...checking import Exercise, Mistake
from ...formulas.predictive import score_variance
from ..shared.draws import Cases, Rng, weights_and_rows
from .posterior import covariance


def cases(rng: Rng) -> Cases:
    return [(covariance(rng, len(w)), X) for w, X in weights_and_rows(rng)]


def steps(S, X):
    matrix = S
    half = X @ matrix  #: the product `X @ S`
    products = half * X
    v = products.sum(axis=1)  #: the variances
    return v


MISTAKES = {
    Mistake("all-pairs", v=lambda half, X: half @ X.T):
        "You have the (N, N) matrix of the covariances of every pair of scores. The variances are "
        "its diagonal, which you can get without building the rest.",
    Mistake("rows-of-pairs-summed", v=lambda half, X: half @ X.sum(axis=0)):
        "You add up a score's covariances with all N scores. Only the one with itself is wanted.",
    Mistake("deviation-for-variance", v=lambda right: np.sqrt(right)):
        "You have the score's standard deviation where its variance belongs.",
    Mistake("diagonal-only", matrix=lambda S: np.diag(np.diag(S))):
        "Only the diagonal of `S` is used. The weights are correlated, so their errors can cancel "
        "or add up in the score.",
    Mistake("covariance-inverted", matrix=lambda S: np.linalg.inv(S)):
        "You use the inverse of `S`. It is the covariance already.",
    Mistake("covariance-not-once", matrix=(lambda S: S @ S, lambda S: np.eye(len(S)))):
        "`S` enters twice, or not at all. It belongs once, between the two copies of x.",
    Mistake("features-once", products=lambda half: half):
        "Each row of `X @ S` is added up as it is. It must first meet the features again.",
    Mistake("features-squared-first", products=lambda S, X: X**2 @ S):
        "Each feature meets only itself. Entry (i, j) of `S` goes with feature i times feature j.",
    Mistake("wrong-axis", v=lambda products: products.sum(axis=0)):
        "You add over the examples, which leaves a number for each weight. Add along each row.",
    Mistake("bias-row-missing", matrix=lambda S: np.pad(S[1:, 1:], (1, 0))):
        "The bias's row and column of `S` are left out. The bias has no penalty, but it is "
        "uncertain like any other weight.",
    Mistake(
        "spread-of-entries",
        v=(lambda half: half.var(axis=1), lambda products: products.var(axis=1)),
    ):
        "You take the variance of the entries of a row, as `np.var` does. The doubt is in the "
        "weights, and xᵀS x is the variance already.",
}  # fmt: skip

HINTS = (
    "For one row x, the variance is `x @ S @ x`. You need that number for each row.",
    "Row n of `X @ S` is the first half of that product for example n.",
    "Multiply `X @ S` by `X` entry by entry, and add up each row.",
)
EXERCISE = Exercise(score_variance, __doc__, cases, steps, MISTAKES, HINTS, points=2)
