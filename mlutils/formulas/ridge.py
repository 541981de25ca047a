"""Linear regression, without and with a penalty on the weights (week 5)."""

import numpy as np


def squared_cost(w, X, y):
    """The mean of ½(z - y)² for weights w (D+1,) on X (N, D+1) with targets y (N,): a number."""
    return np.mean((X @ w - y) ** 2) / 2


def normal_equation(X, y):
    """The weights (D+1,) with the lowest squared_cost on X (N, D+1) and y (N,)."""
    return np.linalg.solve(X.T @ X, X.T @ y)


def bias_and_variance(predictions, truth):
    """Two numbers, (squared bias, variance), each averaged over the N points.

    predictions (M, N) has a row for each of M fits, and truth (N,) is what they aim at.
    """
    average = predictions.mean(axis=0)
    return np.mean((average - truth) ** 2), np.mean((predictions - average) ** 2)


def ridge_cost(w, X, y, lam):
    """squared_cost(w, X, y) plus the penalty of strength lam, for X (N, D+1): a number."""
    return squared_cost(w, X, y) + lam / (2 * len(y)) * np.sum(w[1:] ** 2)


def ridge_step(w, X, y, rate, lam):
    """The new weights (D+1,) after one step of gradient descent on ridge_cost, from w (D+1,)."""
    factors = np.full(len(w), 1 - rate * lam / len(y))
    factors[0] = 1
    return factors * w - rate * X.T @ (X @ w - y) / len(y)


def ridge_weights(X, y, lam):
    """The weights (D+1,) with the lowest ridge_cost on X (N, D+1) and y (N,)."""
    E = np.eye(X.shape[1])
    E[0, 0] = 0
    return np.linalg.solve(X.T @ X + lam * E, X.T @ y)
