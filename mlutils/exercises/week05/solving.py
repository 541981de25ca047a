"""What the two normal equations share."""

import numpy as np

from ...checking import Mistake
from ..shared.draws import Cases, Rng, design, numbers


def solvable(rng: Rng) -> Cases:
    """`X, y` with more examples than weights, and no column close to a mix of the others."""
    for n, d in ((3, 1), (5, 2), (6, 1), (7, 3), (9, 2)):
        while np.linalg.cond(X := design(rng, n, d)) > 10:
            pass
        yield X, numbers(rng, n, high=4)


#: For steps that solve `A` w = `b`.
SOLVING_MISTAKES = {
    Mistake("no-inverse"):
        "You multiply Xᵀy by the matrix. The matrix has to be undone, exactly once: "
        "`np.linalg.solve` does that when it is given the matrix itself, not its inverse.",
    Mistake("not-square", result=lambda X, y: np.linalg.solve(X, y)):
        "Only a square matrix can be solved with or inverted, and yours is not. `X` itself has "
        "more rows than columns; the matrix of the equation is built from XᵀX.",
    Mistake("vector-for-the-matrix", result=lambda A, b: np.linalg.solve(b, A)):
        "NumPy was given a flat array where it needs a matrix. In `np.linalg.solve(A, b)` the "
        "matrix comes first, and the right-hand side second.",
    Mistake("right-side-not-multiplied", result=lambda A, y: np.linalg.solve(A, y)):
        "The right-hand side has an entry for each example, and the matrix a row for each weight. "
        "The right-hand side is Xᵀy, not y.",
    Mistake("examples-by-examples", result=lambda X, b: np.linalg.solve(X @ X.T, b)):
        "Your matrix has a row for each example, as XXᵀ does. XᵀX has one for each weight: the "
        "order of a matrix product matters.",
    Mistake("not-solved", result=(lambda A: A, lambda b: b)):
        "This is one part of the equation, its matrix or its right-hand side. It remains to solve "
        "for w.",
    Mistake("targets-left-out", b=lambda X: X.T):
        "You have the matrix that turns targets into weights. It has not been applied to `y`.",
    Mistake("predictions-returned", result=lambda X, right: X @ right):
        "These are the fitted predictions, one for each example. Return the weights.",
}  # fmt: skip
