"""Derive: how the loss changes with p"""

import numpy as np

from ...checking import Derivation, Mistake
from ...formulas.logistic_steps import loss_slope
from ..shared.draws import Cases, Rng, probabilities


def cases(rng: Rng) -> Cases:
    for position, p in enumerate(probabilities(rng, 8)):
        yield p, 1 - position % 2


def steps(p, y):
    positive = -y / p  #: the `y` term
    negative = (1 - y) / (1 - p)  #: the `(1 - y)` term
    return positive + negative


MISTAKES = {
    Mistake("inner-derivative-lost", negative=lambda right: -right):
        "The `(1 - y)` term has the wrong sign. By the chain rule, differentiating ln(1 - p) also "
        "brings out the derivative of 1 - p.",
    Mistake("minus-lost", result=lambda right: -right):
        "Both signs are reversed, as for the log-likelihood. For y = 1, the loss falls as p rises.",
    Mistake("one-link-too-far", result=lambda p, y: p - y):
        "This is the derivative with respect to z, which comes later. Here p is the variable.",
    Mistake("not-differentiated", result=lambda p, y: -y * np.log(p) - (1 - y) * np.log(1 - p)):
        "This is the loss itself. Differentiate it with respect to p.",
    Mistake("differentiated-by-y", result=lambda p: np.log((1 - p) / p)):
        "This is the derivative with respect to y. The label is a constant; p is the variable.",
    Mistake("switches-dropped", positive=lambda p: -1 / p, negative=lambda p: 1 / (1 - p)):
        "The factors y and (1 - y) are gone. A constant factor stays when you differentiate.",
    Mistake("switches-swapped", result=lambda p, y: loss_slope(p, 1 - y)):
        "y and 1 - y have changed places. The y term is the one with ln p.",
}  # fmt: skip

HINTS = (
    "Differentiate the two terms separately. The label y is a constant.",
    "The derivative of ln u is u'/u. In the second term u = 1 - p: what is u'?",
    "The first term gives -y/p. In the second, two minus signs meet.",
)
EXERCISE = Derivation(loss_slope, __doc__, cases, steps, MISTAKES, HINTS, points=1, switches=["y"])
