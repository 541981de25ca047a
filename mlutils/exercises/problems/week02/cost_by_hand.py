"""A cost and a slope by hand"""

import numpy as np

from ....checking import Mistake
from ....checking.problems import ByHand
from ...shared.draws import labels, probabilities


def draw(rng):
    x = rng.choice([-3, -2, 2, 3, 4], 3, replace=False)
    return {"x": x, "y": labels(rng, 3), "p": np.sort(probabilities(rng, 3))[x.argsort().argsort()]}


STATEMENT = """
The feature is `x = <<x>>`, the labels are `y = <<y>>`, and the model gives `p = <<p>>`.
"""


def cost_by_hand(*, x, y, p):
    truth = np.where(y == 1, p, 1 - p)
    losses = -np.log(truth)
    errors = p - y
    count = len(y)
    slope = errors @ x / count
    return losses.sum() / count, slope


MISTAKES = {
    Mistake("sum-for-mean", count=lambda: 1):
        "These are sums over the examples. The cost is a mean, and so is its slope.",
    Mistake("log-base-ten", losses=lambda truth: -np.log10(truth)):
        "Your logarithms have base 10. The loss uses the natural one, ln.",
    Mistake("log-p-twice", truth=lambda p: p):
        "You charge -ln p whatever the label. An example of class 0 was given the probability 1 - "
        "p.",
    Mistake("terms-swapped", truth=lambda right: 1 - right):
        "You charge for the probability of the label that did not occur. p is that of class 1.",
    Mistake("y-minus-p", errors=lambda right: -right):
        "Your slope points downhill. The error is p - y, positive when the prediction is too high.",
    Mistake("extra-sigmoid-slope", errors=lambda p, right: right * p * (1 - p)):
        "Your slope has a factor p(1 - p) too many. It canceled in section 2.4.",
    Mistake("slope-summed", slope=lambda errors, x: errors @ x):
        "Your slope is a sum over the examples. The cost is a mean, and so is its slope.",
}  # fmt: skip

HINTS = (
    "For each example, write down the probability that the model gave to its true label.",
    "The slope needs no logarithm. It is a mean of error times feature (section 2.5).",
)
PROBLEM = ByHand(cost_by_hand, __doc__, draw, STATEMENT, MISTAKES, HINTS, points=2)
