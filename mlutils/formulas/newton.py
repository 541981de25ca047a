"""Newton's method for logistic regression, also called IRLS (week 10; PRML 4.3.3)."""

import numpy as np

from .cross_entropy import gradient
from .logistic import predict_proba


def hessian(w, X):
    """The second derivatives of the mean cost at w (D+1,), on X (N, D+1): shape (D+1, D+1)."""
    p = predict_proba(w, X)
    return (X.T * (p * (1 - p))) @ X / len(X)


def newton_step(w, X, y):
    """The weights (D+1,) after one full Newton step from w, on X (N, D+1) with labels y (N,)."""
    return w - np.linalg.solve(hessian(w, X), gradient(w, X, y))


def weighted_least_squares(X, targets, r):
    """The w (D+1,) that minimizes the sum of r[n] * (X[n] @ w - targets[n])².

    X (N, D+1) has its column of ones. targets and the positive numbers r are both (N,).
    """
    weighted = X.T * r
    return np.linalg.solve(weighted @ X, weighted @ targets)


def halve_until_no_worse(f, w, step):
    """The first of w + step, w + step/2, w + step/4, ... at which f is no higher than f(w).

    w, step and the result are all (D+1,).
    """
    while f(w + step) > f(w):
        step = step / 2
    return w + step
