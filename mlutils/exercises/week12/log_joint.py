"""Likelihood times prior"""

import numpy as np

from ...checking import Exercise, Mistake
from ...formulas.laplace import log_joint
from ..shared.draws import problems
from ..shared.logarithms import add_logs, log_likelihood
from ..shared.penalty import squared_size, with_strength


def steps(w, X, y, lam):
    fit = log_likelihood(w, X, y)  #: the log-likelihood
    precision = lam
    size = squared_size(w)  #: the sum of the squared weights
    exponent = -precision / 2 * size  #: the prior's exponent
    each = np.log(precision / (2 * np.pi)) / 2
    count = len(w) - 1
    constant = count * each  #: the logarithm of the prior's constant
    prior = exponent + constant  #: the logarithm of the prior
    return add_logs(fit, prior)


MISTAKES = {
    Mistake("bias-penalized"):
        "The bias has the Gaussian prior too. Its prior is flat, so leave `w[0]` out.",
    Mistake("constant-left-out", constant=lambda: 0):
        "The prior's constant is missing. It does not move the peak, but section 12.4 needs it.",
    Mistake("constant-miscounted", count=(lambda: 1, lambda w: len(w), lambda y: len(y))):
        "The prior's constant is counted the wrong number of times. Each of the D weights brings "
        "its own. The bias has the density 1, and brings none.",
    Mistake("missing-parentheses", each=lambda right: right + np.log(np.pi)):
        "`lam / 2 * np.pi` divides by 2 and then multiplies by π. The divisor needs parentheses.",
    Mistake("constant-not-logged", each=lambda right: np.exp(right)):
        "The prior's constant is added as it stands. It needs its logarithm too.",
    Mistake(
        "lam-as-variance",
        precision=(lambda lam: 1 / lam, lambda lam: lam**2, lambda lam: 1 / lam**2),
    ): "Your prior has the wrong width. lam is its precision, so its variance is 1 / lam.",
    Mistake("prior-divided-by-n", exponent=lambda y, right: right / len(y)):
        "The prior's exponent is divided by N, as in week 6's cost. A prior does not depend on N.",
    Mistake("prior-not-logged", prior=lambda right: np.exp(right)):
        "The prior's density is added as it stands. It needs its logarithm too.",
    Mistake(
        "densities-added",
        prior=lambda w, lam, each: np.logaddexp.reduce(each - lam / 2 * w[1:] ** 2),
    ): "You add the weights' densities. The prior is their product, so their logarithms add.",
    Mistake(
        "regularized-cost",
        constant=lambda: 0,
        result=(lambda y, right: right / len(y), lambda y, right: -right / len(y)),
    ): "This is week 6's cost, or minus it. Here ln L is a sum, and the prior keeps its constant.",
}  # fmt: skip

HINTS = (
    "The logarithm of a product is a sum: ln L, plus the logarithm of each weight's prior.",
    "ln L is minus N times the mean cost. The bias has the density 1, so it adds nothing.",
    "Each entry of `w[1:]` adds half of ln(lam / 2π), and subtracts lam / 2 times its square.",
)
EXERCISE = Exercise(log_joint, __doc__, with_strength(problems), steps, MISTAKES, HINTS, points=2)
