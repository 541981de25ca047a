"""Derive: one variance for two instruments"""

import numpy as np

from ....checking import Mistake
from ....checking.problems import Derive
from ...shared.draws import between


def draw(rng):
    return {"times": int(rng.integers(2, 20))}


STATEMENT = "Class 0 has the variance $v$, and class 1 has the variance $<<times>>\\,v$."


def cases(rng):
    for _ in range(6):
        counts = rng.choice(np.arange(3, 30), 2, replace=False).tolist()
        yield *counts, between(rng, 0.3, 0.9), between(rng, 2, 9)


def tied_variance(N_0, N_1, S_0, S_1, *, times):
    rescaled = S_1 / times  #: the spread of class 1 on the scale of class 0
    squares = N_0 * S_0 + N_1 * rescaled  #: the sum of the rescaled squares
    count = N_0 + N_1  #: the number of examples
    return squares / count


MISTAKES = {
    Mistake("ratio-ignored", rescaled=lambda S_1: S_1):
        "This is the estimate for equal variances. Class 1 is expected to spread more.",
    Mistake("ratio-reversed", rescaled=lambda S_1, times: S_1 * times):
        "You make the spread of class 1 larger still. In its exponent, the variance divides.",
    Mistake("classes-count-alike", result=lambda S_0, rescaled: (S_0 + rescaled) / 2):
        "You average the two classes equally. Each example adds a term, so a larger class counts "
        "more.",
    Mistake(
        "spreads-then-divided",
        result=lambda N_0, N_1, S_0, S_1, times: (N_0 * S_0 + N_1 * S_1) / (N_0 + times * N_1),
    ):
        "This matches the total of the squares, but does not maximize the likelihood. There, each "
        "square is divided by the variance of its own class.",
}  # fmt: skip
HINTS = (
    "Add up the logarithms of the bells. The squares of class k add up to N_k times S_k.",
    "v stands in the exponents, and in the factors in front. Differentiate both.",
)
PROBLEM = Derive(tied_variance, __doc__, draw, STATEMENT, MISTAKES, HINTS, points=2, cases=cases)
