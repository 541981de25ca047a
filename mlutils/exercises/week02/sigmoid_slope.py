"""Derive: how p changes with the score"""

from ...checking import Derivation, Mistake
from ...formulas.logistic import sigmoid
from ...formulas.logistic_steps import sigmoid_slope
from ..week01.log_odds import cases


def steps(p):
    other = 1 - p
    slope = p * other  #: the sigmoid's slope
    return slope


MISTAKES = {
    Mistake("p-taken-for-z", slope=lambda p: sigmoid_slope(sigmoid(p))):
        "You have the sigmoid's slope in terms of the score, with p standing where z belongs. p is "
        "the sigmoid's output, so it needs no further exponential.",
    Mistake("inner-derivative-lost", result=lambda right: -right):
        "Your slope is negative. The power -1 gives one minus sign, and exp(-z) gives another.",
    Mistake("chain-rule-unfinished", result=lambda p: -(p**2)):
        "You differentiated the outer power only. Multiply by the derivative of 1 + exp(-z).",
    Mistake("square-lost", result=lambda other: other):
        "This is exp(-z) / (1 + exp(-z)). Differentiating a power of -1 gives a power of -2.",
    Mistake("exponential-misread", result=lambda p, right: p * right):
        "You replaced exp(-z) by 1 - p. From p = 1 / (1 + exp(-z)), it is (1 - p) / p.",
    Mistake("sign-in-complement", other=lambda p: 1 + p):
        "One factor of your sigmoid's slope is 1 + p. Both factors are probabilities, and below 1.",
}  # fmt: skip

HINTS = (
    "Write p as (1 + exp(-z)) to the power -1, and use the chain rule.",
    "You should reach exp(-z) / (1 + exp(-z))². Split that into two fractions, "
    "each with the denominator 1 + exp(-z).",
    "One fraction is p. For the other, work out 1 - p as a single fraction.",
)
EXERCISE = Derivation(sigmoid_slope, __doc__, cases, steps, MISTAKES, HINTS, points=2)
