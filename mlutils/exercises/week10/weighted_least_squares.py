"""Weighted least squares"""

from ...checking import Exercise, Mistake
from ...formulas.newton import weighted_least_squares
from ..shared.curvature import ALONG_COLUMNS, one_for_each, weighted_outer_sum
from ..shared.draws import Cases, Rng, numbers
from ..shared.operations import solve
from . import newton_step


def cases(rng: Rng) -> Cases:
    for _, X, _ in newton_step.cases(rng):
        yield X, numbers(rng, len(X), high=3), abs(numbers(rng, len(X), high=3))


def steps(X, targets, r):
    A = weighted_outer_sum(X, r)  #: the matrix on the left
    b = X.T @ (one_for_each(r) * targets)  #: the product with the targets
    w = solve(A, b)  #: the weights
    return w


MISTAKES = {
    Mistake(
        "one-side-averaged", w=(lambda X, right: right / len(X), lambda X, right: right * len(X))
    ): "Only one side of your equation is divided by N. Divide both sides, or neither.",
    **ALONG_COLUMNS,
    Mistake("fitted-values", result=lambda X, w: X @ w):
        "These are the fitted values, one for each example. Return the weights that give them.",
}  # fmt: skip

HINTS = (
    "Set the gradient to zero. You get the normal equation with R in two places.",
    "The matrix on the left is the one in your Hessian, without its 1/N.",
    "Build `A = X.T @ np.diag(r)`. One side is `A @ X`; what is the other?",
)
EXERCISE = Exercise(weighted_least_squares, __doc__, cases, steps, MISTAKES, HINTS, points=2)
