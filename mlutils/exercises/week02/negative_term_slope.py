"""Derive: the chain for the (1 - y) term"""

from ...checking import Derivation, Mistake
from ...formulas.logistic_steps import negative_term_slope
from .chain import WRONG_CANCELED, cases, chain


def steps(p, y, x_j):
    first = (1 - y) / (1 - p)  #: the first link
    return chain(first, p, y, x_j)


MISTAKES = {
    Mistake("inner-derivative-lost", first=lambda right: -right):
        "The sign is reversed. There are two minus signs: the one in front of the term, and the "
        "one from differentiating 1 - p.",
    Mistake("label-left-out", first=lambda p: 1 / (1 - p)):
        "The term vanishes for y = 1, and yours does not. Keep its factor (1 - y).",
    Mistake("wrong-factor-canceled", first=lambda p, y: (1 - y) / p): WRONG_CANCELED,
}  # fmt: skip

HINTS = (
    "The second and third links are the same as before. Only the first one changes.",
    "The first link is the part of `loss_slope` that has the factor (1 - y).",
    "This time it is 1 - p that cancels.",
)
EXERCISE = Derivation(
    negative_term_slope, __doc__, cases, steps, MISTAKES, HINTS, points=1, switches=["y"]
)
