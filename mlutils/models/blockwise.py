"""The summed loss and its derivatives, without a copy of X."""

from functools import reduce

import numpy as np

from mlutils.models.columns import blocks, times
from mlutils.models.inputs import Array
from mlutils.models.losses import Loss


class Blockwise:
    """loss(W[0] + X W[1:]) for weights W (D+1, M), with no penalty.

    X (N, D) is read in blocks, so that the second use of a row finds it in the processor's cache.
    """

    def __init__(self, loss: Loss, X: Array) -> None:
        self.loss, self.X = loss, X
        self.shape = X.shape[1] + 1, loss.n_scores
        self._blocks = [(loss[rows], X[rows]) for rows in blocks(len(X), self.shape[0])]

    def gradient(self, W: Array) -> tuple[Array, float]:
        """The gradient (D+1, M), and the summed size of the slopes: a scale for the loss."""
        gradient, scale = np.zeros(self.shape), 0.0
        for loss, X in self._blocks:
            slope = loss.slope(scores(X, W))
            gradient[0] += slope.sum(axis=0)
            gradient[1:] += times(slope.T, X).T
            scale += np.abs(slope).sum()
        return gradient, scale

    def hessian(self, W: Array) -> Array:
        """Second derivatives with respect to W, flattened column by column."""
        return reduce(np.add, (loss.hessian(scores(X, W), X) for loss, X in self._blocks))

    def largest_move(self, step: Array) -> float:
        """The most that a step of the weights changes any score."""
        return np.abs(scores(self.X, step)).max()


def scores(X: Array, W: Array) -> Array:
    Z = times(W[1:].T, X.T).T  # a column for each score, contiguous in memory
    Z += W[0]
    return Z


def penalized(H: Array, penalty: Array) -> Array:
    """The Hessian H, with the penalty's (D+1, D+1) added for each score."""
    H, size = H.copy(), len(penalty)
    for k in range(0, len(H), size):
        H[k : k + size, k : k + size] += penalty
    return H
