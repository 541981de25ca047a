"""Derive: the best compromise"""

from ...checking import Derivation, Mistake
from ...formulas.descent_steps import best_rate
from ..shared.draws import Cases, Rng, between


def cases(rng: Rng) -> Cases:
    return [(between(rng, 0.2, 0.9), between(rng, 3, 9)) for _ in range(6)]


def steps(c_low, c_high):
    low = c_low
    high = c_high
    both = low + high  #: the sum of the curvatures
    return 2 / both


MISTAKES = {
    Mistake("steep-direction-only", low=lambda c_high: c_high):
        "This rate is best for the sharply curved direction alone. A larger one helps the other.",
    Mistake("gentle-direction-only", high=(lambda low: low, lambda: 0)):
        "This rate suits only the gently curved direction, and can make the other diverge.",
    Mistake("edge-of-stability", low=lambda: 0):
        "At this rate the sharply curved direction's factor is -1: it bounces forever. Go lower.",
    Mistake(
        "curvatures-subtracted", both=(lambda low, high: high - low, lambda low, high: low - high)
    ): "The curvatures are subtracted, so equal ones would divide by 0. Check the signs.",
    Mistake(
        "mean-of-rates",
        result=(
            lambda low, high: (1 / low + 1 / high) / 2,
            lambda low, high: (1 / low + 2 / high) / 2,
            lambda low, high: (low * high) ** (-0.5),
        ),
    ): "You average the two directions' own rates, which can diverge. Balance the two factors.",
    Mistake(
        "sum-of-rates",
        result=(lambda low, high: 1 / low + 1 / high, lambda low, high: 2 / low + 2 / high),
    ): "You add a rate for each direction. A fraction cannot be split at a plus in its divisor.",
    Mistake("factor-two-lost", result=lambda both: 1 / both):
        "This is half the best rate. Each of the two factors brings a 1 to the equation.",
    Mistake("factors-equal", result=lambda: 0):
        "The factors are equal only at a rate of 0. Make them equal in size and opposite in sign.",
    Mistake("factor-for-rate", result=lambda low, right: 1 - right * low):
        "This is the factor by which the distances shrink at the best rate. Return the rate.",
    Mistake("condition-number", result=lambda low, high: high / low):
        "This ratio says how narrow the valley is. Solve for the rate that balances the factors.",
}  # fmt: skip

HINTS = (
    "Write down your `descent_factor` twice, once with each curvature.",
    "At the best rate the gently curved direction's factor is positive, and the sharply curved "
    "one's is negative and just as large. So the two add up to 0.",
    "Solve (1 - rate·c_low) + (1 - rate·c_high) = 0 for the rate.",
)
SYMBOLS = {"c_low": r"c_\text{low}", "c_high": r"c_\text{high}"}
EXERCISE = Derivation(best_rate, __doc__, cases, steps, MISTAKES, HINTS, points=2, symbols=SYMBOLS)
