"""The logistic model and its decision boundary (week 1)."""

import numpy as np


def accuracy(y, predicted):
    """The fraction of the labels y (N,) that predicted (N,) gets right: a number from 0 to 1."""
    return np.mean(y == predicted)


def sigmoid(z):
    """The logistic sigmoid of a number, or of each entry of an array of any shape."""
    return 1 / (1 + np.exp(-z))


def predict_proba(w, X):
    """P(y = 1 | x) for each row of X (N, D+1), under the weights w (D+1,): shape (N,)."""
    return sigmoid(X @ w)


def predict(w, X):
    """The label of each row of X (N, D+1): 1 where p >= 0.5, else 0. Shape (N,)."""
    return (predict_proba(w, X) >= 0.5).astype(int)


def add_squares(X):
    """Each row (x1, x2) of X (N, 2) as the row (1, x1, x2, x1², x2²): shape (N, 5)."""
    return np.column_stack([np.ones(len(X)), X, X**2])


def circle_weights(a, b, r):
    """Weights (5,) for (1, x1, x2, x1², x2²): class 1 outside the circle of radius r at (a, b)."""
    return np.array([a**2 + b**2 - r**2, -2 * a, -2 * b, 1, 1])
