"""Derive: count the parameters"""

from ...checking import Derivation, Mistake
from ...formulas.newton_steps import gaussian_parameter_count
from ..shared.draws import Cases, Rng


def cases(rng: Rng) -> Cases:
    return [(d,) for d in (2, 3, 5, int(rng.integers(6, 60)))]


def steps(D):
    means = 2 * D  #: the count for the means
    covariance = D * (D + 1) / 2  #: the count for the shared covariance
    priors = 1  #: the count for the priors
    return means + covariance + priors


MISTAKES = {
    Mistake("symmetry-ignored", covariance=lambda D: D**2):
        "You count all D² entries of the covariance, but entry (i, j) equals entry (j, i).",
    Mistake("covariance-only", result=lambda covariance: covariance):
        "This counts the covariance alone. The means and the priors must be estimated too.",
    Mistake("off-by-one", priors=(lambda: 0, lambda: 2)):
        "Your count is off by 1. Count the priors: they add up to 1, so just one of them is free.",
    Mistake("off-by-d", means=(lambda D: D, lambda D: 3 * D)):
        "Your count is off by D. Check that you count two means, and each variance just once.",
    Mistake("two-covariances", covariance=lambda right: 2 * right):
        "You count a covariance for each class. Here they share one.",
    Mistake("half-the-diagonal", covariance=lambda D: D**2 / 2):
        "D²/2 counts only half of the covariance's diagonal. All D variances are free.",
    Mistake("means-as-numbers", means=lambda: 2):
        "You count each mean as one number. It is a vector, with an entry for each feature.",
    Mistake("variances-only", covariance=(lambda D: D, lambda: 1)):
        "You count too little for the covariance. Each feature has an entry, and so has each pair.",
    Mistake("weights-counted", result=lambda D: D + 1):
        "You count the score's weights. Count the numbers in the means, covariance and priors.",
}  # fmt: skip

HINTS = (
    "Count three things: the means, the covariance and the priors.",
    "The covariance is symmetric, so only its diagonal and the entries above it are free. "
    "Once one prior is known, so is the other.",
    "The rows of that triangle have D, D - 1, ..., 1 entries. Add them up.",
)
EXERCISE = Derivation(gaussian_parameter_count, __doc__, cases, steps, MISTAKES, HINTS, points=1)
