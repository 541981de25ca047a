import math

import numpy as np
import scipy.linalg

from .. import right, wrong


@right
def mistake_bound(w, X, t):
    return [max(x @ x for x in X) * (w @ w) / min((x @ w) ** 2 for x in X)]


@right
def mistake_bound(w, X, t):
    unit = w / np.sqrt(np.sum(w**2))
    return np.diag(X @ X.T).max() / min(t * X.dot(unit)) ** 2


@right
def mistake_bound(w, X, t):
    return max(x @ x for x in X) * (w @ w) / min(abs(X @ w)) ** 2


@right
def mistake_bound(w, X, t):
    unit = np.matrix(w).T / scipy.linalg.norm(w)
    margin = np.multiply(X @ unit, t[:, None]).min()
    return (np.sqrt(np.einsum("nd,nd->n", X, X)).max() / margin) ** 2


@right
def mistake_bound(w, X, t):
    return np.diag(X @ X.T).max() * np.dot(w, w) / np.abs(X @ w).min() ** 2


@right
def mistake_bound(star, rows, labels):
    radius, margin = 0.0, math.inf
    for row, label in zip(rows, labels, strict=True):
        radius = max(radius, math.hypot(*row))
        margin = min(margin, label * np.dot(star, row) / math.hypot(*star))
    print(radius, margin)
    return (radius / margin) ** 2


@wrong("weights-not-scaled")
def mistake_bound(w, X, t):
    """Does not scale the weights."""
    return np.linalg.norm(X, axis=1).max() ** 2 / np.min(t * (X @ w)) ** 2


@wrong("not-row-lengths")
def mistake_bound(w, X, t):
    """Takes the norm of the whole matrix."""
    return np.max(np.linalg.norm(X)) ** 2 / np.min(t * (X @ w) / np.linalg.norm(w)) ** 2


@wrong("labels-left-out")
def mistake_bound(w, X, t):
    """Leaves the labels out of the margin."""
    return np.linalg.norm(X, axis=1).max() ** 2 / np.min(X @ w / np.linalg.norm(w)) ** 2


@wrong("not-row-lengths")
def mistake_bound(w, X, t):
    """Takes the norm of the whole matrix for the radius."""
    return (np.max(np.linalg.norm(X)) * np.linalg.norm(w) / np.min(t * (X @ w))) ** 2


@wrong("ratio-for-each-row")
def mistake_bound(w, X, t):
    """Takes the largest ratio example by example, rather than the two separate extremes."""
    return np.max(np.sum(X**2, axis=1) * (w @ w) / (t * (X @ w)) ** 2)


@wrong("labels-left-out")
def mistake_bound(w, X, t):
    """Leaves the labels out of the margin, so it is the most negative score."""
    return np.max(np.sum(X**2, axis=1)) * (w @ w) / np.min(X @ w) ** 2
