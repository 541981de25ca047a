"""Gaussian class densities, fitted by maximum likelihood (PRML 4.2.1, 4.2.2)."""

import numpy as np

from mlutils.models.base import Linear, ProbabilisticClassifier
from mlutils.models.inputs import Array
from mlutils.models.scatter import Scatter


class GaussianClassifier(Linear, ProbabilisticClassifier):
    """Models each class as a Gaussian, and applies Bayes' rule.

    Learns `priors_` (K,), `means_` (K, D) and `covariance_`. A shared covariance (D, D) gives
    linear boundaries, with `coef_` and `intercept_`. Separate ones (K, D, D) give quadratic ones.
    """

    def __init__(self, shared_covariance: bool = True) -> None:
        self.shared_covariance = shared_covariance

    def _fit(self, X: Array, y: Array) -> None:
        scatter = Scatter(X, y, self._columns)
        self.priors_ = scatter.counts / len(X)  # (4.73)
        self.means_ = scatter.origin + scatter.means  # (4.75)
        if self.shared_covariance:
            self.covariance_ = scatter.within.T @ scatter.within / len(X)  # (4.78)
            self._set_weights(linear_weights(scatter), scatter.origin)
            return
        roots = [R / np.sqrt(n) for R, n in zip(scatter.of_class, scatter.counts, strict=True)]
        self.covariance_ = np.array([R.T @ R for R in roots])
        self._origin, self._means = scatter.origin, scatter.means
        self._whitenings = [
            scatter.whitening(R, f"class {label}")
            for R, label in zip(scatter.of_class, self.classes_, strict=True)
        ] * np.sqrt(scatter.counts)[:, None, None]
        # Each whitening has determinant |covariance|^(-1/2), up to a factor that they all share.
        _, log_heights = np.linalg.slogdet(np.linalg.qr(roots[0] @ self._whitenings, mode="r"))
        self._log_peaks = np.log(self.priors_) + log_heights

    def _scores(self, X: Array) -> Array:
        if self.covariance_.ndim == 2:
            return super()._scores(X)
        X = X - self._origin
        distances = [
            np.sum(((X - mean) @ B) ** 2, axis=1)
            for mean, B in zip(self._means, self._whitenings, strict=True)
        ]
        return self._log_peaks - np.transpose(distances) / 2


def linear_weights(scatter: Scatter) -> Array:
    """Weights (D+1, K), bias first, for Gaussian classes that share a covariance."""
    N = scatter.counts.sum()
    B = scatter.whitening(scatter.within, "each class") * np.sqrt(N)  # B B' inverts the covariance
    means = (scatter.means - scatter.mean) @ B
    W = B @ means.T  # (4.69)
    bias = np.log(scatter.counts / N) - np.sum(means**2, axis=1) / 2  # (4.70)
    return np.vstack([bias - scatter.mean @ W, W])
