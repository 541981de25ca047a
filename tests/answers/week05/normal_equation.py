import numpy as np
import scipy.linalg

from .. import right, wrong


@right
def normal_equation(X, y):
    return np.linalg.inv(X.T @ X) @ X.T @ y[:, None]


@right
def normal_equation(X, y):
    return np.linalg.lstsq(X, y, rcond=None)[0]


@right
def normal_equation(X, y):
    Q, R = np.linalg.qr(X)
    return scipy.linalg.solve_triangular(R, Q.T @ y)


@right
def normal_equation(X, y):
    X = np.matrix(X)
    return ((X.T * X).I * X.T * np.matrix(y).T).A1


@right
def normal_equation(A, b):
    M = np.matrix(A)
    return ((M.T * M).I * M.T * np.matrix(b).T).A1


@wrong("entrywise-inverse")
def normal_equation(X, y):
    """Inverts entry by entry with ** -1."""
    return (X.T @ X) ** -1 @ X.T @ y


@wrong("not-square")
def normal_equation(X, y):
    """Solves X w = y, though X is not square."""
    return np.linalg.solve(X, y)


@wrong("no-inverse")
def normal_equation(X, y):
    """Passes the inverse to solve, so it inverts twice."""
    return np.linalg.solve(np.linalg.inv(X.T @ X), X.T @ y)


@wrong("entrywise-inverse")
def normal_equation(X, y):
    """Takes the reciprocal of each entry, with ** -1, for the inverse."""
    return (X.T @ X) ** -1.0 @ X.T @ y


@wrong("extra-values")
def normal_equation(X, y):
    """Returns the whole tuple from lstsq, not its first item."""
    return np.linalg.lstsq(X, y, rcond=None)
