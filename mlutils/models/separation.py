"""Does a maximum-likelihood fit exist? Not if the classes are separable (PRML 4.3.2).

They are when some direction of the weights raises a margin and lowers none: the likelihood
then grows along it forever. Separation is complete if all margins rise, and partial otherwise.
"""

from collections.abc import Callable, Iterator

import numpy as np
import scipy

from mlutils.models.blockwise import Blockwise, scores
from mlutils.models.columns import EPS, blocks, lengths, triangle, with_ones
from mlutils.models.inputs import Array
from mlutils.models.losses import Loss

Noise = Callable[[Array], Array]  # the rounding errors (D+1,) in the columns of some of the rows

CLEAR_MARGIN = 1e-6  # too large to be a rounding error


class SeparationError(ValueError):
    """Its argument says how: "completely" or "partially"."""

    def __str__(self) -> str:
        return (
            f"The classes are {self.args[0]} separable, so no maximum-likelihood fit exists: "
            "the weights would grow without end. Use lam > 0."
        )


def is_completely_separated(rows: Blockwise, W: Array) -> bool:
    return bool(rows.loss.margins(scores(rows.X, W)).min() > CLEAR_MARGIN)


def is_partially_separable(rows: Blockwise, held: Array, guess: Array, noise_in: Noise) -> bool:
    """Is there a separating direction that leaves the margins marked in `held` (N, K-1) alone?

    Few directions leave them alone, so only those are searched. `guess` (D+1, M) is tried first.
    """
    loss, X = rows.loss, rows.X
    noise = np.tile(noise_in(held.sum(axis=1) > 0), loss.n_scores) * loss.n_classes

    def gradients(chosen: Array) -> Iterator[Array]:
        for part in blocks(len(X), guess.size * loss.n_scores):
            yield _margin_gradients(loss[part], X[part])[chosen[part]] / noise

    # The default driver's own rounding can lift a singular value of 0 above the noise.
    _, spread, directions = scipy.linalg.svd(triangle(gradients(held)), lapack_driver="gesvd")
    free = directions[np.sum(spread > 1) :].T
    if free.size == 0:
        return False
    error = 1 / spread[spread > 1].min(initial=1 / EPS)  # in the free directions
    gains = np.vstack(  # in the other margins, where they exceed that error
        [(G @ free)[lengths((G @ free).T) > error * lengths(G.T)] for G in gradients(~held)]
    )
    gains /= lengths(gains.T)[:, None]
    guessed = gains @ ((guess.ravel("F") * noise) @ free)
    return len(gains) > 0 and bool(guessed.min() > 0 or _can_all_gain(gains))


def _margin_gradients(loss: Loss, X: Array) -> Array:
    """Derivatives (N, K-1, weights) of each margin with respect to the weights."""
    M = loss.n_scores
    by_score = np.stack([loss.margins(np.tile(unit, (len(X), 1))) for unit in np.eye(M)], axis=2)
    return (by_score[:, :, :, None] * with_ones(X)[:, None, None, :]).reshape(len(X), M, -1)


def _can_all_gain(gains: Array) -> bool:
    """Is there a v with gains @ v >= 0, and not all 0? A linear program."""
    best = scipy.optimize.milp(
        -gains.sum(axis=0), constraints=(gains, 0, 1), bounds=(-np.inf, np.inf)
    )
    return -best.fun > 0.5  # such a v can be stretched until one gain is 1
