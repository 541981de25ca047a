"""Derive: the slope of the penalty"""

from ...checking import Derivation, Mistake
from ...formulas.penalty_steps import penalty_slope
from ..shared.draws import Cases, Rng, numbers
from ..shared.penalty import per_example, strength


def cases(rng: Rng) -> Cases:
    return [(float(numbers(rng, high=1.9)), strength(rng), N) for N in (5, 3, 8, 11)]


def steps(w_j, lam, N):
    constant = per_example(lam, N) / 2  #: the constant in front of the penalty's sum
    inner = 2 * w_j  #: the slope of w_j²
    return constant * inner


MISTAKES = {
    Mistake("power-kept", inner=(lambda w_j: w_j**2, lambda w_j: 2 * w_j**2)):
        "The penalty's slope still has w_j² in it. Differentiating lowers the power by one.",
    Mistake("weight-lost", inner=(lambda w_j: 0 * w_j + 2, lambda w_j: 0 * w_j + 1)):
        "The penalty's slope does not depend on the weight. What is the derivative of w_j²?",
    Mistake("sum-kept", result=lambda w_j: sum(w_j)):
        "`w_j` is one weight, not a list. No sum is left: the other weights have slope 0.",
    Mistake("penalty-subtracted"):
        "The sign is reversed. The minus belongs to the descent step, not to the penalty's slope.",
    Mistake("constants-lost", constant=lambda: 1):
        "The penalty's slope is that of w_j² alone. The constant in front of the sum stays in it.",
}  # fmt: skip

HINTS = (
    "Write the sum out: w_1² + w_2² + ... How many of its terms change when w_j does?",
    "Only one. The factor in front of the sum is a constant, and stays.",
)
EXERCISE = Derivation(penalty_slope, __doc__, cases, steps, MISTAKES, HINTS, points=1)
