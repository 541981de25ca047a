"""Probabilistic discriminative models (PRML 4.3): choose a likelihood, then maximize it."""

import numpy as np
import scipy
from numpy.typing import ArrayLike

from mlutils.models import columns
from mlutils.models.base import Linear, ProbabilisticClassifier
from mlutils.models.inputs import Array, non_negative
from mlutils.models.losses import LogisticLoss, ProbitLoss, SoftmaxLoss, TwoClassLoss
from mlutils.models.solver import minimize


class TwoClassRegression(Linear, ProbabilisticClassifier):
    """Minimizes the summed loss plus lam/2 |coef_|². The bias is not penalized."""

    _two_classes_only = True
    _loss: type[TwoClassLoss]

    def __init__(self, lam: float = 0) -> None:
        self.lam = lam

    def _fit(self, X: Array, y: Array) -> None:
        self._set_weights(*minimize(self._loss(y), X, non_negative(self.lam, "lam")))

    def standard_errors(self, X: ArrayLike, y: ArrayLike) -> Array:
        """For the training data: (D+1,), bias first, from the inverse of the Hessian."""
        X = self._features(X)
        origin = columns.typical_row(X)
        root = self._covariance_root(X, self._codes(y, len(X)), origin)
        return columns.lengths(columns.from_origin(root, origin).T)

    def _covariance_root(self, X: Array, y: Array, origin: Array) -> Array:
        """A triangle B such that B B' inverts the Hessian, for the weights of X - origin."""
        weights = np.sqrt(self._loss(y).curvature(Linear._scores(self, X)))
        prior = np.sqrt(self.lam) * np.eye(X.shape[1] + 1)[1:]
        R = columns.triangle([columns.design_triangle(X, origin, weights), prior])
        noise = columns.rounding_noise(R, np.append(0, origin), np.sum(weights**2))
        if not self.lam and columns.rank(R, noise) < R.shape[1]:
            raise ValueError(
                "The weights have no finite covariance, because some columns are constant or "
                "repeat others. Drop those, or use lam > 0."
            )
        return np.linalg.inv(R)


class LogisticRegression(TwoClassRegression):
    """P(second class | x) = sigmoid(w'x) (PRML 4.3.2). `lam` penalizes all weights but the bias."""

    _loss = LogisticLoss


class ProbitRegression(TwoClassRegression):
    """P(second class | x) = Φ(w'x), with Φ the normal distribution function (PRML 4.3.5)."""

    _loss = ProbitLoss

    def predict_proba(self, X: ArrayLike) -> Array:
        z = self.decision_function(X)
        return scipy.special.ndtr([-z, z]).T

    def predict_log_proba(self, X: ArrayLike) -> Array:
        z = self.decision_function(X)
        return scipy.special.log_ndtr([-z, z]).T


class SoftmaxRegression(Linear, ProbabilisticClassifier):
    """P(class k | x) = softmax(W'x)[k] (PRML 4.3.4).

    Of all the weights that give the same probabilities, it keeps those that sum to 0 over
    the classes. For two classes, `coef_` has one row: the second class's less the first's.
    """

    def __init__(self, lam: float = 0) -> None:
        self.lam = lam

    def _fit(self, X: Array, y: Array) -> None:
        loss = SoftmaxLoss(y, len(self.classes_))
        W, origin = minimize(loss, X, non_negative(self.lam, "lam"))
        self._set_weights(W @ loss.spread.T, origin)
