"""Derive: the slope of the criterion"""

from ...checking import Derivation, Mistake
from ...formulas.discriminant_steps import criterion_slope
from ..shared.draws import Cases, Rng, between, scalars


def cases(rng: Rng) -> Cases:
    return [(gap, between(rng, 2.1, 4), d, u) for gap, d, u in scalars(rng, 3)]


def steps(gap, scatter, d_j, u_j):
    top = gap**2
    top_slope = 2 * gap * d_j  #: the slope of gap²
    bottom_slope = 2 * u_j  #: the slope of the scatter
    first = top_slope * scatter  #: the term with `d_j`
    second = top * bottom_slope  #: the term with `u_j`
    denominator = scatter**2  #: the quotient rule's denominator
    return (first - second) / denominator


MISTAKES = {
    Mistake("scatter-held-constant", second=lambda: 0):
        "The scatter is not a constant: it changes with v.",
    Mistake("quotient-rule-reversed", result=lambda right: -right):
        "The two terms of the quotient rule have changed places, which reverses the sign.",
    Mistake("denominator-not-squared", denominator=(lambda scatter: scatter, lambda: 1)):
        "The quotient rule divides by the square of the denominator, here that of the scatter.",
    Mistake("slopes-divided", result=lambda top_slope, bottom_slope: top_slope / bottom_slope):
        "You divide the slope of the top by the slope of the bottom. A quotient has its own rule.",
    Mistake("chain-rule-unfinished", top_slope=(lambda gap: 2 * gap, lambda d_j: d_j)):
        "Your slope of gap² has only one link. It needs both the square's slope and the gap's own.",
    Mistake(
        "gap-not-squared", top=lambda gap: gap, top_slope=(lambda d_j: d_j, lambda right: right)
    ): "You take the top of the quotient to be the gap. It is the square of the gap.",
    Mistake("product-rule", result=lambda first, second: first + second):
        "This is the slope of gap² times the scatter. The criterion is a quotient.",
    Mistake("gap-held-constant", first=lambda: 0): "The gap is not a constant: it changes with v.",
    Mistake("terms-added", second=lambda right: -right):
        "The term with `u_j` has the wrong sign. More scatter should lower the criterion.",
}  # fmt: skip

HINTS = (
    "Use the quotient rule, with gap² on top and the scatter below.",
    "By the chain rule, the top has the slope 2·gap times the slope of the gap.",
    "The top's slope is 2·gap·d_j, and the bottom's is 2·u_j.",
)
SYMBOLS = {"gap": r"\text{gap}", "scatter": r"\text{scatter}"}
EXERCISE = Derivation(
    criterion_slope, __doc__, cases, steps, MISTAKES, HINTS, points=2, symbols=SYMBOLS
)
