import numpy as np

from . import right, wrong


@right
def mean_square(x):
    return sum(value * value for value in x) / len(x)


@right
def mean_square(x):
    return np.var(x) + np.mean(x) ** 2


@wrong("not-squared")
def mean_square(x):
    return np.mean(x * 2)


@right
def center(X):
    return np.array([column - column.mean() for column in X.T]).T


@right
def center(X):
    return np.matrix(X) - np.matrix(X).mean(0)


@wrong("changes-arguments")
def center(X):
    X -= X.mean(axis=0)
    return X


@right
def add_ones(X):
    return [[1, *row] for row in X]


@right
def add_ones(X):
    return np.pad(X, ((0, 0), (1, 0)), constant_values=1)


@right
def linear_scores(w, X):
    return X @ w.reshape(-1, 1)


@right
def linear_scores(w, X):
    return (X * w).sum(axis=1)


@wrong("shape-mismatch")
def linear_scores(w, X):
    return w @ X
