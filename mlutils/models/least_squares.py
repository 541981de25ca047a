"""Least squares, for numbers (PRML 3.1.4) and for classes (PRML 4.1.3)."""

from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike
from sklearn.base import RegressorMixin

from mlutils.formulas.discriminants import one_hot
from mlutils.models import columns
from mlutils.models.base import Classifier, Linear
from mlutils.models.inputs import Array
from mlutils.models.penalty import Penalized

SMALL = 10_000  # entries of X; on fewer, even the most exact method takes under a millisecond
CONSTANT = 1e-12  # a column that varies by less than this share of its size may be all rounding


class Ridge(RegressorMixin, Linear, Penalized):
    """Linear regression: minimizes the summed squared error plus lam |coef_|²."""

    def _fit(self, X: Array, y: Array, row_weights: Array | None) -> None:
        problem = LeastSquares(X, y[:, None], row_weights)
        self._set_weights(problem.solve(self.lam_), problem.origin, score_size=np.ptp(y))
        self.coef_, self.intercept_ = self.coef_[0], self.intercept_[0]

    def _held_out_losses(
        self, X: Array, y: Array, row_weights: Array, train: Array, held: Array, lams: Array
    ) -> list[float]:
        problem = LeastSquares(X[train], y[train, None], row_weights[train])
        W = np.hstack([problem.solve(lam) for lam in lams])
        errors = columns.with_ones(X[held], problem.origin) @ W - y[held, None]
        return list(row_weights[held] @ errors**2)

    def predict(self, X: ArrayLike) -> Array:
        return self._scores(self._features(X))


class LeastSquaresClassifier(Linear, Classifier):
    """Fits a linear function to each column of the 1-of-K targets, and picks the largest."""

    def _fit(self, X: Array, y: Array, row_weights: Array | None) -> None:
        problem = LeastSquares(X, one_hot(y, len(self.classes_)), row_weights)
        self._set_weights(problem.solve(lam=0), problem.origin)


class LeastSquares:
    """Fits Y (N, K) by A = [1, X - origin]. The work on X is done once for any number of lams."""

    def __init__(self, X: Array, Y: Array, row_weights: Array | None) -> None:
        self.X, self.Y, self.row_weights = X, Y - Y[0], row_weights
        self.origin, self.first_target = columns.typical_row(X), Y[0]

    def solve(self, lam: float) -> Array:
        """The weights (D+1, K)."""
        N, D = self.X.shape
        W = self._by_normal_equations(lam) if N * D > SMALL and N > D else None
        if W is None:
            W = self._by_qr(lam)
        W[0] += self.first_target
        return W

    def _block(self, rows: slice) -> tuple[Array, Array]:
        A = columns.weigh(columns.with_ones(self.X[rows], self.origin), self.row_weights, rows)
        return A, columns.weigh(self.Y[rows], self.row_weights, rows)

    @cached_property
    def _products(self) -> tuple[Array, Array]:
        D = self.X.shape[1]
        gram, AY = np.zeros((D + 1, D + 1)), np.zeros((D + 1, self.Y.shape[1]))
        for A, Y in map(self._block, columns.blocks(*self.X.shape)):
            gram += A.T @ A
            AY += (Y.T @ A).T
        return gram, AY

    @np.errstate(all="ignore")
    def _by_normal_equations(self, lam: float) -> Array | None:
        """(A'A + lam I)⁻¹ A'Y (4.16). Fast, but it squares the condition number: None if unsafe."""
        gram, AY = self._products
        gram = gram + columns.penalty_matrix(lam, len(self.origin))
        inverse = columns.trusted_inverse(gram)
        nearly_constant = gram.diagonal()[1:] < gram[0, 0] * (CONSTANT * self.origin) ** 2
        return None if inverse is None or nearly_constant.any() else inverse @ AY

    @cached_property
    def _triangle(self) -> Array:
        return columns.triangle(np.hstack(self._block(r)) for r in columns.blocks(*self.X.shape))

    def _by_qr(self, lam: float) -> Array:
        N, D = self.X.shape
        mean, both = columns.split_mean(self._triangle)
        R, targets = both[:D, :D], both[:D, D:]
        noise = columns.rounding_noise(R, self.origin, self._triangle[0, 0] ** 2)
        U = columns.independent_directions(R, noise, lam)
        Q, T = np.linalg.qr(np.vstack([R @ U, np.sqrt(lam) * np.eye(U.shape[1])]))
        W = U @ np.linalg.solve(T, Q[: len(R)].T @ targets)

        # One step of iterative refinement, in extended precision, wins back the last few digits.
        W, gradient = W.astype(np.longdouble), lam * W.astype(np.longdouble)
        for rows in columns.blocks(N, D):
            A = self.X[rows].astype(np.longdouble) - self.origin - mean[:D]
            errors = np.dot(A, W) - self.Y[rows] + mean[D:]
            gradient += np.dot(
                A.T, errors * (1 if self.row_weights is None else self.row_weights[rows, None])
            )
        W -= U @ np.linalg.solve(T, np.linalg.solve(T.T, (U.T @ gradient).astype(float)))
        return np.vstack([mean[D:] - mean[:D] @ W, W]).astype(float)
