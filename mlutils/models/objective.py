"""The function that the solver minimizes: a loss summed over the rows, plus a penalty."""

import math
from functools import reduce

import numpy as np

from mlutils.models.columns import blocks
from mlutils.models.inputs import Array
from mlutils.models.losses import Loss


class Objective:
    """loss(W[0] + X W[1:]) + W' penalty W / 2, for weights W (D+1, M).

    X (N, D) has no column of ones and is never copied. It is read in blocks, so that the second
    use of a row finds it in the processor's cache.
    """

    def __init__(self, loss: Loss, X: Array, penalty: Array) -> None:
        self.loss, self.X, self.penalty = loss, X, penalty
        self.shape = X.shape[1] + 1, loss.n_classes - 1
        self._blocks = [(loss[rows], X[rows]) for rows in blocks(len(X), self.shape[0])]

    def scores(self, W: Array) -> Array:
        return _scores(self.X, W)

    def gradient(self, W: Array) -> tuple[Array, float]:
        """The gradient (D+1, M), and the summed size of the slopes: a scale for the loss."""
        gradient, scale = self.penalty @ W, 0.0
        for loss, X in self._blocks:
            slope = loss.slope(_scores(X, W))
            gradient[0] += slope.sum(axis=0)
            gradient[1:] += (slope.T @ X).T
            scale += np.abs(slope).sum()
        return gradient, scale

    def hessian(self, W: Array) -> Array:
        """Second derivatives with respect to W, flattened column by column."""
        H = reduce(np.add, (loss.hessian(_scores(X, W), X) for loss, X in self._blocks))
        D, M = self.shape
        for k in range(0, M * D, D):
            H[k : k + D, k : k + D] += self.penalty
        return H

    def sample(self, rows_per_weight: int) -> "Objective":
        """A miniature of this objective, on at least 1,000 rows and a 32nd of them."""
        stride = min(len(self.X) // max(rows_per_weight * math.prod(self.shape), 1000), 32)
        if stride < 2:
            return self
        # One row at random from each stretch suits both sorted and periodic data.
        rows = np.arange(0, len(self.X) - stride + 1, stride)
        rows += np.random.default_rng(0).integers(stride, size=len(rows))
        return Objective(self.loss[rows], self.X[rows], self.penalty * (len(rows) / len(self.X)))


def _scores(X: Array, W: Array) -> Array:
    Z = (W[1:].T @ X.T).T  # a column for each score, contiguous in memory
    Z += W[0]
    return Z
