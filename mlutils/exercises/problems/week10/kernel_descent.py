"""Descent without the features"""

import numpy as np

from ....checking import Mistake
from ....checking.problems import Code
from ....formulas.basis import gaussian_basis
from ....formulas.logistic import sigmoid
from ...shared.draws import labels, numbers


def draw(rng):
    return {
        "width": int(rng.integers(11, 20)) / 10,
        "rate": int(rng.integers(2, 6)),
        "steps": int(rng.integers(4, 10)),
    }


STATEMENT = "The width is $s = <<width>>$. Take <<steps>> steps at the rate <<rate>>."


def cases(rng):
    for n, d in ((3, 1), (4, 2), (5, 2), (7, 3)):
        yield numbers(rng, n, d), labels(rng, n), numbers(rng, 2, d)


def kernel_descent(X, y, X_new, *, width, rate, steps):
    K = gaussian_basis(X, X, width)  #: the kernel between the examples
    a = np.zeros(len(y))
    for _ in range(steps):
        z = K @ a  #: the scores
        errors = sigmoid(z) - y  #: the errors
        change = errors / len(y)
        a = a - rate * change
    return gaussian_basis(X_new, X, width) @ a


MISTAKES = {
    Mistake("descent-on-coefficients", change=lambda K, right: K @ right):
        "You descend on the coefficients, as if the kernel's columns were the features. The step "
        "is taken in w. How much of each example's features does it add?",
    Mistake("sum-for-mean", change=lambda errors: errors):
        "Your steps are N times too long. The cost is a mean.",
    Mistake("probabilities-for-scores", result=lambda right: sigmoid(right)):
        "These are probabilities. Return the scores.",
}  # fmt: skip
HINTS = (
    "Write one step of descent on w, with w as a sum of coefficients times feature vectors.",
    "The gradient is such a sum too. Compare the coefficients of each example on both sides.",
)
PROBLEM = Code(kernel_descent, __doc__, draw, STATEMENT, MISTAKES, HINTS, points=3, cases=cases)
