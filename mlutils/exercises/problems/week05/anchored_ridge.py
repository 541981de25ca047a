"""Shrink toward last year's model"""

import numpy as np

from ....checking import Mistake
from ....checking.problems import Code
from ....formulas.ridge import ridge_weights
from ...shared.draws import design, numbers


def draw(rng):
    return {"lam": int(rng.integers(2, 30))}


STATEMENT = r"The strength is $\lambda = <<lam>>$."


def cases(rng):
    for n, d in ((3, 1), (5, 2), (6, 3), (2, 3), (3, 5)):
        yield design(rng, n, d), numbers(rng, n, high=6), numbers(rng, d + 1, high=3)


def anchored_ridge(X, y, old, *, lam):
    ridge = lam * np.diag(np.arange(len(old)) > 0)
    matrix = X.T @ X + ridge  #: the matrix of the equation
    pull = ridge @ old  #: the pull of the old weights
    return np.linalg.solve(matrix, X.T @ y + pull)


MISTAKES = {
    Mistake("shrinks-to-zero", pull=lambda: 0):
        "This is ordinary ridge regression, which pulls toward 0. The old weights play no part.",
    Mistake("bias-anchored", ridge=lambda lam, old: lam * np.eye(len(old))):
        "You hold the bias near its old value too. It must be free to follow the level of prices.",
    Mistake("old-bias-pulls", pull=lambda lam, old: lam * old):
        "The old bias enters your right side. The penalty does not contain it.",
    Mistake("old-added-afterward", result=lambda X, y, old, lam: old + ridge_weights(X, y, lam)):
        "You add the old weights to a fit of the whole targets, so what they explain is counted "
        "twice.",
    Mistake("change-returned", result=lambda right, old: right - old):
        "This is the change of the weights. Return the new weights.",
}  # fmt: skip

HINTS = (
    "Follow section 5.7: write the gradient with the matrix E, and set it to 0.",
    "Or take the change of the weights as the unknown. What is left for it to explain?",
)
PROBLEM = Code(anchored_ridge, __doc__, draw, STATEMENT, MISTAKES, HINTS, points=3, cases=cases)
