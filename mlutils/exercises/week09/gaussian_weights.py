"""From Gaussians to weights"""

import numpy as np

from ...checking import Exercise, Mistake
from ...formulas.generative import gaussian_weights
from ..shared.draws import Cases, Rng, numbers
from ..shared.operations import inverse
from .draws import tilted_covariance, unequal_priors
from .priors import log_prior


def cases(rng: Rng) -> Cases:
    for d, k in ((1, 2), (3, 2), (2, 4), (4, 3)):
        yield unequal_priors(rng, k), numbers(rng, k, d, high=3), tilted_covariance(rng, d)


def steps(priors, means, covariance):
    precision = inverse(covariance)  #: the inverse covariance
    V = precision @ means.T  #: the feature weights
    products = means @ precision @ means.T
    squares = np.diag(products)
    distance = -squares / 2  #: the means' part of the biases
    prior = log_prior(priors)  #: the priors' part of the biases
    biases = prior + distance  #: the biases
    return np.vstack([biases, V])


MISTAKES = {
    Mistake("prior-log-odds", prior=lambda priors: np.log(priors / (1 - priors))):
        "The biases have log-odds. A class's own score has only the logarithm of its own prior.",
    Mistake(
        "every-pair-of-means",
        squares=(
            lambda products: products,
            lambda products: products.sum(axis=0),
            lambda right: right.sum(),
        ),
    ):
        "Each bias has the other classes' means mixed in. Each needs only its own: of a (K, K) "
        "product, only the diagonal pairs a mean with itself.",
    Mistake(
        "bias-without-inverse",
        products=(
            lambda means: means @ means.T,
            lambda means, covariance: means @ covariance @ means.T,
        ),
    ): "In the biases, the inverse covariance is missing between the two copies of the mean.",
    Mistake("inverse-twice", products=lambda V: V.T @ V):
        "In the biases the inverse covariance acts twice. Multiply the weights by the mean.",
    Mistake("mean-once", squares=lambda V: V.sum(axis=0)):
        "The biases add up the feature weights. Multiply each by its entry of the mean first.",
    Mistake("means-for-weights", V=lambda means: means.T):
        "Your feature weights are the means themselves. They need the inverse covariance.",
    Mistake(
        "constants-kept",
        squares=(
            lambda covariance, right: right + np.linalg.slogdet(covariance)[1],
            lambda covariance, right: right + np.linalg.slogdet(2 * np.pi * covariance)[1],
        ),
    ):
        "The biases keep terms that are the same for every class, such as the determinant's. That "
        "classifies alike, but the weights asked for drop them.",
    Mistake("no-bias-row", result=lambda V: V): "The first row, of biases, is missing.",
    Mistake("bias-last", result=lambda biases, V: np.vstack([V, biases])):
        "The biases are in the last row. They go first, to meet the column of ones.",
}  # fmt: skip

HINTS = (
    "Work on one class at a time: its D feature weights first, and then its bias.",
    "`np.linalg.solve(covariance, means[k])` gives the feature weights of class k. The "
    "bias reuses them, in a dot product with the same mean.",
    "Start from `W = np.zeros((D + 1, K))`, and fill `W[1:, k]` and `W[0, k]`.",
)
EXERCISE = Exercise(gaussian_weights, __doc__, cases, steps, MISTAKES, HINTS, points=3)
