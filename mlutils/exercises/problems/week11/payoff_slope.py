"""Derive: the slope of an expected payoff"""

from ....checking import Mistake
from ....checking.problems import Derive
from ...shared.draws import between, probabilities


def draw(rng):
    return {"temperature": int(rng.integers(2, 20))}


STATEMENT = "The temperature is $T = <<temperature>>$."


def cases(rng):
    return [(p, between(rng, 1, 4), between(rng, 5, 9)) for p in probabilities(rng)]


def payoff_slope(p_j, c_j, C, *, temperature):
    own = p_j * c_j  #: the term from the top of the softmax
    rivals = p_j * C  #: the term from the bottom of the softmax
    inner = 1 / temperature  #: the inner derivative
    return (own - rivals) * inner


MISTAKES = {
    Mistake("other-classes-fixed", rivals=lambda p_j, c_j: p_j**2 * c_j):
        "You let only this class's probability move. Its score is in the denominator of all the "
        "others.",
    Mistake("denominator-fixed", rivals=lambda: 0):
        "You treat the softmax's denominator as a constant. If all payoffs are equal, the slope "
        "must be 0.",
    Mistake("temperature-left-out", inner=lambda: 1):
        "This is the slope at a temperature of 1. The chain has one more link.",
}  # fmt: skip
HINTS = (
    "Use the quotient rule on one probability, first for k = j and then for any other k.",
    "Multiply each slope by its payoff, and add them up. One part of that sum is C itself.",
)
PROBLEM = Derive(payoff_slope, __doc__, draw, STATEMENT, MISTAKES, HINTS, points=2, cases=cases)
