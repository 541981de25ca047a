"""What each likelihood tells the solver.

Scores Z have shape (N, M): M is 1 for two classes and K - 1 for the softmax. X has no ones.
Every expression avoids 1 - p, which rounds to 0 long before the loss does.
"""

from abc import ABC, abstractmethod
from functools import cache, cached_property
from typing import Self

import numpy as np
import scipy

from mlutils.formulas.softmax import softmax
from mlutils.models.columns import with_ones
from mlutils.models.inputs import Array


class Loss(ABC):
    """The negative log-likelihood of labels y (N,) in 0..K-1, as a function of the scores.

    Row n counts row_weights[n] times.
    """

    def __init__(self, y: Array, n_classes: int, row_weights: Array | None = None) -> None:
        self.y, self.n_classes, self.n_scores = y, n_classes, n_classes - 1
        self.row_weights = np.ones(len(y)) if row_weights is None else row_weights

    def __getitem__(self, rows: Array | slice) -> Self:
        return type(self)(self.y[rows], self.n_classes, self.row_weights[rows])

    @abstractmethod
    def total(self, Z: Array) -> float:
        """The loss, summed over the rows."""

    @abstractmethod
    def slope(self, Z: Array) -> Array:
        """Derivatives (N, M) with respect to the scores. The gradient is X' slope."""

    @abstractmethod
    def hessian_root(self, Z: Array, X: Array) -> Array:
        """A matrix A such that A'A is the Hessian."""

    def hessian(self, Z: Array, X: Array) -> Array:
        """Second derivatives with respect to the weights (D+1, M), flattened column by column."""
        root = self.hessian_root(Z, X)
        return root.T @ root

    @abstractmethod
    def margins(self, Z: Array) -> Array:
        """The lead (N, K-1) of each row's own class over each of its rivals."""

    @abstractmethod
    def margin_slopes(self, Z: Array) -> Array:
        """How fast (N, K-1) the loss of a row of weight 1 falls as each margin grows."""


class TwoClassLoss(Loss):
    """A function of the margin t z, where t is -1 or +1."""

    @abstractmethod
    def curvature(self, Z: Array) -> Array:
        """Second derivatives (N, 1) with respect to the scores, for rows of weight 1."""

    @cached_property
    def t(self) -> Array:
        return 2.0 * self.y[:, None] - 1

    @cached_property
    def _downhill(self) -> Array:
        return -self.t * self.row_weights[:, None]

    def margins(self, Z: Array) -> Array:
        return self.t * Z

    def slope(self, Z: Array) -> Array:
        return self._downhill * self.margin_slopes(Z)

    def hessian_root(self, Z: Array, X: Array) -> Array:
        sqrt_R = np.sqrt(self.row_weights[:, None] * self.curvature(Z))
        root = np.empty_like(X, shape=(len(X), X.shape[1] + 1))
        root[:, :1] = sqrt_R
        np.multiply(X, sqrt_R, out=root[:, 1:])
        return root  # the Hessian is X'RX (4.97)


class LogisticLoss(TwoClassLoss):
    """-log sigmoid(t z), the cross-entropy (4.90). Its slope is p - y (4.91)."""

    def total(self, Z: Array) -> float:
        margins = self.margins(Z)[:, 0]
        losses = np.log1p(np.exp(-np.abs(margins))) - np.minimum(margins, 0)  # cannot overflow
        return float(self.row_weights @ losses)

    def margin_slopes(self, Z: Array) -> Array:
        return 1 / (1 + np.exp(self.margins(Z)))

    def curvature(self, Z: Array) -> Array:
        return 0.5 / (1 + np.cosh(Z))  # p (1 - p) (4.98)


class ProbitLoss(TwoClassLoss):
    """-log Φ(t z) (4.114)."""

    def total(self, Z: Array) -> float:
        return -float(self.row_weights @ scipy.special.log_ndtr(self.margins(Z))[:, 0])

    def margin_slopes(self, Z: Array) -> Array:
        return np.sqrt(2 / np.pi) / scipy.special.erfcx(-self.margins(Z) / np.sqrt(2))  # Φ' / Φ

    def curvature(self, Z: Array) -> Array:
        slopes = self.margin_slopes(Z)
        return np.clip(slopes * (slopes + self.margins(Z)), 0, 1)


class SoftmaxLoss(Loss):
    """The cross-entropy of K classes (4.108).

    Adding a number to all K scores changes nothing, so the solver gets K - 1 of them, and
    `basis` (K, K-1) turns those into K that sum to 0. Being orthonormal, it keeps the penalty.
    """

    def __init__(self, y: Array, n_classes: int, row_weights: Array | None = None) -> None:
        super().__init__(y, n_classes, row_weights)
        self.basis, self.own = sum_to_zero_basis(n_classes), (np.arange(len(y)), y)

    def class_scores(self, Z: Array) -> Array:
        return (self.basis @ Z.T).T  # a column for each class, contiguous in memory

    def total(self, Z: Array) -> float:
        scores = self.class_scores(Z)
        scores -= scores.max(axis=1, keepdims=True)
        return self.row_weights @ (np.log(np.exp(scores).sum(axis=1)) - scores[self.own])

    def slope(self, Z: Array) -> Array:
        errors = softmax(self.class_scores(Z))
        errors[self.own] = 0
        errors[self.own] = -errors.sum(axis=1)  # P - Y (4.109)
        return (self.basis.T @ errors.T * self.row_weights).T

    def hessian_root(self, Z: Array, X: Array) -> Array:
        P = softmax(self.class_scores(Z))
        deviations = self.basis - (P @ self.basis)[:, None]  # (4.110) is their covariance
        deviations *= np.sqrt(self.row_weights[:, None] * P)[:, :, None]
        return np.einsum("nkm,nd->nkmd", deviations, with_ones(X)).reshape(P.size, -1)

    def hessian(self, Z: Array, X: Array) -> Array:
        """K times quicker than through the root, which has K rows for each of X's."""
        X = with_ones(X, order="F")
        (N, D), K = X.shape, self.n_classes
        P = softmax(self.class_scores(Z)) * np.sqrt(self.row_weights[:, None])
        weighted = (P.T[:, None] * X.T).reshape(K * D, N)
        H = -(weighted @ weighted.T).reshape(K, D, K, D)  # (4.110) for two different classes
        k = np.arange(K)
        H[k, :, k] = 0
        H[k, :, k] = -H.sum(axis=2)  # the blocks of each row sum to 0
        H = self.basis.T @ (self.basis.T @ H.reshape(K, -1)).reshape(-1, K, D)
        return H.reshape((K - 1) * D, (K - 1) * D)

    def margins(self, Z: Array) -> Array:
        scores = self.class_scores(Z)
        return scores[self.own][:, None] - self._of_rivals(scores)

    def margin_slopes(self, Z: Array) -> Array:
        return self._of_rivals(softmax(self.class_scores(Z)))

    def _of_rivals(self, values: Array) -> Array:
        rivals = (self.y[:, None] + np.arange(1, self.n_classes)) % self.n_classes
        return np.take_along_axis(values, rivals, axis=1)


@cache
def sum_to_zero_basis(n_classes: int) -> Array:
    return np.linalg.qr(np.eye(n_classes)[:, 1:] - 1 / n_classes).Q
