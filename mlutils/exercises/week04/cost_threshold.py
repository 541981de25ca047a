"""Derive: the threshold from the costs"""

from ...checking import Derivation, Mistake
from ...formulas.evaluation_steps import cost_threshold
from ..shared.draws import Cases, Rng, between


def cases(rng: Rng) -> Cases:
    return [(between(rng, 1.2, 3), between(rng, 4, 9)) for _ in range(6)]


def steps(c_fp, c_fn):
    top = c_fp
    both = c_fp + c_fn  #: the sum of the prices
    return top / both


MISTAKES = {
    Mistake("costs-swapped", top=lambda c_fn: c_fn):
        "Your threshold rises when a miss gets dearer. A false positive has probability 1 - p.",
    Mistake(
        "odds-for-probability",
        result=(lambda c_fp, c_fn: c_fp / c_fn, lambda c_fp, c_fn: c_fn / c_fp),
    ): "This is the odds at the threshold, for or against. Go on and solve for p.",
    Mistake(
        "costs-subtracted", both=(lambda c_fp, c_fn: c_fn - c_fp, lambda c_fp, c_fn: c_fp - c_fn)
    ): "The prices are subtracted, so equal ones would divide by 0. Check the signs as you solve.",
    Mistake("false-alarm-costs-one", result=lambda c_fn: 1 / (1 + c_fn)):
        "This is right only if a false positive costs 1. Keep `c_fp` in the formula.",
    Mistake("costs-ignored", result=lambda: 0.5):
        "0.5 is right only for equal prices. Weigh each error's probability by its price.",
    Mistake("one-minus-odds", result=lambda c_fp, c_fn: 1 - c_fp / c_fn):
        "This solves (1 - p)·c_fn = c_fp. Each price needs the probability of its own error.",
    Mistake("price-not-distributed", top=lambda: 1):
        "`c_fp` is missing from the numerator. In (1 - p)·c_fp it multiplies both terms.",
    Mistake("half-scaled", both=lambda c_fn: 2 * c_fn):
        "You scale 0.5 by the ratio of the prices. Set the two expected costs equal, and solve.",
}  # fmt: skip

HINTS = (
    "Each decision can be wrong in one way only. Multiply the price of that error by its "
    "probability.",
    "Predicting 1 is wrong if y = 0, which has probability 1 - p. Predicting 0 is wrong with "
    "probability p.",
    "Solve (1 - p)·c_fp = p·c_fn for p.",
)
SYMBOLS = {"c_fp": r"c_\text{FP}", "c_fn": r"c_\text{FN}"}
EXERCISE = Derivation(
    cost_threshold, __doc__, cases, steps, MISTAKES, HINTS, points=2, symbols=SYMBOLS
)
