"""Derive: from a probability back to its score"""

import numpy as np

from ...checking import Derivation, Mistake
from ...formulas.logistic import sigmoid
from ...formulas.logistic_steps import log_odds
from ..shared.draws import Cases, Rng, probabilities
from ..shared.messages import common
from ..shared.operations import log


def cases(rng: Rng) -> Cases:
    return [(p,) for p in probabilities(rng)]


def steps(p):
    odds = p / (1 - p)  #: the odds
    return log(odds)


MISTAKES = {
    Mistake("solved-for-minus-z", result=lambda right: -right):
        "This is -z: it is negative when p is above 1/2. The exponent was -z, so one step remains "
        "after taking the logarithm.",
    Mistake("no-logarithm"): "You still have exp(z), the odds. Undo the exponential.",
    Mistake("exponential-not-undone", result=lambda odds: 1 / odds):
        "This is exp(-z). Take its logarithm, and mind the sign.",
    **common("ratio-of-logs", result=lambda p: np.log(p) / np.log(1 - p)),
    Mistake("one-dropped", odds=lambda p: p):
        "This solves p = exp(z). The 1 in the sigmoid's denominator has been lost on the way; note "
        "that ln(1 + a) is not ln(1) + ln(a).",
    Mistake("sigmoid-again", result=lambda p: sigmoid(p)):
        "This is the sigmoid applied to p. You want the function that undoes the sigmoid.",
    Mistake("one-added", odds=lambda p: p / (1 + p)):
        "The 1 kept its sign when it crossed the equals sign. From 1/p = 1 + exp(-z), subtract it.",
    Mistake("log-of-each-term", result=lambda p: np.log(p) + 1):
        "You split ln(1/p - 1) into two logarithms. That works for a ratio, not for a difference.",
}  # fmt: skip

HINTS = (
    "Start from p = 1 / (1 + exp(-z)), and get the exponential alone on one side.",
    "Taking reciprocals gives 1/p = 1 + exp(-z). Subtract 1, and write that as one fraction.",
    "You have exp(-z) = (1 - p) / p. Take logarithms, and remember that -ln(a/b) = ln(b/a).",
)
EXERCISE = Derivation(log_odds, __doc__, cases, steps, MISTAKES, HINTS, points=2)
