"""The perceptron (week 8; PRML 4.1.7)."""

import numpy as np


def perceptron_epoch(w, X, t):
    """The weights (D+1,) after one pass from w over X (N, D+1), with labels t (N,) of -1 or +1."""
    for x_n, t_n in zip(X, t, strict=True):
        if t_n * (w @ x_n) <= 0:
            w = w + t_n * x_n
    return w


def mistake_bound(w, X, t):
    """The bound on the number of updates, from any w (D+1,) that separates X (N, D+1) by t (N,)."""
    radius = np.linalg.norm(X, axis=1).max()
    margin = np.min(t * (X @ w)) / np.linalg.norm(w)
    return (radius / margin) ** 2
