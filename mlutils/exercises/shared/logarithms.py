"""The logarithms in Bayes' rule: of the likelihood, of the prior, and of their product."""

import numpy as np

from ...checking import Mistake, operation
from ...formulas.cross_entropy import stable_cost
from .draws import Array

LIKELIHOOD = {
    Mistake("mean-for-sum", result=lambda mean: -mean):
        "Your log-likelihood is a mean over the examples. The likelihood is a product over them, "
        "so its logarithm is a sum: more data must count for more.",
    Mistake("cost-for-likelihood", result=(lambda mean: mean, lambda right: -right)):
        "You use the cost, or the summed loss, as ln L. ln L is minus N times the mean cost.",
    Mistake(
        "logarithm-of-cost", result=(lambda mean: np.log(mean), lambda right: np.log(-right))
    ): "You take the logarithm of the cost. The cost is made of logarithms already.",
    Mistake("likelihood-not-logged", result=lambda right: np.exp(right)):
        "You have L itself. Use ln L.",
}  # fmt: skip
PRIOR = {
    Mistake("prior-left-out", result=lambda right: 0 * right):
        "The priors are missing, as if the classes were equally common.",
    Mistake("raw-prior", result=lambda prior: prior):
        "You add the prior itself. A score is a logarithm, so each class's prior needs one too.",
}  # fmt: skip
TWO_PRIORS = {
    Mistake("one-prior-only", result=lambda prior: np.log(prior)):
        "Only class 1 has its prior. Class 0 needs one too, and the two add up to 1.",
    Mistake("priors-swapped", result=lambda right: -right):
        "Each class has the other's prior. `prior` belongs to class 1.",
    Mistake("no-logarithm", result=lambda right: np.exp(right)):
        "The ratio of the priors is added as it is. A score takes its logarithm.",
}  # fmt: skip
PRODUCT = {
    Mistake("logs-multiplied", result=(lambda a, b: a * b, lambda a, b: a * np.exp(b))):
        "You multiply where you should add. The logarithm of a product is a sum of logarithms.",
    Mistake("product-kept", result=lambda right: np.exp(right)):
        "You compute the product itself, which can round to 0. Add the logarithms of its factors.",
}  # fmt: skip


@operation(LIKELIHOOD)
def log_likelihood(w: Array, X: Array, y: Array) -> float:
    mean = stable_cost(w, X, y)  #: the mean cost
    return -len(y) * mean


@operation(PRIOR)
def log_prior(prior: Array) -> Array:
    return np.log(prior)


@operation(PRIOR | TWO_PRIORS)
def prior_log_odds(prior: float) -> float:
    return np.log(prior / (1 - prior))


@operation(PRODUCT)
def add_logs(a: Array | float, b: Array | float) -> Array | float:
    return a + b
