import statistics

import numpy as np
import pandas as pd

from . import right, wrong


@right
def mean_square(x):
    return statistics.fmean(value * value for value in x)


@right
def mean_square(values):
    print("values:", values)
    return np.var(values) + np.mean(values) ** 2


@wrong("square-root")
def mean_square(x):
    """Takes the square root as well, giving the root mean square."""
    return np.sqrt(np.mean(x**2))


@wrong("return-in-loop")
def mean_square(x):
    """The return is indented inside the loop, so only the first entry counts."""
    total = 0
    for value in x:
        total += value**2
        return total / len(x)


@wrong("caret-for-power")
def mean_square(x):
    """Writes ^ for a power, which is bitwise exclusive or."""
    return np.mean(x ^ 2)


@right
def center(X):
    table = pd.DataFrame(X)
    return table - table.mean()


@right
def center(X):
    n = len(X)
    return (np.eye(n) - np.ones((n, n)) / n) @ X


@wrong("row-means")
def center(X):
    """Subtracts each row's mean instead of each column's."""
    return X - X.mean(axis=1, keepdims=True)


@wrong("wrong-entries")
def center(X):
    """Recomputes the column mean inside the loop, after earlier entries have been changed."""
    out = X.astype(float)
    for i in range(out.shape[0]):
        for j in range(out.shape[1]):
            out[i, j] -= out[:, j].mean()
    return out


@wrong("changes-arguments")
def center(X):
    """Takes out = X for a copy, and so overwrites the caller's X."""
    out = X
    for j in range(X.shape[1]):
        out[:, j] = X[:, j] - X[:, j].mean()
    return out


@right
def add_ones(X):
    return [[1, *row] for row in X]


@right
def add_ones(table):
    return np.pad(table, ((0, 0), (1, 0)), constant_values=1)


@wrong("column-overwritten")
def add_ones(X):
    """Overwrites the first feature with ones instead of adding a column."""
    out = X.copy()
    out[:, 0] = 1
    return out


@wrong("wrong-shape")
def add_ones(X):
    """Calls np.insert without an axis, which flattens X and adds a single 1."""
    return np.insert(X, 0, 1)


@wrong("square-only")
def add_ones(X):
    """Makes D ones instead of N."""
    return np.column_stack([np.ones(X.shape[1]), X])


@right
def linear_scores(w, X):
    return np.array([w[0] + sum(a * b for a, b in zip(w[1:], row[1:], strict=True)) for row in X])


@right
def linear_scores(theta, data):
    return (np.matrix(data) * np.matrix(theta).T).A1


@wrong("bias-twice")
def linear_scores(w, X):
    """Adds the bias again although the column of ones already supplies it."""
    return w[0] + X @ w


@wrong("shape-mismatch")
def linear_scores(w, X):
    """Copies the order of the one-example formula, w.T @ X."""
    return w.T @ X


@wrong("running-total")
def linear_scores(w, X):
    """Never resets the running total between rows, so the scores accumulate."""
    scores, total = [], 0
    for row in X:
        for j in range(len(w)):
            total += w[j] * row[j]
        scores.append(total)
    return np.array(scores)
