"""The cost of logistic regression, and its gradient (week 2)."""

import numpy as np

from .logistic import predict_proba


def cost(w, X, y):
    """The mean log loss of weights w (D+1,) on X (N, D+1) with 0/1 labels y (N,): a number."""
    p = predict_proba(w, X)
    return -np.mean(y * np.log(p) + (1 - y) * np.log(1 - p))


def gradient(w, X, y):
    """The derivative of cost(w, X, y) with respect to each weight: shape (D+1,)."""
    return X.T @ (predict_proba(w, X) - y) / len(y)


def numerical_gradient(f, w, h):
    """The gradient of the function f at w (D+1,), by central differences of step h: (D+1,)."""
    return np.array([(f(w + step) - f(w - step)) / (2 * h) for step in h * np.eye(len(w))])


def stable_cost(w, X, y):
    """The same number as cost(w, X, y), but exact even for scores of ±1000."""
    z = X @ w
    return np.mean(np.logaddexp(0, z) - y * z)
