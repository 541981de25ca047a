"""Derive: any likelihood short of 1"""

import numpy as np

from ....checking import Mistake
from ....checking.problems import Derive
from ...shared.draws import between


def draw(rng):
    return {"level": int(rng.integers(60, 96)) / 100}


STATEMENT = "The likelihood must reach <<level>>."


def cases(rng):
    return [(n, between(rng, 0.15, 0.8)) for n in (2, 3, 5, 8, 20, 50)]


def scale_for_likelihood(N, m, *, level):
    each = level ** (1 / N)  #: the probability that each label needs
    score = np.log(each / (1 - each))  #: the score that each example needs
    return score / m


MISTAKES = {
    Mistake("one-example-only", each=lambda level: level):
        "This gives each label that probability. The likelihood is the product over all N, which "
        "is smaller.",
    Mistake("shortfall-shared", each=lambda level, N: 1 - (1 - level) / N):
        "You divide the shortfall from 1 among the examples. That is enough, but not the smallest "
        "scale: probabilities multiply.",
    Mistake("power-for-root", each=lambda level, N: level**N):
        "You raise the goal to the power N. It is the product of N equal factors that must reach "
        "it.",
    Mistake("margin-multiplies", result=lambda score, m: score * m):
        "Your scale shrinks with m. Examples closer to the boundary need a larger one.",
}  # fmt: skip
HINTS = (
    "In the worst case, every example has a score of size exactly m. What is the likelihood then?",
    "Take the N-th root, and undo the sigmoid as in section 1.4.",
)
PROBLEM = Derive(
    scale_for_likelihood, __doc__, draw, STATEMENT, MISTAKES, HINTS, points=2, cases=cases
)
