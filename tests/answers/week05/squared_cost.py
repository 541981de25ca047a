import numpy as np

from .. import right, wrong


@right
def squared_cost(theta, X, y):
    errors = np.matrix(X) * np.matrix(theta).T - np.matrix(y).T
    return errors.T * errors / (2 * len(X))


@right
def squared_cost(w, X, y):
    return sum(0.5 * (target - row @ w) ** 2 for row, target in zip(X, y, strict=True)) / len(y)


@right
def squared_cost(w, X, y):
    total = 0
    for row, target in zip(X, y, strict=True):
        total += 0.5 * (sum(a * b for a, b in zip(w, row, strict=True)) - target) ** 2
    return total / len(y)


@right
def squared_cost(theta, X, y):
    r = np.matrix(X) * np.matrix(theta).T - np.matrix(y).T
    return (r.T * r)[0, 0] / (2 * len(y))


@right
def squared_cost(w, X, y):
    misses = np.matrix(X) * np.matrix(w).T - np.matrix(y).T
    return (misses.T * misses).item() / (2 * len(y))


@right
def squared_cost(theta, X, y):
    total = 0
    for row, target in zip(X, y, strict=True):
        total += (target - sum(t * x for t, x in zip(theta, row, strict=True))) ** 2
    return total / 2 / len(X)


@wrong("missing-parentheses")
def squared_cost(w, X, y):
    """Writes 1 / 2 * N, which multiplies by N."""
    return 1 / 2 * len(y) * np.sum((X @ w - y) ** 2)


@wrong("square-of-sum")
def squared_cost(w, X, y):
    """Squares the sum of the errors."""
    return np.sum(X @ w - y) ** 2 / (2 * len(y))


@wrong("averaged-twice")
def squared_cost(w, X, y):
    """Takes the mean and divides by N as well."""
    return np.mean((X @ w - y) ** 2) / (2 * len(y))


@wrong("half-squared")
def squared_cost(w, X, y):
    """Squares the half along with the error."""
    return np.mean((0.5 * (X @ w - y)) ** 2)


@wrong("outer-product")
def squared_cost(w, X, y):
    """Subtracts a column of targets from a flat array, and averages an N by N table."""
    return np.mean((X @ w - y.reshape(-1, 1)) ** 2) / 2
