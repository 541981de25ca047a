"""Derive: the Occam factor of a Gaussian prior"""

import numpy as np

from ....checking import Mistake
from ....checking.problems import Derive
from ...shared.draws import between


def draw(rng):
    return {"count": int(rng.integers(3, 10)), "spread": int(rng.integers(3, 8))}


STATEMENT = (
    "There are <<count>> weights, and the prior's standard deviation is <<spread>> for each."
)


def cases(rng):
    return [(between(rng, 1.5, 9), between(rng, 2, 40)) for _ in range(6)]


def log_occam_factor(d, det_A, *, count, spread):
    variance = spread**2
    exponent = -(d**2) / (2 * variance)  #: the exponent of the prior
    constant = -count / 2 * np.log(2 * np.pi * variance)  #: the logarithm of the prior's constant
    two_pi = count / 2 * np.log(2 * np.pi)
    volume = -np.log(det_A) / 2  #: the determinant's term
    return exponent + constant + two_pi + volume


MISTAKES = {
    Mistake("precision-for-covariance", volume=lambda right: -right):
        "Your factor grows with det A. But A is a precision: the larger it is, the less of the "
        "prior survives.",
    Mistake("prior-unnormalized", constant=lambda: 0):
        "The prior's constant is missing. It does not move the peak, but it is what makes a wide "
        "prior pay.",
    Mistake("two-pi-lost", two_pi=lambda: 0):
        "A power of 2π is left over. The prior has one, and so has the Gaussian integral.",
    Mistake("deviation-for-variance", variance=lambda spread: spread):
        "You use the prior's standard deviation where its variance belongs.",
}  # fmt: skip

HINTS = (
    "Z is the height of the joint's peak times a width. Divide by the likelihood at the peak.",
    "The prior is a product with one Gaussian density for each weight, each with its constant.",
)
PROBLEM = Derive(
    log_occam_factor,
    __doc__,
    draw,
    STATEMENT,
    MISTAKES,
    HINTS,
    points=2,
    cases=cases,
    options={"symbols": {"det_A": r"\det\mathbf{A}"}},
)
