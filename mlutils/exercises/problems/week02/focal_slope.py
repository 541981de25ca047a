"""Derive: the slope of the focal loss"""

import numpy as np

from ....checking import Mistake
from ....checking.problems import Derive
from ...shared.draws import probabilities


def draw(rng):
    return {"factor": int(rng.integers(2, 8)), "power": int(rng.integers(2, 6))}


STATEMENT = r"$$\ell = -<<factor>>\,(1 - p)^{<<power>>} \ln p$$"


def cases(rng):
    return [(p,) for p in probabilities(rng)]


def focal_slope(p, *, factor, power):
    of_fade = factor * power * (1 - p) ** (power - 1) * np.log(p)  #: the power's term
    of_log = -factor * (1 - p) ** power / p  #: the logarithm's term
    link = p * (1 - p)  #: the sigmoid's slope
    return (of_fade + of_log) * link


MISTAKES = {
    Mistake("fade-held-constant", of_fade=lambda: 0):
        "You treat the power of 1 - p as a constant. It depends on p too, so the product rule "
        "applies.",
    Mistake("inner-derivative-lost", of_fade=lambda right: -right):
        "The term with ln p has the wrong sign. The inner derivative of 1 - p is -1.",
    Mistake("slope-in-p", link=lambda: 1):
        "This is the slope with respect to p. One more link of the chain leads to the score.",
}  # fmt: skip

HINTS = (
    "Differentiate with respect to p first. The loss is a product of two functions of p.",
    "Then multiply by the sigmoid's slope. One of the two terms keeps its ln p.",
)
PROBLEM = Derive(focal_slope, __doc__, draw, STATEMENT, MISTAKES, HINTS, points=3, cases=cases)
