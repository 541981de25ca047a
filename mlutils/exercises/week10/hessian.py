"""The Hessian"""

import numpy as np

from ...checking import Exercise, Mistake
from ...formulas.logistic import predict_proba
from ...formulas.newton import hessian
from ..shared.curvature import ALONG_COLUMNS, mean_outer_product, slope_at
from ..shared.draws import weights_and_rows


def steps(w, X):
    p = predict_proba(w, X)  #: the probabilities
    r = slope_at(p)  #: the factors r
    R = np.diag(r)  #: the matrix R
    H = mean_outer_product(X, R.diagonal())  #: the Hessian
    return H


MISTAKES = {
    **ALONG_COLUMNS,
    Mistake(
        "r-not-diagonal", R=lambda p: np.outer(p, 1 - p), H=lambda X, R: X.T @ R @ X / len(X)
    ): "Your R pairs every example's p with every other's 1 - p. R is zero off its diagonal.",
    Mistake("product-order", H=lambda X, R: R @ X @ X.T / len(X)):
        "Your Hessian has `X @ X.T`, which pairs example with example. It should pair feature with "
        "feature, so mind the order of the three matrices.",
    Mistake("order-and-r-wrong", H=lambda X, p: np.outer(p, 1 - p) @ X @ X.T / len(X)):
        "Two things are wrong. `X @ X.T` pairs example with example, but the Hessian pairs "
        "features. And your R has entries off its diagonal, where it should be 0.",
    Mistake("bias-row-missing", result=lambda H: H[1:, 1:]):
        "The bias's row and column are missing. It is a weight too, whose feature is 1.",
}  # fmt: skip

HINTS = (
    "First the probabilities, then a number r for each example, then a matrix product.",
    "`np.diag(r)` builds R. Multiplying by R just scales row n of `X` by `r[n]`.",
    "`r[:, None] * X` is R times X without the large matrix. Multiply by `X.T` on the "
    "left, and remember that the cost is a mean.",
)
EXERCISE = Exercise(hessian, __doc__, weights_and_rows, steps, MISTAKES, HINTS, points=3)
