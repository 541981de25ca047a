"""Derive: a floor under the curvature"""

import numpy as np

from ....checking import Mistake
from ....checking.problems import Derive
from ....formulas.logistic import sigmoid
from ...shared.draws import between


def draw(rng):
    low, high = (rng.choice(np.arange(12, 40), 2, replace=False) / 10).tolist()
    return {"low": -low, "high": high}


STATEMENT = "At the present weights, every score lies between <<low>> and <<high>>."


def cases(rng):
    return [(n, between(rng, 2, 30)) for n in (2, 3, 5, 8, 20, 50)]


def least_curvature(N, length, *, low, high):
    farthest = max(-low, high)
    r = sigmoid(farthest) * sigmoid(-farthest)  #: the smallest slope of the sigmoid
    squares = length**2  #: the sum of the squared changes of the scores
    return r * squares / N


MISTAKES = {
    Mistake("ceiling-for-floor", r=lambda: 0.25):
        "This is the most that the curvature can be. Where is the sigmoid flattest?",
    Mistake("nearer-end", farthest=lambda low, high: min(-low, high)):
        "You use the end of the range that is nearer to 0. The sigmoid is flatter at the other.",
    Mistake("length-not-squared", squares=lambda length: length):
        "Doubling the direction doubles your bound. The direction appears twice in the curvature.",
    Mistake("sum-for-mean", result=lambda r, squares: r * squares):
        "This is a bound for the sum of the losses. The cost is their mean.",
}  # fmt: skip
HINTS = (
    "Write the curvature as a sum over the examples, with a square in each term.",
    "Replace each example's r by the smallest that it can be. The squares then add up.",
)
PROBLEM = Derive(least_curvature, __doc__, draw, STATEMENT, MISTAKES, HINTS, points=2, cases=cases)
