"""Read the weights off a figure"""

import numpy as np

from ....checking import Mistake
from ....checking.problems import ByHand


def draw(rng):
    crossings = rng.choice([2, 3, 4, 5], 2, replace=False) * rng.choice([-1, 1], 2)
    return {"crossings": crossings, "origin": rng.choice([0.02, 0.05, 0.1, 0.2, 0.8, 0.9, 0.95])}


STATEMENT = "At the origin, the model gives $p = <<origin>>$."


def read_the_weights(*, crossings, origin):
    bias = np.log(origin / (1 - origin))
    slopes = -bias / crossings
    return np.r_[bias, slopes]


MISTAKES = {
    Mistake("classes-swapped", bias=lambda right: -right):
        "Your boundary is right, but class 1 is on the other side of it.",
    Mistake("probability-for-score", bias=lambda origin: origin):
        "Your bias is the probability at the origin. The bias is the score there.",
    Mistake("log-for-log-odds", bias=lambda origin: np.log(origin)):
        "Your bias is ln p. A score is the logarithm of the odds (section 1.4).",
    Mistake("minus-lost", slopes=lambda right: -right):
        "Your boundary is on the opposite side of the origin. Where it crosses an axis, the "
        "feature's term must cancel the bias.",
    Mistake("axes-swapped", slopes=lambda right: right[::-1]):
        "Your w1 and w2 have changed places. The nearer crossing belongs to the larger weight.",
    Mistake("crossings-for-weights", slopes=lambda crossings: crossings):
        "A weight is not the place where the boundary crosses its axis. Write down the score at "
        "that place, and set it to 0.",
}  # fmt: skip

HINTS = (
    "At the origin both features are 0, so only one weight is left in the score.",
    "Where the boundary crosses an axis, one feature is 0, and so is the score.",
)
PROBLEM = ByHand(
    read_the_weights, __doc__, draw, STATEMENT, MISTAKES, HINTS, points=2, hands_out=("crossings",)
)
