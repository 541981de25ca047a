"""Derive: priors, when one is known"""

import numpy as np

from ....checking import Mistake
from ....checking.problems import Derive


def draw(rng):
    return {"known": int(rng.integers(5, 45)) / 100}


STATEMENT = r"The census says that $\pi_0 = <<known>>$."


def cases(rng):
    for _ in range(6):
        counts = rng.choice(np.arange(3, 40), 3, replace=False).tolist()
        yield counts[1], counts[0], sum(counts)


def prior_after_census(N_k, N_0, N, *, known):
    left = 1 - known  #: the probability left for the other classes
    others = N - N_0  #: the number of examples in the other classes
    return left * N_k / others


MISTAKES = {
    Mistake("census-ignored", result=lambda N_k, N: N_k / N):
        "This is the estimate when all priors are free. Beside the census's value, these would not "
        "add up to 1.",
    Mistake("class-zero-counted", others=lambda N: N):
        "Your priors add up to less than 1. The examples of class 0 say nothing about how the "
        "others divide the rest.",
    Mistake("whole-probability-shared", left=lambda: 1):
        "Your priors add up to 1 without class 0, which has its share too.",
}  # fmt: skip
HINTS = (
    "Write the log likelihood as a sum over classes. The densities' terms contain no prior.",
    "Move a little probability between two free classes. At the maximum, that gains nothing.",
)
PROBLEM = Derive(
    prior_after_census, __doc__, draw, STATEMENT, MISTAKES, HINTS, points=2, cases=cases
)
