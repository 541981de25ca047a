import math

import numpy as np
import pandas as pd

from .. import right, wrong


@right
def signed_distance(w, X):
    return X @ w[:, None] / np.sqrt(w @ w - w[0] ** 2)


@right
def signed_distance(w, X):
    normal = w[1:] / sum(v**2 for v in w[1:]) ** 0.5
    on_boundary = -w[0] * w[1:] / (w[1:] @ w[1:])
    return [(row[1:] - on_boundary) @ normal for row in X]


@right
def signed_distance(weights, data):
    length = sum(a * a for a in weights[1:]) ** 0.5
    return [sum(a * b for a, b in zip(weights, row, strict=True)) / length for row in data]


@right
def signed_distance(w, X):
    return pd.DataFrame(X).dot(w / np.hypot.reduce(np.abs(w[1:])))


@right
def signed_distance(weights, rows):
    length = math.hypot(*weights[1:])
    return [sum(a * b for a, b in zip(weights, row, strict=True)) / length for row in rows]


@right
def signed_distance(w, X):
    v = np.asarray(w[1:], dtype=float)
    on_boundary = -w[0] * v / (v @ v)
    return np.einsum("nd,d->n", X[:, 1:] - on_boundary, v / np.sqrt(v @ v))


@wrong("bias-in-length")
def signed_distance(w, X):
    return X.dot(w / np.sqrt(np.sum(w**2)))


@wrong("bias-in-length")
def signed_distance(w, X):
    """Counts the bias in the length."""
    return X @ w / np.linalg.norm(w)


@wrong("bias-twice")
def signed_distance(w, X):
    """Adds the bias a second time."""
    return (w[0] + X @ w) / np.linalg.norm(w[1:])


@wrong("weights-left-out")
def signed_distance(w, X):
    """Uses only the first two features in the length."""
    return X @ w / np.sqrt(w[1] ** 2 + w[2] ** 2)


@wrong("bias-not-divided")
def signed_distance(w, X):
    """Normalizes the normal but leaves the bias unscaled."""
    return w[0] + X[:, 1:] @ (w[1:] / np.linalg.norm(w[1:]))


@wrong("length-of-data")
def signed_distance(w, X):
    """Divides by the length of each example, rather than that of the normal."""
    return X @ w / np.linalg.norm(X[:, 1:], axis=1)


@wrong("changes-arguments")
def signed_distance(w, X):
    """Rescales the caller's weights in place."""
    w /= np.linalg.norm(w[1:])
    return X @ w
