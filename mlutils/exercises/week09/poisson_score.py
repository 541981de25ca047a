"""Derive: the score of a count"""

from math import lgamma

import numpy as np

from ...checking import Derivation, Mistake
from ...formulas.generative_steps import poisson_score
from ..shared.draws import Cases, Rng, between
from ..shared.messages import common
from ..shared.operations import log


def cases(rng: Rng) -> Cases:
    for x in (2, 3, 6, 5, 1, 4):
        yield x, *rng.permutation([between(rng, 1.2, 2.5), between(rng, 3, 6)]).tolist()


def steps(x, r0, r1):
    weight = log(r1 / r0)  #: the factor of `x`
    count = x * weight  #: the term with `x`
    bias = r0 - r1  #: the term without `x`
    return count + bias


MISTAKES = {
    Mistake("exponential-dropped", bias=lambda: 0):
        "The factors exp(-r) are missing. They differ between the classes, so they do not cancel.",
    **common("ratio-of-logs", weight=lambda r0, r1: np.log(r1) / np.log(r0)),
    Mistake("rates-subtracted", weight=(lambda r0, r1: r1 - r0, lambda r0, r1: np.log(r1 - r0))):
        "In the factor of x you subtract the rates. It is their logarithms that are subtracted.",
    Mistake("bracket-lost", bias=lambda r0, r1: -r0 - r1):
        "Both rates are subtracted. Class 0's term -r0 is itself subtracted, which turns its sign.",
    Mistake("base-and-exponent-swapped", count=lambda x, r0, r1: (r1 - r0) * np.log(x)):
        "You have r ln x. In r to the power x, it is the exponent x that comes down.",
    Mistake("exponential-kept", bias=lambda r0, r1: np.exp(-r1) - np.exp(-r0)):
        "The factors exp(-r) are added as they are. The logarithm undoes the exponential.",
    Mistake(
        "factorial-kept",
        bias=(lambda x, right: right - lgamma(x + 1), lambda x, right: right - 2 * lgamma(x + 1)),
    ): "ln x! is left over. Both classes have it, and class 0's is subtracted, so it cancels.",
    **common("classes-swapped", result=lambda right: -right),
    Mistake("exponential-sign", bias=lambda right: -right):
        "The term without x has the wrong sign. A count of 0 should favor the lower rate.",
}  # fmt: skip

HINTS = (
    "Take the logarithm of the Poisson probability. Its three factors become three terms.",
    "The logarithm of r to the power x is x ln r, and that of exp(-r) is -r.",
    "Subtract class 0 from class 1. The term with x! is the same in both.",
)
EXERCISE = Derivation(poisson_score, __doc__, cases, steps, MISTAKES, HINTS, points=1)
