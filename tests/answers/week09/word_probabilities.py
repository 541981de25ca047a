import numpy as np
import pandas as pd

from .. import right, wrong


@right
def word_probabilities(X, y, smoothing):
    return [
        [(sum(word[y == k]) + smoothing) / (sum(y == k) + 2 * smoothing) for word in X.T]
        for k in sorted(set(y))
    ]


@right
def word_probabilities(X, y, smoothing):
    Y = np.eye(y.max() + 1)[y]
    present, absent = Y.T @ X + smoothing, Y.T @ (1 - X) + smoothing
    return present / (present + absent)


@right
def word_probabilities(X, y, a):
    groups = pd.DataFrame(X).groupby(y)
    return (groups.sum() + a) / (groups.count() + 2 * a)


@right
def word_probabilities(X, y, smoothing):
    table = []
    for k in sorted(set(y)):
        rows = [x for x, label in zip(X, y, strict=True) if label == k]
        counts = [sum(column) for column in zip(*rows, strict=True)]
        table.append([(c + smoothing) / (len(rows) + 2 * smoothing) for c in counts])
    return table


@right
def word_probabilities(X, y, smoothing):
    counts = np.full((2, max(y) + 1, X.shape[1]), float(smoothing))
    for n, j in np.ndindex(X.shape):
        counts[int(X[n, j]), y[n], j] += 1
    return counts[1] / counts.sum(axis=0)


@wrong("smoothing-once")
def word_probabilities(X, y, smoothing):
    """Adds the imaginary emails without the word to nothing."""
    rows = [X[y == k] for k in np.unique(y)]
    return np.array([(r.sum(axis=0) + smoothing) / (len(r) + smoothing) for r in rows])


@wrong("outcomes-miscounted")
def word_probabilities(X, y, smoothing):
    """Divides by the number of words in the class, as multinomial naive Bayes does."""
    counts = np.array([X[y == k].sum(axis=0) for k in np.unique(y)]) + smoothing
    return counts / counts.sum(axis=1, keepdims=True)


@wrong("outcomes-miscounted")
def word_probabilities(X, y, smoothing):
    """Adds K times the smoothing below, which is right for two classes only."""
    rows = [X[y == k] for k in np.unique(y)]
    extra = len(rows) * smoothing
    return np.array([(r.sum(axis=0) + smoothing) / (len(r) + extra) for r in rows])


@wrong("outcomes-miscounted")
def word_probabilities(X, y, smoothing):
    """Normalizes over the words, as multinomial naive Bayes does."""
    counts = np.array([X[y == k].sum(axis=0) + smoothing for k in np.unique(y)])
    return counts / counts.sum(axis=1, keepdims=True)


@wrong("outcomes-miscounted")
def word_probabilities(X, y, smoothing):
    """Adds K times the smoothing to the denominator instead of twice."""
    K = y.max() + 1
    rows = [(X[y == k].sum(axis=0) + smoothing) / (sum(y == k) + K * smoothing) for k in range(K)]
    return np.array(rows)


@wrong("not-the-class-size")
def word_probabilities(X, y, smoothing):
    """Takes len(y == k), which is N, for the size of the class."""
    a = smoothing
    return np.array([(X[y == k].sum(axis=0) + a) / (len(y == k) + 2 * a) for k in np.unique(y)])
