"""Derive: the best compromise"""

from ...checking import Derivation, Mistake
from ...formulas.descent_steps import best_rate
from ..shared.draws import Cases, Rng, between


def cases(rng: Rng) -> Cases:
    return [(between(rng, 0.2, 0.9), between(rng, 3, 9)) for _ in range(6)]


def steps(c_low, c_high):
    gentle = c_low
    sharp = c_high
    both = gentle + sharp  #: the sum of the curvatures
    return 2 / both


MISTAKES = {
    Mistake("steep-direction-only", gentle=lambda c_high: c_high):
        "This rate finishes the sharply curved direction in one step. A larger one helps the "
        "gently curved one.",
    Mistake("gentle-direction-only", sharp=(lambda gentle: gentle, lambda: 0)):
        "This rate looks only at the gently curved direction, and can make the sharply curved one "
        "diverge.",
    Mistake("edge-of-stability", gentle=lambda: 0):
        "At this rate the sharply curved direction's factor is -1, so it bounces forever. Go a "
        "little lower.",
    Mistake("factor-two-lost", result=lambda both: 1 / both):
        "This is half the best rate. Each of the two factors brings a 1 to the equation.",
    Mistake(
        "curvatures-subtracted",
        both=(lambda gentle, sharp: sharp - gentle, lambda gentle, sharp: gentle - sharp),
    ):
        "The curvatures are subtracted, so equal ones would give an infinite rate. The minus sign "
        "applies to the whole of the sharply curved direction's factor.",
    Mistake(
        "mean-of-rates",
        result=(
            lambda gentle, sharp: (1 / gentle + 1 / sharp) / 2,
            lambda gentle, sharp: (1 / gentle + 2 / sharp) / 2,
            lambda gentle, sharp: (gentle * sharp) ** (-0.5),
        ),
    ):
        "This is a mean of rates for each direction alone, and the sharply curved one may diverge "
        "at it. Balance the two factors instead.",
    Mistake(
        "sum-of-rates",
        both=(
            lambda gentle, sharp: 1 / (1 / gentle + 1 / sharp),
            lambda gentle, sharp: 2 / (1 / gentle + 1 / sharp),
        ),
    ): "You add a rate for each direction. A fraction cannot be split at a plus in its divisor.",
    Mistake("factors-equal", result=lambda: 0):
        "The factors are equal only at a rate of 0. Make them equal in size and opposite in sign.",
    Mistake("factor-for-rate", result=lambda gentle, right: 1 - right * gentle):
        "This is the factor by which the distances shrink at the best rate. Return the rate.",
    Mistake("condition-number", result=lambda gentle, sharp: sharp / gentle):
        "This ratio says how narrow the valley is. Solve for the rate at which the factors "
        "balance.",
}  # fmt: skip

HINTS = (
    "Write down your `descent_factor` twice, once with each curvature.",
    "At the best rate the gently curved direction's factor is positive, and the sharply curved "
    "one's is negative and just as large. So the two add up to 0.",
    "Solve (1 - rate·c_low) + (1 - rate·c_high) = 0 for the rate.",
)
EXERCISE = Derivation(
    best_rate,
    __doc__,
    cases,
    steps,
    MISTAKES,
    HINTS,
    points=2,
    symbols={"c_low": r"c_\text{low}", "c_high": r"c_\text{high}"},
)
