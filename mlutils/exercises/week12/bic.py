"""The Bayesian information criterion"""

import numpy as np

from ...checking import Exercise, Mistake
from ...formulas.laplace import bic
from ..shared.draws import problems
from ..shared.logarithms import log_likelihood
from ..shared.operations import log


def steps(w, X, y):
    fit = log_likelihood(w, X, y)  #: the log-likelihood
    misfit = -2 * fit  #: the fit's term
    M = len(w)
    price = log(len(y))  #: the charge for one weight
    charge = M * price  #: the charge for the weights
    return misfit + charge


MISTAKES = {
    Mistake("weights-miscounted", M=(lambda w: len(w) - 1, lambda w: len(w) + 1)):
        "Your M is off by one. The bias is fitted too, so it counts, and `w` includes it.",
    Mistake("evidence-scale", result=lambda right: -right / 2):
        "This estimates ln Z, as in PRML 4.139. The BIC is -2 times that, so that lower is better.",
    Mistake("akaike", price=lambda: 2):
        "You charge 2 for each weight, as Akaike's AIC does. The BIC's charge grows with N.",
    Mistake("counts-swapped", charge=lambda M, y: len(y) * np.log(M)):
        "M and N have changed places. The logarithm is of the number of examples.",
    Mistake(
        "logarithm-misplaced", charge=(lambda X: np.log(X.size), lambda M, X: M * np.log(X.size))
    ): "You take the logarithm of M·N, or `X.size`. Each of the M weights costs ln N.",
}  # fmt: skip

HINTS = (
    "There are two terms: one for the fit, and one for the number of weights.",
    "ln L is minus N times the mean cost. M counts the bias too.",
    "The first term is 2N times `stable_cost`, and M is `len(w)`.",
)
EXERCISE = Exercise(bic, __doc__, problems, steps, MISTAKES, HINTS, points=1)
