"""The normal equation"""

from ...checking import Exercise, Mistake
from ...formulas.ridge import normal_equation
from ..shared.operations import solve
from .solving import SOLVING_MISTAKES, solvable


def steps(X, y):
    A = X.T @ X  #: the matrix XᵀX
    b = X.T @ y  #: the right-hand side Xᵀy
    w = solve(A, b)  #: the weights
    return w


MISTAKES = {
    **SOLVING_MISTAKES,
    Mistake(
        "one-side-averaged", b=(lambda y, right: right / len(y), lambda y, right: right * len(y))
    ):
        "Your weights are off by a factor N. The 1/N is on both sides of the equation, or on "
        "neither.",
    Mistake("bias-left-out", w=lambda X, y: normal_equation(X[:, 1:], y)):
        "You fitted without the column of ones, so there is no bias. Use all of `X`.",
}  # fmt: skip

HINTS = (
    "The equation has the form A w = b. Which product is the matrix, and which the vector?",
    "A has shape (D+1, D+1), and b has shape (D+1,). Both start with `X.T @`.",
)
EXERCISE = Exercise(normal_equation, __doc__, solvable, steps, MISTAKES, HINTS, points=1)
