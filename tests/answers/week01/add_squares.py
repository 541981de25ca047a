import numpy as np
import pandas as pd

from mlutils.formulas.arrays import add_ones

from .. import right, wrong


@right
def add_squares(X):
    return [[1, a, b, a * a, b * b] for a, b in X]


@right
def add_squares(X):
    return np.hstack([X[:, :1] ** 0, X, np.square(X)])


@right
def add_squares(X):
    return [(1, a, b, a * a, b * b) for a, b in X]


@right
def add_squares(X):
    powers = np.array([[0, 0], [1, 0], [0, 1], [2, 0], [0, 2]])
    return np.prod(X[:, None, :] ** powers, axis=2)


@right
def add_squares(X):
    return (
        pd.DataFrame(X, columns=["a", "b"])
        .eval("aa = a**2\nbb = b**2")
        .pipe(lambda frame: frame.assign(one=1)[["one", "a", "b", "aa", "bb"]])
    )


@right
def add_squares(points):
    return np.hstack([points**k for k in range(3)])[:, 1:]


@wrong("columns-interleaved")
def add_squares(X):
    """Puts each square next to its feature: (1, x1, x1², x2, x2²)."""
    a, b = X.T
    return np.column_stack([np.ones(len(X)), a, a**2, b, b**2])


@wrong("extra-column")
def add_squares(X):
    """Squares X after adding the ones, so there are two columns of ones."""
    X = add_ones(X)
    return np.hstack([X, X**2])


@wrong("integer-truncation")
def add_squares(X):
    """Fills an integer array, which truncates the features."""
    out = np.full((len(X), 5), 1)
    out[:, 1:3] = X
    out[:, 3:] = X**2
    return out


@wrong("missing-transpose")
def add_squares(X):
    """Stacks the five columns as rows and reshapes instead of transposing."""
    a, b = X.T
    return np.array([np.ones(len(X)), a, b, a**2, b**2]).reshape(-1, 5)


@wrong("variable-slip")
def add_squares(X):
    """Copy-and-paste slip: squares the first feature twice."""
    return np.array([[1, a, b, a**2, a**2] for a, b in X])
