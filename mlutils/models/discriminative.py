"""Probabilistic discriminative models (PRML 4.3): choose a likelihood, then maximize it."""

import scipy
from numpy.typing import ArrayLike

from mlutils.models.base import Linear, ProbabilisticClassifier
from mlutils.models.inputs import Array, non_negative
from mlutils.models.losses import LogisticLoss, ProbitLoss, SoftmaxLoss
from mlutils.models.solver import minimize


class LogisticRegression(Linear, ProbabilisticClassifier):
    """P(second class | x) = sigmoid(w'x) (PRML 4.3.2).

    Minimizes the summed cross-entropy plus lam/2 |coef_|². The bias is not penalized.
    """

    _two_classes_only = True

    def __init__(self, lam: float = 0) -> None:
        self.lam = lam

    def _fit(self, X: Array, y: Array) -> None:
        self._set_weights(*minimize(LogisticLoss(y), X, non_negative(self.lam, "lam")))


class ProbitRegression(Linear, ProbabilisticClassifier):
    """P(second class | x) = Φ(w'x), with Φ the normal distribution function (PRML 4.3.5)."""

    _two_classes_only = True

    def __init__(self, lam: float = 0) -> None:
        self.lam = lam

    def _fit(self, X: Array, y: Array) -> None:
        self._set_weights(*minimize(ProbitLoss(y), X, non_negative(self.lam, "lam")))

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
