"""The cdf from another integral"""

import numpy as np

from ....checking import Mistake
from ....checking.problems import ByHand


def draw(rng):
    return {"c": int(rng.integers(2, 30))}


STATEMENT = r"$$E(a) = \int_0^a e^{-<<c>>\, t^2}\, dt$$"


def cdf_from_area(*, c):
    stretch = np.sqrt(2 * c)
    height = 1 / np.sqrt(2 * np.pi)
    factor = height * stretch
    return 0.5, factor, 1 / stretch


MISTAKES = {
    Mistake("differential-forgotten", factor=lambda height: height):
        "Your B is the height of the bell alone. A substitution changes the differential too.",
    Mistake("limit-stretched", result=lambda factor, stretch: (0.5, factor, stretch)):
        "Your C is upside down. When θ reaches z, how far has t got?",
    Mistake("half-forgotten", stretch=lambda c: np.sqrt(c)):
        "You have matched the exponent to -θ², but that of the bell is -θ²/2.",
    Mistake("left-half-missing", result=lambda right: (0, *right[1:])):
        "Your cdf is 0 at a score of 0. E starts at 0, but the cdf starts at minus infinity.",
    Mistake("density-not-normalized", height=lambda: 1):
        "Your B lacks the factor in front of the bell, which makes its area 1.",
}  # fmt: skip
HINTS = (
    "Split the area under the bell at 0. Symmetry gives you the left part.",
    "Substitute θ = kt, with the k that makes the exponents agree. Change the limit and dθ too.",
)
PROBLEM = ByHand(cdf_from_area, __doc__, draw, STATEMENT, MISTAKES, HINTS, points=2)
