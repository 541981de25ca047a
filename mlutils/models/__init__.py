"""Every method of the course as an estimator with `fit` and `predict`. See docs/models.md."""

from mlutils.models.bayesian import BayesianLogisticRegression
from mlutils.models.discriminative import LogisticRegression, ProbitRegression, SoftmaxRegression
from mlutils.models.fisher import FisherDiscriminant
from mlutils.models.gaussian import GaussianClassifier
from mlutils.models.least_squares import LeastSquaresClassifier, Ridge
from mlutils.models.naive_bayes import BernoulliNaiveBayes, PoissonNaiveBayes
from mlutils.models.one_vs_all import OneVsAll
from mlutils.models.perceptron import Perceptron

__all__ = [
    "BayesianLogisticRegression",
    "BernoulliNaiveBayes",
    "FisherDiscriminant",
    "GaussianClassifier",
    "LeastSquaresClassifier",
    "LogisticRegression",
    "OneVsAll",
    "Perceptron",
    "PoissonNaiveBayes",
    "ProbitRegression",
    "Ridge",
    "SoftmaxRegression",
]
