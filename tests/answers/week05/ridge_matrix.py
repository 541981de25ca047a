import numpy as np
import sympy as sp

from .. import right, wrong


@right
def ridge_matrix(X, E, lam):
    return E * lam + X.T * X


@right
def ridge_matrix(X, E, lam):
    N = len(X)
    return N * (np.dot(X.T, X) / N + lam / N * E)


@right
def ridge_matrix(X, E, lam):
    return E * lam + sp.Transpose(X) * X


@right
def ridge_matrix(X, E, lam):
    N = X.shape[0]
    return N * (X.T @ X / N + lam / N * E)


@right
def ridge_matrix(X, E, lam):
    """SymPy reads @ after a number as a plain product."""
    return X.T @ X + lam @ E


@right
def ridge_matrix(X, E, lam):
    return E * lam + X.transpose() @ X


@right
def ridge_matrix(data, eraser, strength):
    return sp.MatAdd(sp.MatMul(sp.Transpose(data), data), strength * eraser)


@wrong("n-kept")
def ridge_matrix(X, E, lam):
    """Leaves the 1/N on the penalty only."""
    return X.T @ X + lam / X.shape[0] * E


@wrong("inverse-returned")
def ridge_matrix(X, E, lam):
    """Returns the inverse of A."""
    return (X.T @ X + lam * E) ** -1


@wrong("penalty-subtracted")
def ridge_matrix(X, E, lam):
    """Flips the penalty's sign, as if it had changed sides."""
    return X.T @ X - lam * E
