"""Derive: the best model with no features"""

import numpy as np

from ....checking import Mistake
from ....checking.problems import Derive
from ...shared.draws import probabilities


def draw(rng):
    return {"times": int(rng.integers(2, 20))}


STATEMENT = "The loss of each example of class 1 counts <<times>> times."


def cases(rng):
    return [(f,) for f in probabilities(rng)]


def best_bias(f, *, times):
    ones = times * f  #: the weight of class 1
    odds = ones / (1 - f)  #: the best odds
    return np.log(odds)


MISTAKES = {
    Mistake("unweighted", ones=lambda f: f):
        "This is the best bias when both classes count alike. The extra weight is missing.",
    Mistake("wrong-class-weighted", ones=lambda f, times: f / times):
        "Your bias falls when class 1 counts more. The weight belongs on the `y` term.",
    Mistake("probability-for-bias", result=lambda odds: odds / (1 + odds)):
        "This is the best probability. The bias is the score that gives it.",
    Mistake("odds-for-bias", result=lambda odds: odds):
        "These are the best odds. A score is their logarithm (section 1.4).",
}  # fmt: skip

HINTS = (
    "Every example gets the same p. A share f of them has the error p - 1, and the rest have p.",
    "Weight the two kinds of error, and set their sum to 0. Solve for the odds p / (1 - p).",
)
PROBLEM = Derive(best_bias, __doc__, draw, STATEMENT, MISTAKES, HINTS, points=2, cases=cases)
