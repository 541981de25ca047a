"""The average of a probit, by calculus"""

import numpy as np

from ....checking import Mistake
from ....checking.problems import ByHand
from ...shared.draws import numbers


def draw(rng):
    s = int(rng.integers(3, 10)) / 10
    return {"c": int(rng.integers(2, 5)), "mu": numbers(rng, 1, high=0.9)[0], "s": s}


STATEMENT = r"Take $c = <<c>>$, $\mu = <<mu>>$ and $s = <<s>>$."


def completed_square(*, c, mu, s):
    stretch = c**2
    A = 1 + stretch * s**2
    center = -stretch * mu * s / A
    rest = stretch * mu**2 - A * center**2
    inner = c
    area = np.sqrt(2 * np.pi / A)
    return A, center, rest, inner / (2 * np.pi) * np.exp(-rest / 2) * area


MISTAKES = {
    Mistake("one-density", A=lambda stretch, s: stretch * s**2):
        "Your exponent has only the density that comes from Φ. The density of t adds t² to it.",
    Mistake("stretch-not-squared", stretch=lambda c: c):
        "The density squares its whole argument, c included.",
    Mistake("center-reversed", center=lambda right: -right):
        "Your t0 has the wrong sign. The square is (t - t0)², so its mixed term is -2 t t0.",
    Mistake("square-not-paid-for", rest=lambda stretch, mu: stretch * mu**2):
        "Completing the square adds A t0², which R must take away again.",
    Mistake("inner-derivative-lost", inner=lambda: 1):
        "Your slope lacks a factor from the chain rule. How fast does the argument of Φ move with "
        "μ?",
    Mistake("standard-area", area=lambda: np.sqrt(2 * np.pi)):
        "You give the bump in t the area of a standard one. Its width depends on A.",
}  # fmt: skip

HINTS = (
    "The derivative of Φ is the Gaussian density. Multiply two densities, and their exponents add.",
    "Expand both forms of the exponent, and compare the terms with t², with t, and without t.",
)
PROBLEM = ByHand(completed_square, __doc__, draw, STATEMENT, MISTAKES, HINTS, points=3)
