"""Does a maximum-likelihood fit exist? Not if the classes are separable (PRML 4.3.2).

They are when some direction of the weights raises a margin and lowers none: the likelihood
then grows along it forever. Separation is complete if all margins rise, and partial otherwise.
"""

from collections.abc import Callable, Iterator

import numpy as np
import scipy

from mlutils.models.columns import EPS, blocks, lengths, triangle, with_ones
from mlutils.models.inputs import Array
from mlutils.models.losses import Loss
from mlutils.models.objective import Objective

Noise = Callable[[Array], Array]  # the rounding errors (D+1,) in the columns of some of the rows


class SeparationError(ValueError):
    def __init__(self, how: str = "completely") -> None:
        self.how = how
        super().__init__(how)

    def __str__(self) -> str:
        return (
            f"The classes are {self.how} separable, so no maximum-likelihood fit exists: "
            "the weights would grow without end. Use lam > 0."
        )


def refuse_complete_separation(objective: Objective, W: Array) -> None:
    if not objective.penalty.any() and objective.loss.margins(objective.scores(W)).min() > 1e-6:
        raise SeparationError("completely")


def refuse_partial_separation(objective: Objective, W: Array, noise_in: Noise) -> None:
    """Decide at weights W where the loss has stopped falling."""
    if objective.penalty.any():
        return
    loss, X = objective.loss, objective.X
    # A margin still in doubt would have been raised if it could be. So a separating direction
    # leaves those margins alone, and few directions do.
    in_doubt = loss.doubts(objective.scores(W)) > 1e-7
    noise = np.tile(noise_in(in_doubt.sum(axis=1) > 0), W.shape[1]) * loss.n_classes

    def gradients(chosen: Array) -> Iterator[Array]:
        for rows in blocks(len(X), W.size * W.shape[1]):
            yield _margin_gradients(loss[rows], X[rows])[chosen[rows]] / noise

    # The default driver's own rounding can lift a singular value of 0 above the noise.
    _, spread, directions = scipy.linalg.svd(triangle(gradients(in_doubt)), lapack_driver="gesvd")
    free = directions[np.sum(spread > 1) :].T
    if free.size == 0:
        return
    error = 1 / spread[spread > 1].min(initial=1 / EPS)  # in the free directions
    gains = np.vstack(  # in the other margins, where they exceed that error
        [(G @ free)[lengths((G @ free).T) > error * lengths(G.T)] for G in gradients(~in_doubt)]
    )
    gains /= lengths(gains.T)[:, None]
    so_far = (W.ravel("F") * noise) @ free  # usually a separating direction already
    if len(gains) and ((gains @ so_far).min() > 0 or _can_all_gain(gains)):
        raise SeparationError("partially")


def _margin_gradients(loss: Loss, X: Array) -> Array:
    """Derivatives (N, K-1, weights) of each margin with respect to the weights."""
    M = loss.n_classes - 1
    by_score = np.stack([loss.margins(np.tile(unit, (len(X), 1))) for unit in np.eye(M)], axis=2)
    return (by_score[:, :, :, None] * with_ones(X)[:, None, None, :]).reshape(len(X), M, -1)


def _can_all_gain(gains: Array) -> bool:
    """Is there a v with gains @ v >= 0, and not all 0? A linear program."""
    best = scipy.optimize.milp(
        -gains.sum(axis=0), constraints=(gains, 0, 1), bounds=(-np.inf, np.inf)
    )
    return -best.fun > 0.5  # such a v can be stretched until one gain is 1
