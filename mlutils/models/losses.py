"""What each likelihood tells the solver.

Scores Z have shape (N, M): M is 1 for two classes and K - 1 for the softmax. X has no ones.
Every expression avoids 1 - p, which rounds to 0 long before the loss does.
"""

from abc import ABC, abstractmethod

import numpy as np
import scipy

from mlutils.formulas.softmax import softmax
from mlutils.models.columns import with_ones
from mlutils.models.inputs import Array


class Loss(ABC):
    """The negative log-likelihood of labels y (N,) in 0..K-1, as a function of the scores."""

    def __init__(self, y: Array, n_classes: int) -> None:
        self.y, self.n_classes = y, n_classes

    def __getitem__(self, rows: Array | slice) -> "Loss":
        return type(self)(self.y[rows], self.n_classes)

    @abstractmethod
    def slope(self, Z: Array) -> Array:
        """Derivatives (N, M) with respect to the scores. The gradient is X' slope."""

    @abstractmethod
    def hessian(self, Z: Array, X: Array) -> Array:
        """Second derivatives with respect to the weights (D+1, M), flattened column by column."""

    @abstractmethod
    def margins(self, Z: Array) -> Array:
        """The lead (N, K-1) of each row's own class over each of its rivals."""

    @abstractmethod
    def doubts(self, Z: Array) -> Array:
        """How fast (N, K-1) the loss falls as each margin grows."""


class TwoClassLoss(Loss):
    """A function of the margin t z, where t is -1 or +1."""

    def __init__(self, y: Array, n_classes: int = 2) -> None:
        super().__init__(y, n_classes)
        self.t = 2.0 * y[:, None] - 1

    @abstractmethod
    def curvature(self, Z: Array) -> Array:
        """Second derivatives (N, 1) with respect to the scores."""

    def margins(self, Z: Array) -> Array:
        return self.t * Z

    def slope(self, Z: Array) -> Array:
        return -self.t * self.doubts(Z)

    def hessian(self, Z: Array, X: Array) -> Array:
        weighted = with_ones(X)
        weighted *= np.sqrt(self.curvature(Z))
        return weighted.T @ weighted  # X'RX (4.97)


class LogisticLoss(TwoClassLoss):
    """-log sigmoid(t z), the cross-entropy (4.90). Its slope is p - y (4.91)."""

    def doubts(self, Z: Array) -> Array:
        return 1 / (1 + np.exp(self.margins(Z)))

    def curvature(self, Z: Array) -> Array:
        odds = np.exp(-np.abs(Z))
        return odds / (1 + odds) ** 2  # p (1 - p) (4.98)


class ProbitLoss(TwoClassLoss):
    """-log Φ(t z) (4.114)."""

    def doubts(self, Z: Array) -> Array:
        return np.sqrt(2 / np.pi) / scipy.special.erfcx(-self.margins(Z) / np.sqrt(2))  # Φ' / Φ

    def curvature(self, Z: Array) -> Array:
        doubts = self.doubts(Z)
        return np.clip(doubts * (doubts + self.margins(Z)), 0, 1)


class SoftmaxLoss(Loss):
    """The cross-entropy of K classes (4.108).

    Adding a number to all K scores changes nothing, so the solver gets K - 1 of them, and
    `spread` (K, K-1) turns those into K that sum to 0. Being orthonormal, it keeps the penalty.
    """

    def __init__(self, y: Array, n_classes: int) -> None:
        super().__init__(y, n_classes)
        self.spread = np.linalg.qr(np.eye(n_classes)[:, 1:] - 1 / n_classes).Q
        self.own = np.arange(len(y)), y

    def probabilities(self, Z: Array) -> Array:
        return softmax((self.spread @ Z.T).T)  # a column for each class, contiguous in memory

    def slope(self, Z: Array) -> Array:
        errors = self.probabilities(Z)
        errors[self.own] = 0
        errors[self.own] = -errors.sum(axis=1)  # P - Y (4.109)
        return (self.spread.T @ errors.T).T

    def hessian(self, Z: Array, X: Array) -> Array:
        X = with_ones(X)
        (N, D), K = X.shape, self.n_classes
        weighted = (self.probabilities(Z)[:, :, None] * X[:, None, :]).reshape(N, K * D)
        H = -(weighted.T @ weighted).reshape(K, D, K, D)  # (4.110) for two different classes
        k = np.arange(K)
        H[k, :, k] = 0
        H[k, :, k] = -H.sum(axis=2)  # the blocks of each row sum to 0
        H = self.spread.T @ (self.spread.T @ H.reshape(K, -1)).reshape(-1, K, D)
        return H.reshape((K - 1) * D, (K - 1) * D)

    def margins(self, Z: Array) -> Array:
        scores = Z @ self.spread.T
        return scores[self.own][:, None] - self._of_rivals(scores)

    def doubts(self, Z: Array) -> Array:
        return self._of_rivals(self.probabilities(Z))

    def _of_rivals(self, values: Array) -> Array:
        rivals = (self.y[:, None] + np.arange(1, self.n_classes)) % self.n_classes
        return np.take_along_axis(values, rivals, axis=1)
