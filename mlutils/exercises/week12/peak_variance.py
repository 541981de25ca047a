"""Derive: Laplace's variance for a rate"""

import numpy as np

from ...checking import Derivation, Mistake
from ...formulas.laplace_steps import peak_variance
from ..shared.draws import Cases, Rng


def cases(rng: Rng) -> Cases:
    return [tuple(rng.choice(np.arange(2, 10), 2, replace=False).tolist()) for _ in range(6)]


def steps(a, b):
    q = a / (a + b)
    first = a / q**2  #: the curvature of a ln q
    second = b / (1 - q) ** 2  #: the curvature of b ln(1 - q)
    A = first + second
    return 1 / A


MISTAKES = {
    Mistake("not-inverted", result=(lambda A: A, lambda A: -A)):
        "This is the precision A, or the second derivative, -A. The variance is 1 / A: a sharp "
        "peak has a large A and a small variance.",
    Mistake("minus-lost", A=lambda right: -right):
        "Your variance is negative. The second derivative at a peak is below 0, and the precision "
        "is minus that.",
    Mistake("inner-derivative-lost", second=lambda right: -right):
        "The two terms of your second derivative have opposite signs. Each derivative of the term "
        "with 1 - q brings out a factor -1, so both end up negative.",
    Mistake("squares-lost", first=lambda a, q: a / q, second=lambda b, q: b / (1 - q)):
        "Your A is 2(a + b), as when the denominators of the second derivative are not squared. "
        "The derivative of 1 / q is -1 / q².",
    Mistake("wrong-peak", q=(lambda: 0.5, lambda right: 1 - right)):
        "The curvature is taken at the wrong q. The peak is where a / q equals b / (1 - q).",
    Mistake("logarithm-left-out", A=lambda a, b, q, right: right * q**a * (1 - q) ** b):
        "You use the curvature of f itself. Laplace's approximation expands ln f.",
    Mistake("reciprocal-of-each-term", result=lambda first, second: 1 / first + 1 / second):
        "Your variance is 1 / (a + b), as when each term of A is inverted on its own. Add the "
        "terms first, then take the reciprocal.",
    Mistake("peak-for-variance", result=lambda q: q):
        "This is the peak, the Gaussian's mean. The variance comes from the curvature there.",
    Mistake("variance-of-labels", result=(lambda q: q * (1 - q), lambda a, q: a * (1 - q))):
        "This is the variance of one label, q(1 - q), or of the count of N labels. The uncertainty "
        "about the rate q must shrink as a + b grows.",
    Mistake(
        "beta-formula",
        result=(
            lambda a, b: a * b / ((a + b) ** 2 * (a + b + 1)),
            lambda a, b: (a + 1) * (b + 1) / ((a + b + 2) ** 2 * (a + b + 3)),
        ),
    ):
        "This is the exact variance of a beta distribution. Laplace's approximation uses only the "
        "curvature of ln f at its peak.",
}  # fmt: skip

HINTS = (
    "Work with ln f = a ln q + b ln(1 - q). Set its slope to 0 to find the peak.",
    "The peak is at q = a / (a + b). Differentiate once more, then put that q in.",
    "Minus the second derivative is a / q² + b / (1 - q)². The variance is its reciprocal.",
)
EXERCISE = Derivation(peak_variance, __doc__, cases, steps, MISTAKES, HINTS, points=2)
