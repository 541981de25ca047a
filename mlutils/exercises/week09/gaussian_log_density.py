"""The Gaussian's log density"""

import numpy as np

from ...checking import Exercise, Mistake
from ...formulas.arrays import center
from ...formulas.generative import gaussian_log_density
from ..shared.draws import Cases, Rng, numbers
from ..shared.operations import inverse, log
from .draws import tilted_covariance


def cases(rng: Rng) -> Cases:
    for n, d in ((3, 2), (2, 1), (2, 3), (5, 2), (6, 4)):
        yield numbers(rng, n, d, high=3), numbers(rng, d), tilted_covariance(rng, d)


def steps(X, mean, covariance):
    deviations = X - mean  #: the deviations from the mean
    precision = inverse(covariance)  #: the inverse covariance
    scaled = deviations @ precision
    squares = np.sum(scaled * deviations, axis=1)  #: the squared distances
    determinant = np.linalg.det(covariance)  #: the determinant
    exponent = -squares / 2  #: the term with the squared distance
    volume = -log(determinant) / 2  #: the term with the determinant
    constant = -len(mean) * np.log(2 * np.pi) / 2  #: the term with 2π
    return exponent + volume + constant


MISTAKES = {
    Mistake("no-inverse"):
        "The distance uses the covariance where it needs the inverse. A wide spread should make a "
        "point count as nearer, not farther.",
    Mistake("plain-distance", scaled=lambda deviations: deviations):
        "You use the ordinary distance. The inverse covariance belongs between the two deviations.",
    Mistake("inverse-twice", scaled=lambda precision, right: right @ precision):
        "The inverse covariance acts on both copies of the deviation. It stands between them, "
        "once.",
    Mistake(
        "every-pair-of-rows",
        squares=(
            lambda scaled, deviations: scaled @ deviations.T,
            lambda scaled, deviations: scaled @ deviations.sum(axis=0),
            lambda right: right.sum(),
        ),
    ):
        "Each row's distance has the other rows mixed in. Each needs its own: of an (N, N) "
        "product, only the diagonal pairs a row with itself.",
    Mistake(
        "one-deviation",
        squares=(
            lambda scaled: scaled.sum(axis=1),
            lambda deviations, precision: np.sum(deviations**2 @ precision, axis=1),
        ),
    ): "The deviation is on only one side of the inverse covariance. It belongs on both.",
    Mistake("exponent-only", result=lambda exponent: exponent):
        "This is only the exponent. The two constant terms make the density integrate to 1, and "
        "they matter as soon as two classes have different covariances.",
    Mistake(
        "logs-multiplied", result=lambda exponent, volume, constant: exponent * volume * constant
    ): "You multiply the three terms. The logarithm of a product is a sum.",
    Mistake(
        "two-pi-miscounted",
        constant=(
            lambda mean, right: right / len(mean),
            lambda X, mean, right: right / len(mean) * len(X),
        ),
    ): "ln 2π comes once for each feature. D is the number of columns of `X`.",
    Mistake("two-outside-log", constant=lambda mean: -len(mean) * np.log(2) * np.pi / 2):
        "You have π ln 2. The logarithm is of the whole product 2π.",
    Mistake("mean-unused", deviations=(lambda X: X, lambda X: center(X))):
        "You measure from 0, or from the mean of the rows. The center is the argument `mean`.",
    Mistake(
        "product-of-variances",
        determinant=lambda covariance: np.diag(covariance).prod(),
        precision=(lambda right: right, lambda covariance: np.diag(1 / np.diag(covariance))),
    ):
        "You multiply the variances, as if the features were independent. The entries off the "
        "covariance's diagonal matter too, in the determinant and in the inverse.",
}  # fmt: skip

HINTS = (
    "Only the squared distance differs from row to row. The other two terms are constants.",
    "For one row, with `d = x - mean`, the squared distance is d times the inverse "
    "covariance times d. A loop over the rows is a fine start.",
    "For all rows at once: multiply the (N, D) deviations by the inverse with `@`, then by "
    "the deviations again with `*`, and add up along `axis=1`.",
)
EXERCISE = Exercise(gaussian_log_density, __doc__, cases, steps, MISTAKES, HINTS, points=3)
