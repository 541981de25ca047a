"""Derive: the gradient for counts"""

import numpy as np

from ...checking import Derivation, Mistake
from ...formulas.link_steps import count_loss_slope
from ...formulas.logistic import sigmoid
from ..shared.draws import Cases, Rng, between, numbers


def cases(rng: Rng) -> Cases:
    # Positive scores, so that an answer that takes their logarithm still gives numbers.
    return [(between(rng, 0.2, 2.5), y, float(numbers(rng))) for y in (3, 0, 2, 5, 1, 4)]


def steps(z, y, x_j):
    m = np.exp(z)  #: the term with the mean m
    error = m - y  #: the error
    last = x_j
    return error * last


MISTAKES = {
    Mistake("minus-lost", error=lambda right: -right):
        "The sign is reversed, as in the slope of the log-likelihood. The loss is minus that.",
    Mistake("last-link-wrong", last=(lambda: 1, lambda z: z)):
        "The last link of your chain is missing, or is z itself. It should be dz/dw_j.",
    Mistake("identity-link", error=(lambda z, y: z - y, lambda z, y: 1 - y / z)):
        "You take the score for the mean. The canonical link makes it the natural parameter.",
    Mistake("sigmoid-for-counts", m=lambda z: sigmoid(z)):
        "The sigmoid gives the mean of a 0/1 label. A count's mean can exceed 1.",
    Mistake("link-for-activation", m=lambda z: np.log(z)):
        "The logarithm is the link, which turns the mean into the score. You need its inverse.",
    Mistake("exponent-sign", m=lambda z: np.exp(-z)):
        "Your mean is exp(-z). The canonical link is z = ln m, so the mean grows with the score.",
    Mistake("middle-link-missing", error=(lambda m, y: 1 - y / m, lambda y: 1 - y)):
        "The link dm/dz is missing. Both terms of the loss depend on z through the mean m.",
    Mistake("extra-slope", error=lambda m, right: m * right):
        "There is a factor exp(z) too many. It cancels against the denominator of dℓ/dm.",
    Mistake("not-differentiated", error=lambda m, z, y: m - y * z):
        "The loss itself, exp(z) - y z, is in your answer. The chain rule needs its derivative.",
    Mistake(
        "feature-on-one-term", result=(lambda m, y, x_j: m - y * x_j, lambda m, y, x_j: m * x_j - y)
    ): "x_j multiplies only one of your two terms. It multiplies the whole error.",
    Mistake("mean-term-lost", m=lambda: 0):
        "The term with the mean is missing. The factor exp(-m) of P(y) depends on the weights too.",
}  # fmt: skip

HINTS = (
    "Write out ln P(y). The natural parameter is what multiplies y.",
    "That is ln m, so the canonical link sets z = ln m. Write -ln P(y) in terms of z.",
    "The loss is exp(z) - y z, plus a term without z. Differentiate it, then use dz/dw_j.",
)
EXERCISE = Derivation(count_loss_slope, __doc__, cases, steps, MISTAKES, HINTS, points=2)
