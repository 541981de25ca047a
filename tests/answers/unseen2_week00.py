import statistics

import numpy as np
import pandas as pd

from . import right, wrong


@right
def mean_square(values):
    return statistics.fmean(float(v) * float(v) for v in values)


@right
def mean_square(x):
    print("variance:", np.var(x))
    return np.var(x) + np.average(x) ** 2


@wrong("return-in-loop")
def mean_square(x):
    """Returns inside the loop, so only the first entry's square is counted."""
    total = 0
    for value in x:
        total += value**2
        return total / len(x)


@wrong("missing-square")
def mean_square(x):
    """Divides the norm by N without squaring it."""
    return np.linalg.norm(x) / len(x)


@wrong("caret-for-power")
def mean_square(x):
    """Uses ^ (exclusive or) for the power."""
    return np.mean(x ^ 2)


@right
def center(X):
    return pd.DataFrame(X).apply(lambda column: column - column.mean())


@right
def center(table):
    n = len(table)
    return (np.eye(n) - np.ones((n, n)) / n) @ table


@wrong("wrong-entries")
def center(X):
    """Recomputes the column's mean while the column of the copy is being changed."""
    out = np.array(X, dtype=float)
    for j in range(out.shape[1]):
        for n in range(out.shape[0]):
            out[n, j] -= out[:, j].mean()
    return out


@wrong("number-slip")
def center(X):
    """Divides the column sums by the number of columns instead of rows."""
    return X - X.sum(axis=0) / X.shape[1]


@wrong("changes-arguments")
def center(X):
    """Takes the slice X[:] for a copy, and so overwrites the caller's X."""
    out = X[:]
    for j in range(X.shape[1]):
        out[:, j] = out[:, j] - out[:, j].mean()
    return out


@right
def add_ones(X):
    return [[1, *row] for row in X]


@right
def add_ones(data):
    return np.pad(data, ((0, 0), (1, 0)), constant_values=1)


@wrong("wrong-shape")
def add_ones(X):
    """Calls np.insert without an axis, which flattens X and adds a single 1."""
    return np.insert(X, 0, 1)


@wrong("block-of-ones")
def add_ones(X):
    """Puts a whole (N, D) block of ones in front instead of one column."""
    return np.column_stack([np.ones_like(X), X])


@wrong("integer-truncation")
def add_ones(X):
    """Builds the result in an integer array, which truncates the features."""
    out = np.full((X.shape[0], X.shape[1] + 1), 1)
    out[:, 1:] = X
    return out


@right
def linear_scores(weights, data):
    return [sum(a * b for a, b in zip(weights, row, strict=True)) for row in data]


@right
def linear_scores(w, X):
    return (np.matrix(w) * np.matrix(X).T).A1


@wrong("bias-twice")
def linear_scores(w, X):
    """Adds the bias a second time, although X has its ones."""
    return w[0] + X @ w


@wrong("running-total")
def linear_scores(w, X):
    """Does not reset the running total between rows."""
    total, scores = 0.0, []
    for row in X:
        for j in range(len(w)):
            total += w[j] * row[j]
        scores.append(total)
    return np.array(scores)


@wrong("wrong-factor")
def linear_scores(w, X):
    """Averages the weighted features instead of adding them."""
    return np.mean(X * w, axis=1)
