"""Fisher's linear discriminant (week 8; PRML 4.1.4-4.1.6)."""

import numpy as np

from .arrays import center


def fisher_criterion(z, y):
    """Fisher's criterion for projections z (N,) with 0/1 labels y (N,): a number."""
    z0, z1 = z[y == 0], z[y == 1]
    scatter = np.sum((z0 - z0.mean()) ** 2) + np.sum((z1 - z1.mean()) ** 2)
    return (z1.mean() - z0.mean()) ** 2 / scatter


def within_scatter(X, y):
    """The within-class scatter matrix (D, D) of X (N, D), for labels y (N,) in 0..K-1."""
    deviations = [center(X[y == k]) for k in np.unique(y)]
    return sum(rows.T @ rows for rows in deviations)


def fisher_direction(X, y):
    """Fisher's direction (D,) for X (N, D) and 0/1 labels y: any length, from class 0 toward 1."""
    difference = X[y == 1].mean(axis=0) - X[y == 0].mean(axis=0)
    return np.linalg.solve(within_scatter(X, y), difference)


def fisher_targets(y):
    """Targets r (N,) for 0/1 labels y (N,), such that the sum of r_n x_n is N (mu_1 - mu_0)."""
    return np.where(y == 1, len(y) / np.sum(y == 1), -len(y) / np.sum(y == 0))


def between_scatter(X, y):
    """The between-class scatter matrix (D, D) of X (N, D), for labels y (N,) in 0..K-1."""
    offsets = {k: X[y == k].mean(axis=0) - X.mean(axis=0) for k in np.unique(y)}
    return sum(np.sum(y == k) * np.outer(offset, offset) for k, offset in offsets.items())
