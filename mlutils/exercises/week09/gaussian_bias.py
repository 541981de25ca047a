"""Derive: the bias for two Gaussians"""

import numpy as np

from ...checking import Derivation, Mistake
from ...formulas.generative_steps import gaussian_bias
from ..shared.draws import Cases, Rng, between, probabilities
from ..shared.logarithms import prior_log_odds
from ..shared.operations import square


def cases(rng: Rng) -> Cases:
    for prior in probabilities(rng):
        means = rng.permutation([between(rng, 0.3, 1.4), between(rng, 1.6, 3)])
        yield *(means * rng.choice([-1, 1], 2)).tolist(), between(rng, 1.3, 4), prior


def steps(mu0, mu1, v, prior):
    first = square(mu0)  #: the term with `mu0`
    second = square(mu1)  #: the term with `mu1`
    squares = first - second
    means = squares / (2 * v)  #: the part with the means
    odds = prior_log_odds(prior)  #: the part with the prior
    return means + odds


MISTAKES = {
    Mistake("not-squared"): "A mean is not squared. Each exponent leaves the square of its mean.",
    Mistake("variance-squared", means=lambda v, right: right / v):
        "You square `v`. It is the variance, already the square of the standard deviation.",
    Mistake(
        "square-of-difference",
        squares=(lambda mu0, mu1: (mu1 - mu0) ** 2, lambda mu0, mu1: -((mu1 - mu0) ** 2)),
    ): "You square the difference of the means. The exponents leave the difference of the squares.",
    Mistake("weight-for-bias", result=lambda mu0, mu1, v: (mu1 - mu0) / v):
        "This is w1, the factor of x. The bias is the part of z without x.",
    Mistake("one-class-only", result=lambda second, v, prior: np.log(prior) - second / (2 * v)):
        "This is from the score of class 1 alone. Subtract that of class 0.",
    Mistake("boundary-for-bias", result=lambda mu0, mu1, v, right: right * v / (mu0 - mu1)):
        "This is the x at which z is 0. The bias is the reverse: z where x is 0.",
    Mistake("exponent-sign", first=lambda right: -right):
        "The term with `mu0` has a minus. Class 0's exponent is subtracted, which turns its sign.",
    Mistake("minus-lost", second=lambda right: -right):
        "The term with `mu1` has a plus. The exponent's minus applies to every term of the square.",
    Mistake("half-lost", means=lambda right: 2 * right):
        "The part with the means is twice too large. The exponent's 2 cancels only in the weight.",
}  # fmt: skip

HINTS = (
    "z is ln f1 - ln f0 plus the log-odds of the prior. The factors in front of the two "
    "exponentials are equal, and cancel.",
    "Expand -(x - mu1)² / (2v) + (x - mu0)² / (2v). The bias is everything in z without an x.",
    "Equivalently, the bias is z at x = 0. Mind which square has the minus sign.",
)
EXERCISE = Derivation(
    gaussian_bias, __doc__, cases, steps, MISTAKES, HINTS, points=2, symbols={"prior": r"\pi_1"}
)
