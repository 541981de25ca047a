"""Leave one out, by hand"""

import numpy as np

from ....checking import Mistake
from ....checking.problems import ByHand


def draw(rng):
    ones = int(rng.integers(2, 7))
    return {"ones": ones, "zeros": ones + int(rng.integers(2, 9))}


STATEMENT = "There are <<ones>> examples of class 1 and <<zeros>> of class 0."


def leave_one_out(*, ones, zeros):
    n = ones + zeros
    p = np.array([ones, ones - 1]) / (n - 1)
    losses = -np.log([1 - p[0], p[1]])
    loss = losses @ [zeros, ones] / n
    area = (1 + np.sign(p[1] - p[0])) / 2
    return loss, area


MISTAKES = {
    Mistake("nothing-held-out", p=lambda ones, n: np.full(2, ones / n)):
        "These are the results of one fit to all the examples. Holding one out changes the share "
        "of class 1 among the rest.",
    Mistake("classes-averaged", loss=lambda losses: losses.mean()):
        "You average the two kinds of loss as if they were equally common. Each example is one "
        "fold.",
    Mistake("no-features-no-ranking", area=lambda: 0.5):
        "One constant model would have the area 0.5. But these probabilities come from different "
        "models. Which class gets the higher one?",
    Mistake("ranking-reversed", area=lambda: 1):
        "The area is the chance that an example of class 1 gets a higher p than one of class 0. "
        "Does it?",
}  # fmt: skip

HINTS = (
    "The bias is not penalized, so each fit predicts the share of class 1 in its training rows.",
    "There are only two different rounds: one for each label of the example that is held out.",
)
PROBLEM = ByHand(leave_one_out, __doc__, draw, STATEMENT, MISTAKES, HINTS, points=2)
