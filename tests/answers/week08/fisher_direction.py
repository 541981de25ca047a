import numpy as np
import scipy.linalg

from mlutils.formulas.arrays import add_ones
from mlutils.formulas.discriminants import least_squares_weights
from mlutils.formulas.fisher import within_scatter

from .. import right, wrong


@right
def fisher_direction(X, y):
    difference = X[y == 1].mean(axis=0) - X[y == 0].mean(axis=0)
    v = np.linalg.inv(within_scatter(X, y)) @ difference[:, None]
    return v / np.linalg.norm(v)


@right
def fisher_direction(X, y):
    return np.linalg.lstsq(add_ones(X), y, rcond=None)[0][1:]


@right
def fisher_direction(X, y):
    return list(least_squares_weights(add_ones(X), y)[1:])


@right
def fisher_direction(X, y):
    d = X[y == 1].mean(axis=0) - X[y == 0].mean(axis=0)
    v = scipy.linalg.eigh(np.outer(d, d), within_scatter(X, y))[1][:, -1]
    return v * np.sign(v @ d)


@right
def fisher_direction(X, y):
    return least_squares_weights(add_ones(X), np.where(y == 1, 1.0, -1.0))[1:]


@right
def fisher_direction(data, labels):
    d = data[labels == 1].mean(axis=0) - data[labels == 0].mean(axis=0)
    v = scipy.linalg.eigh(np.outer(d, d), within_scatter(data, labels))[1][:, -1]
    return list(v if v @ d > 0 else -v)


@wrong("covariances-added")
def fisher_direction(X, y):
    a, b = X[y == 0], X[y == 1]
    return np.linalg.inv((np.cov(a.T) + np.cov(b.T)) / 2) @ (b.mean(axis=0) - a.mean(axis=0))


@wrong("grand-mean")
def fisher_direction(X, y):
    """Takes each class's mean over all entries, repeated for each feature."""
    d = np.full(X.shape[1], X[y == 1].mean() - X[y == 0].mean())
    return np.linalg.solve(within_scatter(X, y), d)


@wrong("entrywise-inverse")
def fisher_direction(X, y):
    """Inverts entry by entry."""
    return within_scatter(X, y) ** -1 @ (X[y == 1].mean(axis=0) - X[y == 0].mean(axis=0))


@wrong("inverse-on-one-mean")
def fisher_direction(X, y):
    """No brackets round the difference of the means."""
    return np.linalg.inv(within_scatter(X, y)) @ X[y == 1].mean(axis=0) - X[y == 0].mean(axis=0)


@wrong("entrywise-squares")
def fisher_direction(X, y):
    """Uses only the diagonal of the scatter matrix."""
    return (X[y == 1].mean(axis=0) - X[y == 0].mean(axis=0)) / np.diag(within_scatter(X, y))


@wrong("entrywise-inverse")
def fisher_direction(X, y):
    """Takes the reciprocal of each entry for the matrix inverse."""
    return within_scatter(X, y) ** -1.0 @ (X[y == 1].mean(axis=0) - X[y == 0].mean(axis=0))


@wrong("absolute-value")
def fisher_direction(X, y):
    """Takes absolute values to make the direction point toward class 1."""
    d = X[y == 1].mean(axis=0) - X[y == 0].mean(axis=0)
    return np.abs(np.linalg.solve(within_scatter(X, y), d))
