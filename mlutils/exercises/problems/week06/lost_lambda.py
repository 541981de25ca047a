"""Recover a lost λ"""

import numpy as np

from ....checking import Mistake
from ....checking.problems import ByHand
from ...shared.draws import between


def draw(rng):
    return {
        "each": int(rng.integers(4, 30)),
        "x": int(rng.integers(2, 6)),
        "p": between(rng, 0.7, 0.95),
    }


STATEMENT = """
There are <<each>> examples of class 1 at $x = <<x>>$, and <<each>> of class 0 at $x = -<<x>>$. At
$x = <<x>>$ the model gives $p = <<p>>$.
"""


def lost_lambda(*, each, x, p):
    weight = np.log(p / (1 - p)) / x
    pull = 2 * each * (1 - p) * x
    lam = pull / weight
    return weight, lam


MISTAKES = {
    Mistake("score-for-weight", weight=lambda right, x: right * x):
        "Your weight is the score. The score is the weight times the feature.",
    Mistake("half-the-pull", pull=lambda right: right / 2):
        "Your λ is half of what it should be. Both classes pull on the weight, and the 2 of the "
        "penalty cancels when you differentiate.",
    Mistake("penalty-not-averaged", pull=lambda right, each: right / (2 * each)):
        "You balance the mean slope against λ times the weight. The penalty is divided by N too.",
    Mistake("feature-left-out", pull=lambda right, x: right / x):
        "The loss pulls on a weight with error times feature. The feature is missing.",
    Mistake("p-for-error", pull=lambda right, p: right * p / (1 - p)):
        "The size of each error is the distance from p to the label, not p itself.",
    Mistake("slopes-equal", pull=lambda right: -right):
        "Your λ is negative. The two slopes are not equal at the minimum: they add up to 0.",
}  # fmt: skip

HINTS = (
    "By symmetry the bias is 0. Then p tells you the score, and the score tells you the weight.",
    "At the minimum, the slope of the loss and the slope of the penalty cancel (section 6.3).",
)
PROBLEM = ByHand(lost_lambda, __doc__, draw, STATEMENT, MISTAKES, HINTS, points=2)
