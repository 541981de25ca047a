"""Every method of the course as a scikit-learn estimator. See docs/models.md."""

from importlib import import_module
from typing import Any

_MODULES = {
    "BayesianLogisticRegression": "bayesian",
    "BernoulliNaiveBayes": "naive_bayes",
    "FisherDiscriminant": "fisher",
    "GaussianClassifier": "gaussian",
    "LeastSquaresClassifier": "least_squares",
    "LogisticRegression": "discriminative",
    "OneVsAll": "one_vs_all",
    "Perceptron": "perceptron",
    "PoissonNaiveBayes": "naive_bayes",
    "ProbitRegression": "discriminative",
    "Ridge": "least_squares",
    "SoftmaxRegression": "discriminative",
}
__all__ = list(_MODULES)


def __getattr__(name: str) -> Any:
    # On demand, because importing scikit-learn would double the time of a lesson's first cell.
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
