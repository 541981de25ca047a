"""Least squares, for numbers (PRML 3.1.4) and for classes (PRML 4.1.3)."""

import numpy as np
from numpy.typing import ArrayLike

from mlutils.formulas.discriminants import one_hot
from mlutils.models import columns
from mlutils.models.base import Classifier, Estimator, Linear
from mlutils.models.inputs import Array, as_targets, non_negative


class Ridge(Linear, Estimator):
    """Linear regression: minimizes the summed squared error plus lam |coef_|²."""

    def __init__(self, lam: float = 0) -> None:
        self.lam = lam

    def _learn_targets(self, y: ArrayLike, n_rows: int) -> Array:
        return as_targets(y, n_rows)

    def _fit(self, X: Array, y: Array) -> None:
        self._set_weights(*least_squares(X, y[:, None], non_negative(self.lam, "lam")))
        self.coef_, self.intercept_ = self.coef_[0], self.intercept_[0]

    def predict(self, X: ArrayLike) -> Array:
        return self._scores(self._features(X))

    def score(self, X: ArrayLike, y: ArrayLike) -> float:
        """R²: the share of the variance of y that the predictions explain."""
        predicted = self.predict(X)
        y = as_targets(y, len(predicted))
        if np.ptp(y) == 0:
            return float(np.allclose(predicted, y, rtol=1e-12, atol=0))
        return float(1 - np.mean((y - predicted) ** 2) / y.var())


class LeastSquaresClassifier(Linear, Classifier):
    """Fits a linear function to each column of the 1-of-K targets, and picks the largest."""

    def _fit(self, X: Array, y: Array) -> None:
        self._set_weights(*least_squares(X, one_hot(y, len(self.classes_)), lam=0))


def least_squares(X: Array, Y: Array, lam: float) -> tuple[Array, Array]:
    """Weights (D+1, K) for X - origin, and that origin: (4.16), solved through QR."""
    D, origin = X.shape[1], columns.typical_row(X)
    mean, both = columns.centered_triangle(X, origin, Y - Y[0])
    R, targets = both[:D, :D], both[:D, D:]
    U = columns.independent_directions(R, columns.rounding_noise(R, origin, len(X)), lam)
    Q, T = np.linalg.qr(np.vstack([R @ U, np.sqrt(lam) * np.eye(U.shape[1])]))
    W = U @ np.linalg.solve(T, Q[: len(R)].T @ targets)
    return np.vstack([Y[0] + mean[D:] - mean[:D] @ W, W]), origin
