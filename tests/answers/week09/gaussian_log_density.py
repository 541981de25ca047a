import math

import numpy as np
import scipy.stats
from scipy import stats

from .. import right, wrong


@right
def gaussian_log_density(X, mean, covariance):
    inverse = np.linalg.inv(covariance)
    height = 1 / math.sqrt(np.linalg.det(2 * math.pi * covariance))
    return [math.log(height) - 0.5 * (x - mean) @ inverse @ (x - mean) for x in X]


@right
def gaussian_log_density(X, mean, covariance):
    return scipy.stats.multivariate_normal(mean, covariance).logpdf(X)


@right
def gaussian_log_density(X, mean, covariance):
    return [stats.multivariate_normal(mean, covariance).logpdf(row) for row in X]


@right
def gaussian_log_density(data, mu, S):
    L = np.linalg.cholesky(S)
    white = np.linalg.solve(L, (data - mu).T)
    constant = np.log(np.diag(L)).sum() + len(mu) * math.log(math.tau) / 2
    return -np.einsum("dn,dn->n", white, white) / 2 - constant


@right
def gaussian_log_density(X, mu, sigma):
    values, vectors = np.linalg.eigh(sigma)
    return scipy.stats.norm.logpdf((X - mu) @ vectors, scale=np.sqrt(values)).sum(axis=1)


@right
def gaussian_log_density(X, mean, covariance):
    C, out = np.matrix(covariance), []
    for x in X:
        d = np.matrix(x - mean)
        out.append(-((d * C.I * d.T).item() + math.log(np.linalg.det(2 * math.pi * C))) / 2)
    return out


@wrong("no-inverse")
def gaussian_log_density(X, mean, covariance):
    squared = np.einsum("ni,ij,nj->n", X - mean, covariance, X - mean)
    return -0.5 * (squared + np.log(np.linalg.det(2 * np.pi * covariance)))


@wrong("entrywise-inverse")
def gaussian_log_density(X, mean, covariance):
    """Inverts the covariance entry by entry."""
    d = X - mean
    q = np.sum(d @ (1 / covariance) * d, axis=1)
    return -0.5 * (q + np.log(np.linalg.det(covariance)) + len(mean) * np.log(2 * np.pi))


@wrong("two-pi-miscounted")
def gaussian_log_density(X, mean, covariance):
    """Takes D to be the number of rows."""
    d = X - mean
    q = np.sum(d @ np.linalg.inv(covariance) * d, axis=1)
    return -0.5 * (q + np.log(np.linalg.det(covariance)) + len(X) * np.log(2 * np.pi))


@wrong("every-pair-of-rows")
def gaussian_log_density(X, mean, covariance):
    """Sums the rows of the N by N product, where its diagonal is wanted."""
    d = X - mean
    q = np.sum(d @ np.linalg.inv(covariance) @ d.T, axis=1)
    return -0.5 * (q + np.log(np.linalg.det(covariance)) + len(mean) * np.log(2 * np.pi))


@wrong("two-pi-miscounted")
def gaussian_log_density(X, mean, covariance):
    """Takes D to be len(X), the number of rows."""
    d = X - mean
    square = np.sum(d @ np.linalg.inv(covariance) * d, axis=1)
    return -(square + np.log(np.linalg.det(covariance)) + len(X) * np.log(2 * np.pi)) / 2


@wrong("two-outside-log")
def gaussian_log_density(X, mean, covariance):
    """Writes ln(2) times pi for ln(2 pi)."""
    d = X - mean
    square = np.sum(d @ np.linalg.inv(covariance) * d, axis=1)
    return -(square + np.log(np.linalg.det(covariance)) + len(mean) * np.log(2) * np.pi) / 2


@wrong("wrong-sign")
def gaussian_log_density(X, mean, covariance):
    """Reuses the name of the covariance for its inverse, and takes that determinant."""
    d, covariance = X - mean, np.linalg.inv(covariance)
    square = np.sum(d @ covariance * d, axis=1)
    return -(square + np.log(np.linalg.det(covariance)) + len(mean) * np.log(2 * np.pi)) / 2
