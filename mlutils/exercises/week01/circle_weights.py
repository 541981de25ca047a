"""Weights for any circle"""

import numpy as np

from ...checking import Exercise, Mistake
from ...checking.values import unit_length
from ...formulas.logistic import circle_weights
from ..shared.draws import Cases, Rng, scalars
from ..shared.operations import square


def cases(rng: Rng) -> Cases:
    yield 3.0, 5.0, 4.0
    for a, b, r in scalars(rng, 3):
        yield a, b, abs(r)


def steps(a, b, r):
    center = a**2 + b**2  #: the part of the bias with `a` and `b`
    radius = square(r)  #: the term r² in the bias
    linear = -2 * np.array([a, b])  #: the weights on x1 and x2
    return np.array([center - radius, *linear, 1, 1])


MISTAKES = {
    Mistake("class-1-inside", result=lambda right: -right):
        "Class 1 is inside your circle. The score must be positive far away.",
    Mistake("not-squared"): "The bias needs r², not r: the score compares squared distances.",
    Mistake("radius-added", radius=lambda right: -right):
        "r² is added to the bias, so no score is negative. Inside the circle they should be.",
    Mistake("center-not-in-bias", center=lambda: 0):
        "The bias has no a or b in it. Multiplying out the squares gives constants too.",
    Mistake("cross-terms-lost", linear=lambda: (0, 0)):
        "The weights on x1 and x2 are 0. (x1 - a)² is not x1² + a²: it has a middle term.",
    Mistake("weights-interleaved", result=lambda right: right[[0, 1, 3, 2, 4]]):
        "Your order is 1, x1, x1², x2, x2². `add_squares` has both features before both squares.",
    Mistake("center-mirrored", linear=lambda right: -right):
        "Your circle is centered at (-a, -b). Check the sign of the middle term of (x1 - a)².",
}  # fmt: skip

HINTS = (
    "A point is outside the circle when (x1 - a)² + (x2 - b)² - r² is positive. "
    "Make that your score.",
    "Multiply out both squares, and collect the terms by 1, x1, x2, x1² and x2².",
    "(x1 - a)² = x1² - 2·a·x1 + a². Everything without an x goes into the bias.",
)
EXERCISE = Exercise(
    circle_weights, __doc__, cases, steps, MISTAKES, HINTS, points=2, canonical=unit_length
)
