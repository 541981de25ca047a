"""Two ways to match a probit to a sigmoid"""

import numpy as np

from ....checking import Mistake
from ....checking.problems import ByHand


def draw(rng):
    return {"base": int(rng.integers(4, 21))}


STATEMENT = r"$$g(z) = \frac{1}{1 + <<base>>^{-z}}$$"


def matching_stretches(*, base):
    steepness = np.log(base)
    peak = 1 / np.sqrt(2 * np.pi)
    deviation = np.pi / np.sqrt(3) / steepness
    return steepness / 4 / peak, 1 / deviation


MISTAKES = {
    Mistake("base-ignored", steepness=lambda: 1):
        "These are the values for the plain sigmoid. Write your power with the base e first.",
    Mistake("squares-returned", result=lambda right: np.square(right)):
        "These are the values of c². Return c.",
    Mistake("density-unnormalized", peak=lambda: 1):
        "The slope of Φ at 0 is not 1. It is the height of the Gaussian density there.",
    Mistake("stretch-inverted", deviation=lambda right: 1 / right):
        "Your second number is the threshold's standard deviation. A larger c makes the curve "
        "steeper, and so the threshold less spread out.",
}  # fmt: skip

HINTS = (
    "g(z) is σ(k z) for some k. By the chain rule, its slope is k times the sigmoid's.",
    "Φ(c z) is the chance that θ / c is at most z, for a θ of variance 1. Read σ(k z) likewise.",
)
PROBLEM = ByHand(matching_stretches, __doc__, draw, STATEMENT, MISTAKES, HINTS, points=2)
