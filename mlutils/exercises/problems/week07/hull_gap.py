"""Derive: a line between two hulls"""

import numpy as np

from ....checking import Mistake
from ....checking.problems import Code
from ...shared.draws import between


def draw(rng):
    return {"percent": int(rng.choice(np.r_[10:45, 56:91]))}


STATEMENT = r"""
Put the boundary <<percent>>% of the way from $\mathbf{a}$ to $\mathbf{b}$.
"""


def cases(rng):
    """No u is above g h, as for real vectors."""
    return [(between(rng, 1.5, 4), between(rng, 1.5, 4), between(rng, 1.1, 2)) for _ in range(6)]


def hull_gap(g, h, u, *, percent):
    slope = 2 * u  #: the slope of the squared distance
    curvature = 2 * h**2  #: its second derivative
    share = percent / 100
    size = g**2  #: the change of the score from a to b
    return slope, curvature, (1 - share) * size, -share * size


MISTAKES = {
    Mistake("cross-term-once", slope=lambda u: u): "The mixed term of a squared sum occurs twice.",
    Mistake("distance-for-score", size=lambda g: g):
        "Your bounds are distances. The normal has the length g, so a score is g times a distance.",
    Mistake("ends-swapped", share=lambda right: 1 - right):
        "You measure the boundary's place from b. It is measured from a.",
    Mistake("coefficient-for-curvature", curvature=lambda h: h**2):
        "Your second result is the coefficient of s². Differentiating twice doubles it.",
}  # fmt: skip

HINTS = (
    "The squared distance is the product of d + s (x - b) with itself. Multiply it out.",
    "At s = 0 the distance is at its least, so the slope cannot be negative. And z(x) = z(b) + u.",
)
PROBLEM = Code(hull_gap, __doc__, draw, STATEMENT, MISTAKES, HINTS, points=3, cases=cases)
