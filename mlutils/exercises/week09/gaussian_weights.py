"""From Gaussians to weights"""

import numpy as np

from ...checking import Exercise, Mistake
from ...formulas.generative import gaussian_weights
from ..shared.draws import Cases, Rng, numbers
from ..shared.logarithms import log_prior
from ..shared.operations import inverse
from ..shared.quadratic import quadratic_forms
from .draws import tilted_covariance, unequal_priors


def cases(rng: Rng) -> Cases:
    for d, k in ((1, 2), (3, 2), (2, 4), (4, 3)):
        yield unequal_priors(rng, k), numbers(rng, k, d, high=3), tilted_covariance(rng, d)


def steps(priors, means, covariance):
    precision = inverse(covariance)  #: the inverse covariance
    V = precision @ means.T  #: the feature weights
    between = precision
    distance = -quadratic_forms(means, between, means @ between) / 2  #: the biases' quadratic term
    prior = log_prior(priors)  #: the priors' part of the biases
    biases = prior + distance  #: the biases
    return np.vstack([biases, V])


MISTAKES = {
    Mistake("prior-log-odds", prior=lambda priors: np.log(priors / (1 - priors))):
        "The biases have log-odds. A class's own score has only the logarithm of its own prior.",
    Mistake("bias-without-inverse", between=lambda covariance: covariance):
        "In the biases, the covariance stands between the copies of the mean. Use its inverse.",
    Mistake("means-for-weights", V=lambda means: means.T):
        "Your feature weights are the means themselves. They need the inverse covariance.",
    Mistake(
        "constants-kept",
        biases=(
            lambda covariance, right: right - np.linalg.slogdet(covariance)[1] / 2,
            lambda covariance, right: right - np.linalg.slogdet(2 * np.pi * covariance)[1] / 2,
        ),
    ): "The biases keep terms that all classes share, such as the determinant's. Drop them.",
    Mistake("bias-last", result=lambda biases, V: np.vstack([V, biases])):
        "The biases are in the last row. They go first, to meet the column of ones.",
    Mistake("every-pair-of-rows"):
        "Each bias has the other classes' means mixed in. Each needs only its own: of a (K, K) "
        "product, only the diagonal pairs a mean with itself.",
    Mistake("no-bias-row", result=lambda V: V): "The first row, of biases, is missing.",
    Mistake("means-not-charged", distance=(lambda: 0, lambda right: -right)):
        "The biases do not subtract the quadratic term, so a class gains just by lying far from 0.",
}  # fmt: skip

HINTS = (
    "Work on one class at a time: its D feature weights first, and then its bias.",
    "`np.linalg.solve(covariance, means[k])` gives the feature weights of class k. The "
    "bias reuses them, in a dot product with the same mean.",
    "Start from `W = np.zeros((D + 1, K))`, and fill `W[1:, k]` and `W[0, k]`.",
)
EXERCISE = Exercise(gaussian_weights, __doc__, cases, steps, MISTAKES, HINTS, points=3)
