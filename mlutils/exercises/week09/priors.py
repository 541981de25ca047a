"""The priors' part of a score."""

import numpy as np

from ...checking import Mistake, operation
from ..shared.draws import Array

MISTAKES = {
    Mistake("prior-left-out", result=lambda right: 0 * right):
        "The priors are missing, as if the classes were equally common.",
    Mistake("raw-prior", result=lambda prior: prior):
        "You add the prior itself. A score is a logarithm, so each class's prior needs one too.",
}  # fmt: skip
FOR_TWO = {
    Mistake("one-prior-only", result=lambda prior: np.log(prior)):
        "Only class 1 has its prior. Class 0 needs one too, and the two add up to 1.",
    Mistake("priors-swapped", result=lambda right: -right):
        "Each class has the other's prior. `prior` belongs to class 1.",
    Mistake("no-logarithm", result=lambda right: np.exp(right)):
        "The ratio of the priors is added as it is. A score takes its logarithm.",
}  # fmt: skip


@operation(MISTAKES)
def log_prior(prior: Array) -> Array:
    return np.log(prior)


@operation(MISTAKES | FOR_TWO)
def prior_log_odds(prior: float) -> float:
    return np.log(prior / (1 - prior))
