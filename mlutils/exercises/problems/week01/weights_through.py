"""A model from two statements"""

import numpy as np

from ....checking import Mistake
from ....checking.problems import Code
from ...shared.draws import between


def draw(rng):
    return {"low": between(rng, 0.05, 0.25), "high": between(rng, 0.55, 0.7)}


STATEMENT = "The probability must be <<low>> at `a`, and <<high>> at `b`."


def cases(rng):
    for _ in range(6):
        yield tuple((rng.choice(np.r_[-9:-1, 3:12], 2, replace=False) / 2).tolist())


def weights_through(a, b, *, low, high):
    wanted = np.array([low, high])
    scores = np.log(wanted / (1 - wanted))  #: the two scores
    slope = (scores[1] - scores[0]) / (b - a)  #: the weight w1
    bias = scores[0] - slope * a  #: the bias
    return np.array([bias, slope])


MISTAKES = {
    Mistake("probability-for-score", scores=lambda wanted: wanted):
        "Your score passes through the two probabilities. It is the sigmoid of the score that "
        "must.",
    Mistake("odds-for-score", scores=lambda right: np.exp(right)):
        "Your score passes through the two odds. It is their logarithm that is linear in x.",
    Mistake("midpoint-halfway", bias=lambda slope, a, b: -slope * (a + b) / 2):
        "You put p = 0.5 halfway between `a` and `b`. That holds only if the two probabilities add "
        "up to 1.",
    Mistake("bias-at-a", bias=lambda scores: scores[0]):
        "Your bias is the score at `a`. It must be the score at x = 0.",
    Mistake("log-p-for-score", scores=lambda wanted: np.log(wanted)):
        "Your score passes through the logarithms of the probabilities. It must give those of the "
        "odds.",
}  # fmt: skip

HINTS = (
    "The probability is curved in x, but something else is a straight line.",
    "Turn both probabilities into scores, and find the line through those two points.",
)
PROBLEM = Code(weights_through, __doc__, draw, STATEMENT, MISTAKES, HINTS, points=2, cases=cases)
