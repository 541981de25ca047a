"""Every method of the course as a scikit-learn estimator. See docs/models.md."""

from importlib import import_module
from typing import Any

_NAMES = {
    "bayesian": ["BayesianLogisticRegression"],
    "discriminative": ["LogisticRegression", "ProbitRegression", "SoftmaxRegression"],
    "fisher": ["FisherDiscriminant"],
    "gaussian": ["GaussianClassifier"],
    "least_squares": ["LeastSquaresClassifier", "Ridge"],
    "naive_bayes": ["BernoulliNaiveBayes", "PoissonNaiveBayes"],
    "one_vs_all": ["OneVsAll"],
    "perceptron": ["Perceptron"],
}
_MODULES = {name: module for module, names in _NAMES.items() for name in names}
__all__ = sorted(_MODULES)


def __getattr__(name: str) -> Any:
    # On demand, because importing scikit-learn would double the time of a lesson's first cell.
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
