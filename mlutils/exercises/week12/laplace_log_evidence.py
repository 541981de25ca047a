"""The evidence"""

import numpy as np

from ...checking import Exercise, Mistake
from ...formulas.laplace import laplace_log_evidence
from ..shared.draws import Cases, Rng, between
from .posterior import covariance


def cases(rng: Rng) -> Cases:
    return [(-between(rng, 2, 9), covariance(rng, size)) for size in (2, 1, 3, 4, 5)]


def steps(log_peak, S):
    height = log_peak  #: `log_peak`
    M = len(S)
    constant = M / 2 * np.log(2 * np.pi)  #: the term with 2π
    determinant = np.linalg.det(S)
    spread = np.log(determinant) / 2  #: the term with the determinant
    width = constant + spread
    return height + width


MISTAKES = {
    Mistake("precision-for-covariance", spread=lambda right: -right):
        "The determinant's term has the wrong sign. That sign goes with the precision A, but `S` "
        "is its inverse: a wider bump holds more volume.",
    Mistake(
        "determinant-exponent",
        spread=(
            lambda right: 2 * right,
            lambda M, right: M * right,
            lambda right: np.sqrt(2 * right),
        ),
    ):
        "The determinant's logarithm needs the factor ½. The determinant covers all M directions "
        "already, and a width is a standard deviation, so it is under one square root.",
    Mistake(
        "two-pi-miscounted",
        M=(lambda: 0, lambda: 1, lambda S: S.size, lambda S: len(S) - 1, lambda S: len(S) + 1),
    ):
        "The factor √(2π) is missing, or counted the wrong number of times. Each of the M "
        "directions brings one, and M is the number of rows of `S`, which has one for the bias "
        "already.",
    Mistake("diagonal-only", determinant=(lambda S: np.diag(S).prod(), lambda S: np.trace(S))):
        "You use only the diagonal of `S`. Correlated weights fill less volume than their "
        "variances suggest, and the determinant accounts for that.",
    Mistake(
        "determinant-not-logged",
        spread=(
            lambda determinant: determinant,
            lambda determinant: determinant / 2,
            lambda determinant: determinant**0.5,
        ),
    ): "The determinant is added without its logarithm.",
    Mistake("two-pi-not-logged", constant=(lambda right: np.exp(right), lambda M: M * np.pi)):
        "The factor with 2π is added without its logarithm.",
    Mistake("width-not-logged", width=lambda right: np.exp(right)):
        "The width is added as it stands. It needs its logarithm, to go with `log_peak`.",
    Mistake("divided-by-volume", width=lambda right: -right):
        "You divide the height by the Gaussian's volume, as a density does. The integral is the "
        "height times that volume.",
    Mistake("peak-converted", height=(lambda right: np.log(right), lambda right: np.exp(right))):
        "You take the logarithm or the exponential of `log_peak`. It is a logarithm already, and "
        "may be negative: add it as it is.",
    Mistake(
        "product-kept",
        result=(
            lambda right: np.exp(right),
            lambda height, width: height * width,
            lambda height, width: height * np.exp(width),
            lambda height, constant, spread: height * constant * spread,
        ),
    ):
        "You still multiply. Return the logarithm of the product, which is a sum of logarithms, "
        "and does not round to 0 on large data sets.",
}  # fmt: skip

HINTS = (
    "Take the logarithm of the formula for Z. Its three factors become three terms.",
    "The first term is given. The exponents M / 2 and 1 / 2 come down as factors, and M is "
    "the number of rows of `S`.",
    "The last term is half the logarithm of `np.linalg.det(S)`.",
)
EXERCISE = Exercise(laplace_log_evidence, __doc__, cases, steps, MISTAKES, HINTS, points=2)
