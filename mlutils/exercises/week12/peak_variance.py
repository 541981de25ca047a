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
        "This is the precision A, or -A. The variance is 1 / A: a sharp peak has a small one.",
    Mistake("minus-lost", A=lambda right: -right):
        "Your variance is negative. The precision is minus the second derivative at the peak.",
    Mistake("inner-derivative-lost", second=lambda right: -right):
        "Your term with b has the wrong sign. Each derivative of 1 - q brings out a factor -1.",
    Mistake("squares-lost", first=lambda a, q: a / q, second=lambda b, q: b / (1 - q)):
        "Your A is 2(a + b), as with denominators not squared. The derivative of 1 / q is -1 / q².",
    Mistake("wrong-peak", q=(lambda: 0.5, lambda right: 1 - right)):
        "The curvature is taken at the wrong q. The peak is where a / q equals b / (1 - q).",
    Mistake("logarithm-left-out", A=lambda a, b, q, right: right * q**a * (1 - q) ** b):
        "You use the curvature of f itself. Laplace's approximation expands ln f.",
    Mistake("reciprocal-of-each-term", result=lambda first, second: 1 / first + 1 / second):
        "You have 1 / (a + b), as when each term of A is inverted on its own. Add them first.",
    Mistake("peak-for-variance", result=lambda q: q):
        "This is the peak, the Gaussian's mean. The variance comes from the curvature there.",
    Mistake("variance-of-labels", result=(lambda q: q * (1 - q), lambda a, q: a * (1 - q))):
        "This is the variance of a label or a count. The rate's must shrink as a + b grows.",
    Mistake(
        "beta-formula",
        result=(
            lambda a, b: a * b / ((a + b) ** 2 * (a + b + 1)),
            lambda a, b: (a + 1) * (b + 1) / ((a + b + 2) ** 2 * (a + b + 3)),
        ),
    ): "This is a beta distribution's exact variance. Laplace uses only the peak's curvature.",
    Mistake("standard-deviation", result=lambda A: A ** (-0.5)):
        "This is the standard deviation. The variance is its square.",
}  # fmt: skip

HINTS = (
    "Work with ln f = a ln q + b ln(1 - q). Set its slope to 0 to find the peak.",
    "The peak is at q = a / (a + b). Differentiate once more, then put that q in.",
    "Minus the second derivative is a / q² + b / (1 - q)². The variance is its reciprocal.",
)
EXERCISE = Derivation(peak_variance, __doc__, cases, steps, MISTAKES, HINTS, points=2)
