"""Laplace's approximation by hand"""

import numpy as np

from ....checking import Mistake
from ....checking.problems import ByHand


def draw(rng):
    return {"faults": int(rng.integers(3, 13)), "years": int(rng.integers(2, 8))}


STATEMENT = (
    r"There were <<faults>> faults in <<years>> years: $f(r) = r^{<<faults>>} e^{-<<years>> r}$."
)


def rate_evidence(*, faults, years):
    peak = faults / years
    height = peak**faults * np.exp(-faults)
    precision = faults / peak**2
    variance = 1 / precision
    width = np.sqrt(2 * np.pi * variance)
    return peak, variance, np.log(height * width)


MISTAKES = {
    Mistake("precision-for-variance", variance=lambda precision: precision):
        "Your variance is the curvature itself. A sharper peak has a smaller variance.",
    Mistake("curvature-of-f", precision=lambda right, height: right * height):
        "You take the curvature of f. It is ln f that a Gaussian makes a parabola (section 12.2).",
    Mistake("height-alone", width=lambda: 1):
        "Your ln Z is the logarithm of the peak's height. An area needs a width too.",
    Mistake("two-pi-lost", width=lambda variance: np.sqrt(variance)):
        "Your width is one standard deviation. What is the area under exp(-t² / 2)?",
}  # fmt: skip

HINTS = (
    "Take the logarithm first. Its slope gives the peak, and its second derivative the precision.",
    "The area under a Gaussian bump is its height times a width (section 12.4, with M = 1).",
)
PROBLEM = ByHand(rate_evidence, __doc__, draw, STATEMENT, MISTAKES, HINTS, points=2)
