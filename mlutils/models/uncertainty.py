"""How sure the weights are: the inverse of the Hessian is their covariance (PRML 4.4)."""

from collections.abc import Iterator
from functools import reduce

import numpy as np

from mlutils.models import columns
from mlutils.models.inputs import Array
from mlutils.models.losses import Loss


@np.errstate(all="ignore")
def covariance_root(loss: Loss, Z: Array, X: Array, origin: Array, lam: float) -> Array:
    """A triangle B such that B B' inverts the Hessian at scores Z, for weights of X - origin."""
    (N, D), M = X.shape, loss.n_scores

    def hessian_root() -> Iterator[Array]:
        for rows in columns.blocks(N, (D + 1) * M**2):
            yield loss[rows].hessian_root(Z[rows], X[rows] - origin)
        yield np.diag(np.tile(np.append(0, np.full(D, np.sqrt(lam))), M))

    R = columns.quick_triangle(reduce(np.add, (A.T @ A for A in hessian_root())), hessian_root())
    noise = columns.rounding_noise(R, np.tile(np.append(0, origin), M), R[0, 0] ** 2)
    if not lam and columns.rank(R, noise) < R.shape[1]:
        raise ValueError(
            "The weights have no finite covariance, because some columns are constant or "
            "repeat others. Drop those, or use lam > 0."
        )
    return columns.invert_triangle(R)
