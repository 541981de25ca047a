"""Minimizes loss + lam/2 |W[1:]|² over weights W (D+1, M), by the route that suits the data.

`newton.py` is the usual route. `large_data.py` saves time on big tables. Either gives up unless
its answer is sure, and then `hard_data.py` settles the case.
"""

from collections.abc import Iterator
from contextlib import suppress

import numpy as np

from mlutils.models import hard_data, large_data
from mlutils.models.blockwise import Blockwise
from mlutils.models.columns import from_origin, penalty_matrix, trusted_inverse
from mlutils.models.inputs import Array
from mlutils.models.losses import Loss
from mlutils.models.newton import MAX_MAGNIFICATION, Objective, newton


@np.errstate(all="ignore")  # exp may overflow: 1 / (1 + inf) is the right answer
def minimize(loss: Loss, X: Array, lam: float) -> tuple[Array, Array]:
    """The best weights for X - origin, and that origin."""
    (N, D), W = X.shape, None
    if not large_data.is_large(loss, X):
        W = _by_newton(loss, X, lam)
    elif N > D:  # otherwise hard_data.py first reduces the columns to N
        W = large_data.Search(Blockwise(loss, X)).minimum(penalty_matrix(lam, D))
    return hard_data.minimize(loss, X, lam) if W is None else (W, np.zeros(D))


def minimize_each(loss: Loss, X: Array, lams: Array) -> Iterator[Array]:
    """The best weights for X under each of the falling lams, for as long as there are any.

    Each search starts where the last one ended.
    """
    D, large = X.shape[1], large_data.is_large(loss, X, large_data.CHEAP_HESSIAN)
    search, W = large_data.Search(Blockwise(loss, X)), None
    with suppress(hard_data.NotConvergedError):
        for lam in lams:
            with np.errstate(all="ignore"):
                if large:
                    found = search.minimum(penalty_matrix(lam, D), large_data.TOLERANCE)
                else:
                    found = _by_newton(loss, X, lam, W)
                W = from_origin(*hard_data.minimize(loss, X, lam)) if found is None else found
            yield W


def _by_newton(loss: Loss, X: Array, lam: float, start: Array | None = None) -> Array | None:
    objective = Objective(loss, X, lam)
    w = newton(objective, _first_guess(objective) if start is None else start.ravel("F"))
    return None if w is None else w.reshape(loss.n_scores, -1).T


def _first_guess(objective: Objective) -> Array:
    """A Newton step from 0 is least squares. Divided by 1 - R², it is about week 9's weights."""
    loss, zero = objective.loss, np.zeros(len(objective.lams))
    inverse = trusted_inverse(objective.hessian(zero), MAX_MAGNIFICATION)
    gradient = objective.gradient(zero)
    step = zero if inverse is None else -inverse @ gradient
    explained = -gradient @ step / (loss.n_scores * loss.row_weights.sum())  # R²
    return step / (1 - min(explained, 0.5))  # any longer, and it may overshoot
