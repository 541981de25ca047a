import numpy as np
import scipy.linalg
import scipy.spatial
import scipy.spatial.distance
import scipy.stats

from .. import right, wrong


@right
def weighted_least_squares(X, targets, r):
    return list(np.linalg.pinv(X * np.sqrt(r)[:, None]) @ (targets * np.sqrt(r)))


@right
def weighted_least_squares(X, targets, r):
    R = np.diag(r)
    return np.linalg.inv(X.T @ R @ X) @ X.T @ R @ targets


@right
def weighted_least_squares(X, targets, r):
    A, R = np.matrix(X), np.matrix(np.diag(r))
    return (A.T * R * A).I * A.T * R * np.matrix(targets).T


@right
def weighted_least_squares(X, u, weights):
    root = np.sqrt(weights / weights.sum())
    return np.linalg.pinv(root[:, None] * X) @ (root * u)


@right
def weighted_least_squares(X, targets, r):
    Q, T = np.linalg.qr(np.sqrt(r)[:, None] * X)
    return scipy.linalg.solve_triangular(T, Q.T @ (np.sqrt(r) * targets))


@right
def weighted_least_squares(X, u, weights):
    A = np.average([np.outer(x, x) for x in X], axis=0, weights=weights)
    return list(np.linalg.inv(A) @ np.average(X.T * u, axis=1, weights=weights))


@wrong("r-squared")
def weighted_least_squares(X, targets, r):
    return np.linalg.lstsq(X * r[:, None], targets * r, rcond=None)[0]


@wrong("r-missing")
def weighted_least_squares(X, targets, r):
    """Weights only the left-hand side."""
    return np.linalg.solve(X.T * r @ X, X.T @ targets)


@wrong("one-side-averaged")
def weighted_least_squares(X, targets, r):
    """Divides only the left-hand side by N."""
    return np.linalg.solve(X.T * r @ X / len(X), X.T @ (r * targets))


@wrong("r-square-root")
def weighted_least_squares(X, targets, r):
    """Scales the rows by the root of r but not the targets."""
    return np.linalg.lstsq(X * np.sqrt(r)[:, None], targets, rcond=None)[0]


@wrong("r-inverted")
def weighted_least_squares(X, targets, r):
    """Treats r as variances and weights by their reciprocals."""
    return np.linalg.solve((X.T / r) @ X, X.T @ (targets / r))
