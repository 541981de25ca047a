"""The perceptron (PRML 4.1.7)."""

import warnings

import numpy as np

from mlutils.models import columns
from mlutils.models.base import Classifier, Linear
from mlutils.models.inputs import Array, non_negative


class Perceptron(Linear, Classifier):
    """Visits the rows in order, and adds each misclassified one to the weights (4.55).

    It works on whitened features, which widens a margin that offsets or units made narrow.
    `converged_` tells whether every row ended up on its own side; if not, `fit` warns.
    """

    _two_classes_only = True

    def __init__(self, max_updates: int = 20_000) -> None:
        self.max_updates = max_updates

    def _fit(self, X: Array, y: Array) -> None:
        origin = columns.typical_row(X)
        mean, R = columns.centered_triangle(X, origin)
        U = columns.independent_directions(R, columns.rounding_noise(R, origin, len(X)))
        B = columns.whitening(R, U) * np.sqrt(len(X))
        signed = np.column_stack([np.ones(len(X)), (X - origin - mean) @ B]) * (2 * y - 1)[:, None]
        w, row, self.n_updates_ = np.zeros(signed.shape[1]), 0, 0
        while True:
            wrong = np.flatnonzero(signed @ w <= 1e-9)
            self.converged_ = len(wrong) == 0
            if self.converged_ or self.n_updates_ >= non_negative(self.max_updates, "max_updates"):
                break
            row = wrong[wrong.searchsorted(row) % len(wrong)] + 1
            w += signed[row - 1]
            self.n_updates_ += 1
        if not self.converged_:
            warnings.warn(
                "The perceptron did not converge: the classes may not be separable.", stacklevel=3
            )
        self._set_weights(np.append(w[0] - mean @ B @ w[1:], B @ w[1:])[:, None], origin)
