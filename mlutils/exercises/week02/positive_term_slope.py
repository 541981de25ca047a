"""Derive: the chain for the y term"""

from ...checking import Derivation, Mistake
from ...formulas.logistic_steps import positive_term_slope
from .chain import WRONG_CANCELED, cases, chain


def steps(p, y, x_j):
    first = -y / p  #: the first link
    return chain(first, p, y, x_j)


MISTAKES = {
    Mistake("minus-lost", first=lambda right: -right):
        "The sign is reversed. The term is -y ln p, and its minus sign stays to the end.",
    Mistake("label-left-out", first=lambda p: -1 / p):
        "The term vanishes for y = 0, and yours does not. Keep its factor y.",
    Mistake("wrong-factor-canceled", first=lambda p, y: -y / (1 - p)): WRONG_CANCELED,
}  # fmt: skip

HINTS = (
    "Multiply three links: the term's slope in p, then dp/dz, then dz/dw_j.",
    "The first link is the part of `loss_slope` that has the factor y. The last is x_j.",
    "The first link divides by p, and the second has p as a factor.",
)
EXERCISE = Derivation(
    positive_term_slope, __doc__, cases, steps, MISTAKES, HINTS, points=1, switches=["y"]
)
