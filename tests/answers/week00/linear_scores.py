import numpy as np

from .. import right, wrong


@right
def linear_scores(w, X):
    return X @ w.reshape(-1, 1)


@right
def linear_scores(w, X):
    return (X * w).sum(axis=1)


@right
def linear_scores(w, X):
    return np.array([w[0] + sum(a * b for a, b in zip(w[1:], row[1:], strict=True)) for row in X])


@right
def linear_scores(theta, data):
    return (np.matrix(data) * np.matrix(theta).T).A1


@right
def linear_scores(weights, data):
    return [sum(a * b for a, b in zip(weights, row, strict=True)) for row in data]


@right
def linear_scores(w, X):
    return (np.matrix(w) * np.matrix(X).T).A1


@wrong("shape-mismatch")
def linear_scores(w, X):
    return w @ X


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
