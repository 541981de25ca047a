"""Derive: the average of a probit curve"""

import numpy as np

from ...checking import Derivation, Mistake
from ...formulas.laplace_steps import averaged_probit_score
from ..shared.draws import Cases, Rng, between, numbers


def cases(rng: Rng) -> Cases:
    for mu in numbers(rng, 6, high=3).tolist():
        yield mu, between(rng, 1.3, 2.4), between(rng, 0.3, 0.6)


def steps(mu, v, c):
    mean = c * mu  #: the mean of c z
    scaled = c**2 * v  #: the variance of c z
    variance = 1 + scaled
    deviation = variance**0.5  #: the standard deviation of θ - c z
    return mean / deviation


MISTAKES = {
    Mistake("variance-ignored", scaled=lambda: 0):
        "This is the curve at the mean, not the mean of the curve. The variance of z adds noise.",
    Mistake(
        "variance-misscaled", scaled=(lambda c, v: c * v, lambda v: v, lambda v: np.pi / 8 * v)
    ):
        "Your variance of c z has the wrong factor. For a general `c`, multiplying z by c "
        "multiplies its standard deviation by c. What does that do to the variance?",
    Mistake("mean-misscaled", mean=(lambda mu: mu, lambda c, right: c * right)):
        "Your mean of c z has the wrong factor. With v = 0 you should get c·mu.",
    Mistake("variances-subtracted", scaled=lambda right: -right):
        "Variances add, even when the variables are subtracted: both are sources of noise.",
    Mistake(
        "deviation-for-variance",
        scaled=(lambda c, v: (c * v) ** 2, lambda c, v: c**2 * v**0.5, lambda c, v: c * v**0.5),
    ): "You square `v`, or take its root. It is a variance already, and variances are what add.",
    Mistake("deviations-added", deviation=lambda scaled: 1 + scaled**0.5):
        "You add the two standard deviations. It is the variances that add.",
    Mistake("threshold-noise-wrong", variance=(lambda scaled: scaled, lambda c, v: c**2 + v)):
        "The threshold's own variance is 1, and c scales z alone. With v = 0 you should get c·mu.",
    Mistake("sign-reversed", mean=lambda right: -right):
        "The sign is reversed. θ - c z has the mean -c·mu, and the third fact has a minus too.",
    Mistake("square-root-lost", deviation=lambda variance: variance):
        "You divide by the variance of θ - c z. Divide by its standard deviation.",
}  # fmt: skip

HINTS = (
    "You want the probability that θ - c z is at most 0. Find its mean and its variance.",
    "Its mean is -c·mu. Its variance is that of θ plus that of c z.",
    "A Gaussian is at most 0 with the probability Φ(-mean / standard deviation).",
)
EXERCISE = Derivation(averaged_probit_score, __doc__, cases, steps, MISTAKES, HINTS, points=2)
