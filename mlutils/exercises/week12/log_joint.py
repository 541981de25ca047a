"""Likelihood times prior"""

import numpy as np

from ...checking import Exercise, Mistake
from ...formulas.laplace import log_joint
from ..shared.draws import Array, Cases, Rng, between, problems
from ..shared.penalty import squared_size
from .posterior import log_likelihood


def cases(rng: Rng) -> Cases:
    return [(*arguments, between(rng, 2.2, 4.5)) for arguments in problems(rng)]


def steps(w, X, y, lam):
    fit = log_likelihood(w, X, y)  #: the log-likelihood
    precision = lam
    size = squared_size(w)  #: the sum of the squared weights
    exponent = -precision / 2 * size  #: the prior's exponent
    each = np.log(precision / (2 * np.pi)) / 2
    count = len(w) - 1
    constant = count * each  #: the logarithm of the prior's constant
    prior = exponent + constant  #: the logarithm of the prior
    return fit + prior


def densities(w: Array, lam: float) -> Array:
    return np.sqrt(lam / (2 * np.pi)) * np.exp(-lam / 2 * w[1:] ** 2)


MISTAKES = {
    Mistake(
        "bias-penalized", size=lambda w: w @ w, count=(lambda right: right, lambda w: len(w))
    ): "The bias has the Gaussian prior too. Its prior is flat, so leave `w[0]` out.",
    Mistake("constant-left-out", constant=lambda: 0):
        "The prior's constant, the square root in front, is missing. It does not move the peak, "
        "but it depends on lam and on D, and section 12.4 needs it.",
    Mistake("constant-miscounted", count=(lambda: 1, lambda w: len(w), lambda y: len(y))):
        "The prior's constant is counted the wrong number of times. Each of the D weights brings "
        "its own. The bias has the density 1, and brings none.",
    Mistake("square-root-lost", each=lambda right: 2 * right):
        "The logarithm of the prior's constant is twice too large. A square root becomes a ½.",
    Mistake("missing-parentheses", each=lambda right: right + np.log(np.pi)):
        "`lam / 2 * np.pi` divides by 2 and then multiplies by π. The divisor needs parentheses.",
    Mistake("constant-not-logged", each=lambda right: np.exp(right)):
        "The prior's constant is added as it stands. It needs its logarithm too.",
    Mistake(
        "lam-as-variance",
        precision=(lambda lam: 1 / lam, lambda lam: lam**2, lambda lam: lam ** (-2)),
    ):
        "Your prior has the wrong width. lam is its precision: the variance is 1 / lam, and the "
        "standard deviation is the square root of that.",
    Mistake("prior-divided-by-n", exponent=lambda y, right: right / len(y)):
        "The prior's exponent is divided by N, as in week 6's mean cost. The prior does not depend "
        "on how many examples there are.",
    Mistake(
        "prior-not-logged",
        prior=(
            lambda right: np.exp(right),
            lambda w, lam: densities(w, lam).sum(),
            lambda w, lam: np.log(densities(w, lam).sum()),
        ),
    ):
        "A density of the prior is added as it stands. The prior is a product of densities, so "
        "take the logarithm of each first, and add those.",
    Mistake(
        "product-kept",
        result=(
            lambda right: np.exp(right),
            lambda fit, prior: fit * prior,
            lambda fit, prior: fit * np.exp(prior),
        ),
    ):
        "You still multiply. Return the logarithm of the product, which is a sum of logarithms, "
        "and does not round to 0 on large data sets.",
    Mistake(
        "regularized-cost",
        result=(
            lambda y, fit, exponent: (fit + exponent) / len(y),
            lambda y, fit, exponent: -(fit + exponent) / len(y),
        ),
    ):
        "This is week 6's regularized cost, or minus it. That is a mean, and has no constant. Here "
        "ln L is a sum, and the prior keeps its square roots.",
}  # fmt: skip

HINTS = (
    "The logarithm of a product is a sum: ln L, plus the logarithm of each weight's prior.",
    "ln L is minus N times the mean cost. The bias has the density 1, so it adds nothing.",
    "Each entry of `w[1:]` adds half of ln(lam / 2π), and subtracts lam / 2 times its square.",
)
EXERCISE = Exercise(log_joint, __doc__, cases, steps, MISTAKES, HINTS, points=2)
