"""Ridge regression in one step"""

from ...checking import Exercise, Mistake
from ...formulas.penalty_steps import ridge_matrix
from ...formulas.ridge import normal_equation, ridge_weights
from ..shared.draws import Cases, Rng
from ..shared.operations import solve
from ..shared.penalty import CORNER_ZEROED, diagonal_part, with_strength, zeroed
from .normal_equation import MISTAKES as SOLVING_MISTAKES
from .normal_equation import solvable

cases = with_strength(solvable)


def no_penalty(rng: Rng) -> Cases:
    return [(X, y, 0.0) for X, y in solvable(rng)][:2]


def steps(X, y, lam):
    size = X.shape[1]
    E = diagonal_part(size)  #: the matrix E
    A = ridge_matrix(X, E, lam)  #: the matrix A
    b = X.T @ y  #: the right-hand side Xᵀy
    w = solve(A, b)  #: the weights
    return w


MISTAKES = {
    **SOLVING_MISTAKES,
    **CORNER_ZEROED,
    Mistake(
        "identity-wrong-size",
        size=(lambda X: len(X), lambda right: right - 1, lambda right: right + 1),
    ):
        "Your E has the wrong size. Like XᵀX, it has a row for each weight: one for each column of "
        "`X`, whose column of ones is there already.",
    Mistake("matrix-product-with-number", A=lambda E, lam: lam @ E):
        "`@` needs two arrays, and has a single number. To scale a matrix by `lam`, use `*`.",
    Mistake(
        "added-after-inverting", w=lambda X, y, lam, E, b: normal_equation(X, y) + lam * E @ b
    ): "The penalty's part is added after inverting. It belongs to the matrix that is inverted.",
    Mistake("bias-zeroed", lambda w, *_: w[0] == 0 and w.any(), w=lambda right: zeroed(right, 0)):
        "Your bias is 0. It is left out of the penalty, not out of the model.",
    Mistake(
        "needs-a-penalty", lambda w, X, y, lam: lam == 0, w=lambda lam, right: right * lam / lam
    ): "It is right with a penalty, but not for lam = 0, which needs no special care.",
}  # fmt: skip

HINTS = (
    "It is your `normal_equation` with the matrix that you have just derived.",
    "E has a row and a column for each weight. `np.eye(size)` makes an identity matrix.",
    "The size is `X.shape[1]`. Set the entry `[0, 0]` to 0 before you use it.",
)
EXERCISE = Exercise(
    ridge_weights, __doc__, cases, steps, MISTAKES, HINTS, points=3, edge_cases=no_penalty
)
