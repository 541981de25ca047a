"""Does a maximum-likelihood fit exist? Not if the classes are separable (PRML 4.3.2).

They are when some direction of the weights raises a margin and lowers none: the likelihood
then grows along it forever. Separation is complete if all margins rise, and partial otherwise.
"""

import numpy as np
import scipy

from mlutils.models.columns import blocks, triangle
from mlutils.models.inputs import Array
from mlutils.models.losses import Loss


class SeparationError(ValueError):
    def __init__(self, how: str = "completely") -> None:
        self.how = how
        super().__init__(how)

    def __str__(self) -> str:
        return (
            f"The classes are {self.how} separable, so no maximum-likelihood fit exists: "
            "the weights would grow without end. Use lam > 0."
        )


def refuse_complete_separation(loss: Loss, Z: Array) -> None:
    if loss.margins(Z).min() > 1e-6:
        raise SeparationError("completely")


def refuse_partial_separation(loss: Loss, X: Array, W: Array, noise: float) -> None:
    """Decide at weights W where the loss has stopped falling. `noise` is X's relative error."""
    # A margin still in doubt would have been raised if it could be. So a separating direction
    # leaves those margins alone, and few directions do.
    in_doubt = loss.doubts(X @ W) > 1e-7
    R = triangle(
        _margin_gradients(loss[rows], X[rows])[in_doubt[rows]] for rows in blocks(len(X), W.size)
    )
    _, spread, directions = np.linalg.svd(R)
    free = directions[(spread > noise * spread.max(initial=0)).sum() :]
    if len(free) == 0:
        return
    gains = np.vstack(
        [
            _margin_gradients(loss[rows], X[rows])[~in_doubt[rows]] @ free.T
            for rows in blocks(len(X), W.size)
        ]
    )
    size = np.linalg.norm(gains, axis=1)
    moved = size > max(1e-9, noise) * size.max(initial=0)
    gains = gains[moved] / size[moved, None]
    if len(gains) and ((gains @ (free @ W.ravel("F"))).min() > 0 or _can_all_gain(gains)):
        raise SeparationError("partially")


def _margin_gradients(loss: Loss, X: Array) -> Array:
    """Derivatives (N, K-1, weights) of each margin with respect to the weights."""
    M = loss.n_classes - 1
    by_score = np.stack([loss.margins(np.tile(unit, (len(X), 1))) for unit in np.eye(M)], axis=2)
    return (by_score[:, :, :, None] * X[:, None, None, :]).reshape(len(X), M, -1)


def _can_all_gain(gains: Array) -> bool:
    """Is there a v with gains @ v >= 0, and not all 0? A linear program."""
    best = scipy.optimize.milp(
        -gains.sum(axis=0), constraints=(gains, 0, 1), bounds=(-np.inf, np.inf)
    )
    return -best.fun > 0.5  # such a v can be stretched until one gain is 1
