"""The evidence"""

import numpy as np

from ...checking import Exercise, Mistake
from ...formulas.laplace import laplace_log_evidence
from ..shared.draws import Cases, Rng, between
from ..shared.logarithms import add_logs
from ..shared.operations import log
from ..week09.draws import tilted_covariance


def cases(rng: Rng) -> Cases:
    return [(-between(rng, 2, 9), tilted_covariance(rng, size)) for size in (2, 1, 3, 4, 5)]


def steps(log_peak, S):
    height = log_peak  #: `log_peak`
    M = len(S)
    constant = M / 2 * np.log(2 * np.pi)  #: the term with 2π
    det = np.linalg.det(S)  #: the determinant
    log_det = log(det)
    spread = log_det / 2  #: the term with the determinant
    width = add_logs(constant, spread)
    return add_logs(height, width)


MISTAKES = {
    Mistake("precision-for-covariance", spread=lambda right: -right):
        "Your determinant's term has the wrong sign. That sign is for A, and `S` is its inverse.",
    Mistake(
        "determinant-exponent",
        spread=(lambda log_det: log_det, lambda M, right: M * right, lambda log_det: log_det**0.5),
    ): "The determinant's logarithm needs the factor ½, and no M: it covers all the directions.",
    Mistake(
        "two-pi-miscounted",
        M=(lambda: 1, lambda S: S.size, lambda S: len(S) - 1, lambda S: len(S) + 1),
    ): "You count √(2π) the wrong number of times. There is one for each row of `S`.",
    Mistake("diagonal-only", det=(lambda S: np.diag(S).prod(), lambda S: np.trace(S))):
        "You use only the diagonal of `S`. Correlated weights fill less volume than it suggests.",
    Mistake("determinant-not-logged", spread=(lambda det: det, lambda det: det**0.5)):
        "The determinant is added without its logarithm.",
    Mistake("two-pi-not-logged", constant=(lambda right: np.exp(right), lambda M: M * np.pi)):
        "The factor with 2π is added without its logarithm.",
    Mistake("width-not-logged", width=lambda right: np.exp(right)):
        "The width is added as it stands. It needs its logarithm, to go with `log_peak`.",
    Mistake("divided-by-volume", width=lambda right: -right):
        "You divide the height by the volume, as a density does. The integral is their product.",
    Mistake("peak-converted", height=(lambda right: np.log(right), lambda right: np.exp(right))):
        "You take the logarithm or the exponential of `log_peak`. It is a logarithm already.",
    Mistake("no-logarithm"): "The determinant is added without its logarithm.",
}  # fmt: skip

HINTS = (
    "Take the logarithm of the formula for Z. Its three factors become three terms.",
    "The first term is given. The exponents M / 2 and 1 / 2 come down as factors, and M is "
    "the number of rows of `S`.",
    "The last term is half the logarithm of `np.linalg.det(S)`.",
)
EXERCISE = Exercise(laplace_log_evidence, __doc__, cases, steps, MISTAKES, HINTS, points=2)
