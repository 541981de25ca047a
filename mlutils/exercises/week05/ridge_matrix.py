"""Derive: the regularized normal equation"""

import numpy as np
import sympy as sp

from ...checking import Derivation, Mistake
from ...formulas.penalty_steps import ridge_matrix
from ..shared.draws import Array, Cases, Rng, design
from ..shared.penalty import as_factor, diagonal_part, strength


def cases(rng: Rng) -> Cases:
    for n, d in ((3, 1), (4, 2)):
        yield design(rng, n, d), diagonal_part(d + 1), strength(rng)


def steps(X, E, lam):
    data = X.T @ X  #: the part from the data
    added = as_factor(lam) * E  #: the part from the penalty
    A = data + added
    return A


def misfit(X: Array, E: Array) -> sp.Expr:
    """Raise the error that SymPy has for XXᵀ + E."""
    rows = sp.MatrixSymbol("X", *X.shape)
    return rows @ rows.T + sp.MatrixSymbol("E", *E.shape)


MISTAKES = {
    Mistake("bias-penalized", added=lambda E, lam: lam * np.eye(len(E))):
        "You add `lam` to the whole diagonal, as the full identity matrix does, so the bias "
        "shrinks too. The top left entry of E is 0 (section 5.7).",
    Mistake("n-kept", added=(lambda X, right: right / len(X), lambda X, right: right * len(X))):
        "The penalty's part is off by a factor N. The 1/N is in both parts of the gradient, so it "
        "cancels from the equation.",
    Mistake(
        "data-part-averaged",
        A=(lambda X, right: right / len(X), lambda X, data, added: data / len(X) + added),
    ): "XᵀX is still divided by N, but Xᵀy is not. Multiplying by N clears it from every term.",
    Mistake("lam-added-everywhere", added=lambda lam: lam):
        "`lam` is added to every entry of the matrix. E puts it on the diagonal only.",
    Mistake("lam-on-everything", data=lambda lam, right: lam * right):
        "`lam` multiplies XᵀX as well. It belongs to the penalty's part alone.",
    Mistake("parts-multiplied", A=lambda data, added: data @ added):
        "You multiply the two parts. Factoring w out of a sum leaves a sum.",
    Mistake("inverse-returned", result=lambda E, A: np.linalg.solve(A, np.eye(len(E)))):
        "This is the inverse of A. Return the matrix that multiplies w.",
    Mistake("parts-do-not-fit", result=misfit):
        "Your parts differ in shape: `E` has a row for each weight, but `X` and XXᵀ have one for "
        "each example. Keep the factors in their order.",
}  # fmt: skip

HINTS = (
    "Set the gradient to zero, multiply by N, and multiply out the bracket.",
    "Move the term without w to the right. Both terms on the left end in w, so factor it out.",
)
SYMBOLS = {"X": r"\mathbf{X}", "E": r"\mathbf{E}"}
EXERCISE = Derivation(
    ridge_matrix, __doc__, cases, steps, MISTAKES, HINTS, points=2, symbols=SYMBOLS
)
