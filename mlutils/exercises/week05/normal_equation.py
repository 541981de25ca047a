"""The normal equation"""

import numpy as np

from ...checking import Exercise, Mistake
from ...formulas.ridge import normal_equation
from ..shared.draws import Array, Cases, Rng, design, numbers
from ..shared.operations import solve


def well_conditioned(rng: Rng, n: int, d: int) -> Array:
    """A design with no column close to a mix of the others."""
    while np.linalg.cond(X := design(rng, n, d)) > 10:
        pass
    return X


def solvable(rng: Rng) -> Cases:
    for n, d in ((3, 1), (5, 2), (6, 1), (7, 3), (9, 2)):
        yield well_conditioned(rng, n, d), numbers(rng, n, high=4)


def steps(X, y):
    A = X.T @ X  #: the matrix XᵀX
    b = X.T @ y  #: the right-hand side Xᵀy
    w = solve(A, b)  #: the weights
    return w


#: These hold for `ridge_weights` too.
MISTAKES = {
    Mistake("no-inverse"):
        "You multiply Xᵀy by the matrix, which has to be undone. `np.linalg.solve` does that when "
        "it is given the matrix itself, not its inverse.",
    Mistake("not-square", result=lambda X, y: np.linalg.solve(X, y)):
        "Only a square matrix can be solved with or inverted. `X` is not square, but XᵀX is.",
    Mistake("vector-for-the-matrix", result=lambda A, b: np.linalg.solve(b, A)):
        "NumPy got a flat array for a matrix. In `np.linalg.solve(A, b)` the matrix comes first.",
    Mistake("right-side-not-multiplied", result=lambda A, y: np.linalg.solve(A, y)):
        "Your right-hand side has an entry for each example. It should be Xᵀy, not y.",
    Mistake("examples-by-examples", result=lambda X, b: np.linalg.solve(X @ X.T, b)):
        "Your matrix has a row for each example, as XXᵀ does. XᵀX has one for each weight.",
    Mistake("not-solved", result=(lambda A: A, lambda b: b)):
        "This is the equation's matrix or its right-hand side. It remains to solve for w.",
    Mistake("targets-left-out", b=lambda X: X.T):
        "You have the matrix that turns targets into weights. It has not been applied to `y`.",
    Mistake("predictions-returned", result=lambda X, right: X @ right):
        "These are the fitted predictions, one for each example. Return the weights.",
    Mistake(
        "one-side-averaged", b=(lambda y, right: right / len(y), lambda y, right: right * len(y))
    ): "Your weights are off by a factor N. The 1/N is on both sides of the equation, or neither.",
    Mistake("bias-left-out", w=lambda A, b: solve(A[1:, 1:], b[1:])):
        "You fitted without the column of ones, so there is no bias. Use all of `X`.",
}  # fmt: skip

HINTS = (
    "The equation has the form A w = b. Which product is the matrix, and which the vector?",
    "A has shape (D+1, D+1), and b has shape (D+1,). Both start with `X.T @`.",
)
EXERCISE = Exercise(normal_equation, __doc__, solvable, steps, MISTAKES, HINTS, points=1)
