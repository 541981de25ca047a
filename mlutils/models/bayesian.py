"""Bayesian logistic regression by the Laplace approximation (PRML 4.4, 4.5)."""

import numpy as np
import scipy

from mlutils.models import columns
from mlutils.models.discriminative import LogisticRegression
from mlutils.models.inputs import Array
from mlutils.models.losses import LogisticLoss


class BayesianLogisticRegression(LogisticRegression):
    """A Gaussian prior of precision `lam` on each weight, and a flat one on the bias.

    The posterior is approximated by a Gaussian around its peak, `intercept_` and `coef_`, with
    `covariance_` (D+1, D+1), bias first. Predictions average over it. `log_evidence_` is
    log p(y | X), with the density of a flat prior taken as 1.
    """

    def __init__(self, lam: float = 1) -> None:
        self.lam = lam

    def _fit(self, X: Array, y: Array) -> None:
        super()._fit(X, y)
        D, lam = X.shape[1], self.lam
        loss, Z = LogisticLoss(y), super()._scores(X)

        # The posterior precision (4.143) is R'R, so the covariance is root root'.
        weighted = np.sqrt(loss.curvature(Z)) * self._design(X)
        R = columns.triangle([weighted, np.sqrt(lam) * np.eye(D + 1)[1:]])
        self._root = np.linalg.inv(R)
        root = np.vstack([self._root[0] - self._origin @ self._root[1:], self._root[1:]])
        self.covariance_ = root @ root.T

        log_likelihood = scipy.special.log_expit(loss.margins(Z)).sum()
        log_prior = (
            D / 2 * np.log(lam / (2 * np.pi)) - lam / 2 * np.sum(self.coef_**2) if lam else 0
        )
        log_volume = (D + 1) / 2 * np.log(2 * np.pi) - np.log(np.abs(R.diagonal())).sum()
        self.log_evidence_ = float(log_likelihood + log_prior + log_volume)  # (4.137)

    def _scores(self, X: Array) -> Array:
        variance = np.sum((self._design(X) @ self._root) ** 2, axis=1, keepdims=True)  # (4.150)
        return super()._scores(X) / np.sqrt(1 + np.pi * variance / 8)  # (4.154, 4.155)

    def _design(self, X: Array) -> Array:
        return np.column_stack([np.ones(len(X)), X - self._origin])
