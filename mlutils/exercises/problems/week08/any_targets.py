"""Derive: least squares with any two targets"""

import numpy as np

from ....checking import Mistake
from ....checking.problems import Code
from ...shared.draws import between, numbers


def draw(rng):
    return {"high": int(rng.integers(2, 10)), "low": -int(rng.integers(2, 10))}


STATEMENT = "The target is $<<high>>$ for class 1, and $<<low>>$ for class 0."


def cases(rng):
    for _ in range(6):
        N0, N1 = rng.choice(np.arange(3, 12), 2, replace=False).tolist()
        yield N0, N1, numbers(rng, 1)[0], between(rng, 0.2, 0.9)


def any_targets(N0, N1, m, q, *, high, low):
    mean_target = (N1 * high + N0 * low) / (N0 + N1)  #: the mean target
    weight = N0 * N1 / (N0 + N1)
    k = (high - low) * weight  #: the factor k
    between_part = weight * q  #: the term from the between-class scatter
    return mean_target - m, k, k / (1 + between_part)


MISTAKES = {
    Mistake("targets-add-to-zero", mean_target=lambda: 0):
        "Your bias is the lesson's. Its targets added up to zero, and these do not.",
    Mistake("classes-averaged", mean_target=lambda high, low: (high + low) / 2):
        "You average the two targets as if the classes were of equal size.",
    Mistake("lessons-targets", k=lambda N0, N1: N0 + N1):
        "The factor N belongs to the lesson's targets. Work out the sum again with yours.",
    Mistake("total-for-within", between_part=lambda: 0):
        "Your last two factors are equal. The total scatter has a between-class part too.",
}  # fmt: skip

HINTS = (
    "Follow section 8.4. The sum of r (x - μ) over one class is its size times r (μₖ - μ).",
    "Write the total scatter as its two parts, and put in v. Every term is then a multiple of d.",
)
PROBLEM = Code(any_targets, __doc__, draw, STATEMENT, MISTAKES, HINTS, points=3, cases=cases)
