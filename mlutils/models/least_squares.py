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
        W, origin = least_squares(X, y[:, None], non_negative(self.lam, "lam"))
        self._set_weights(W, origin, score_size=np.ptp(y))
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
    """Weights (D+1, K) for X - origin, and that origin."""
    origin = columns.typical_row(X)
    worth_a_shortcut = X.size > 10_000 and len(X) > X.shape[1]
    W = _by_normal_equations(X, origin, Y - Y[0], lam) if worth_a_shortcut else None
    if W is None:
        W = _by_qr(X, origin, Y - Y[0], lam)
    W[0] += Y[0]
    return W, origin


@np.errstate(all="ignore")
def _by_normal_equations(X: Array, origin: Array, Y: Array, lam: float) -> Array | None:
    """(A'A + lam I)⁻¹ A'Y (4.16). It is fast, but squares the condition number: None if unsafe."""
    gram, AY = lam * np.eye(X.shape[1] + 1), np.zeros((X.shape[1] + 1, Y.shape[1]))
    gram[0, 0] = 0
    for rows in columns.blocks(*X.shape):
        A = columns.with_ones(X[rows], origin)
        gram += A.T @ A
        AY += (Y[rows].T @ A).T
    inverse = columns.trusted_inverse(gram)
    nearly_constant = gram.diagonal()[1:] < len(X) * (1e-12 * origin) ** 2
    return None if inverse is None or nearly_constant.any() else inverse @ AY


def _by_qr(X: Array, origin: Array, Y: Array, lam: float) -> Array:
    N, D = X.shape
    mean, both = columns.split_mean(
        columns.triangle(
            np.hstack([columns.with_ones(X[rows], origin), Y[rows]])
            for rows in columns.blocks(N, D)
        )
    )
    R, targets = both[:D, :D], both[:D, D:]
    U = columns.independent_directions(R, columns.rounding_noise(R, origin, N), lam)
    Q, T = np.linalg.qr(np.vstack([R @ U, np.sqrt(lam) * np.eye(U.shape[1])]))
    W = U @ np.linalg.solve(T, Q[: len(R)].T @ targets)

    # One step of iterative refinement, in extended precision, wins back the last few digits.
    W, gradient = W.astype(np.longdouble), lam * W.astype(np.longdouble)
    for rows in columns.blocks(N, D):
        A = X[rows].astype(np.longdouble) - origin - mean[:D]
        gradient += np.dot(A.T, np.dot(A, W) - Y[rows] + mean[D:])
    W -= U @ np.linalg.solve(T, np.linalg.solve(T.T, (U.T @ gradient).astype(float)))
    return np.vstack([mean[D:] - mean[:D] @ W, W]).astype(float)
