"""Derive: the widest gap, with a Lagrange multiplier"""

import numpy as np

from ....checking import Mistake
from ....checking.problems import Code
from ...shared.draws import between, numbers


def draw(rng):
    return {"size": int(rng.integers(2, 20))}


STATEMENT = "The length is held at $r = <<size>>$."


def cases(rng):
    return [(numbers(rng, 1)[0], between(rng, 0.2, 0.8), between(rng, 2, 5)) for _ in range(6)]


def widest_gap(d_j, m, length, *, size):
    from_square = 2
    v_j = d_j / (from_square * m)  #: the entry of v
    radius = size
    multiplier = length / (from_square * radius)  #: the multiplier
    return v_j, multiplier, radius * length


MISTAKES = {
    Mistake("two-lost", from_square=lambda: 1):
        "The slope of the squared length with respect to an entry is twice that entry.",
    Mistake("length-not-squared", radius=lambda size: np.sqrt(size)):
        "You set the squared length equal to r. It is the length that equals r.",
    Mistake("narrowest-gap", radius=lambda size: -size):
        "This is the other solution, at which v points away from class 1 and the gap is lowest.",
}  # fmt: skip

HINTS = (
    "Write L as a sum over the entries of v. Only two of its terms hold the entry j.",
    "Your first result makes v a multiple of d. Take the length of both sides.",
)
PROBLEM = Code(widest_gap, __doc__, draw, STATEMENT, MISTAKES, HINTS, points=2, cases=cases)
