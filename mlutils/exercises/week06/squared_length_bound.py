"""Derive: how large the weights can get"""

from ...checking import Derivation, Mistake
from ...formulas.penalty_steps import squared_length_bound
from ..shared.draws import Cases, Rng
from ..shared.operations import log
from ..shared.penalty import strength


def cases(rng: Rng) -> Cases:
    return [(strength(rng), N) for N in (5, 3, 8, 11)]


def steps(lam, N):
    at_zero = log(2)  #: the cost of w = 0
    constant = lam / (2 * N)  #: the penalty's factor lam / (2N)
    return at_zero / constant


MISTAKES = {
    Mistake("sum-for-mean", at_zero=lambda N, right: N * right):
        "There is a factor N too many. The cost of w = 0 is the mean of the losses, not their sum.",
    Mistake("both-terms-counted", at_zero=lambda right: 2 * right):
        "There is a factor 2 too many. Each example pays only one of the log loss's two terms.",
    Mistake(
        "factor-not-inverted",
        constant=(lambda lam, N: 1 / (2 * N * lam), lambda lam, N: 2 * N * lam),
    ): "`lam` or 2N is on the wrong side of your fraction. Divide by the whole of lam / (2N).",
    Mistake(
        "wrong-cost-at-zero", at_zero=(lambda: 0.5, lambda: 1, lambda: 0, lambda right: -right)
    ): "Your cost of w = 0 is wrong. Every probability is 0.5 there: what is the log loss of 0.5?",
    Mistake("cost-returned", result=lambda at_zero: at_zero):
        "This is the cost of w = 0. Set the penalty equal to it, and solve for the sum of squares.",
    Mistake("divisor-incomplete", constant=(lambda lam, N: lam / N, lambda lam: lam / 2)):
        "Your bound lacks the 2 or the N of the penalty's divisor. The mean loss cancels neither.",
    Mistake(
        "upside-down",
        result=(lambda right: 1 / right, lambda at_zero, constant: at_zero * constant),
    ): "Your bound grows with `lam`. A stronger penalty must give a smaller one.",
}  # fmt: skip

HINTS = (
    "At w = 0 there is no penalty, and every probability is 0.5. What is the mean loss?",
    "Call the sum of squares S. Set lam / (2N) · S equal to that cost, and solve for S.",
)
EXERCISE = Derivation(squared_length_bound, __doc__, cases, steps, MISTAKES, HINTS, points=1)
