import math

import numpy as np

from .. import right, wrong


@right
def gaussian_weights(priors, means, covariance):
    columns = []
    for prior, mean in zip(priors, means, strict=True):
        v = np.linalg.inv(covariance) @ mean
        columns.append([math.log(prior) - v @ mean / 2, *v])
    return np.matrix(columns).T


@right
def gaussian_weights(priors, means, covariance):
    V = means @ np.linalg.pinv(covariance)
    return np.c_[np.log(priors) - 0.5 * np.diag(V @ means.T), V].T


@right
def gaussian_weights(priors, means, covariance):
    columns = []
    for prior, mu in zip(priors, means, strict=True):
        v = np.linalg.solve(covariance, mu)
        columns.append([math.log(prior) - np.dot(mu, v) / 2, *v])
    return list(zip(*columns, strict=True))


@right
def gaussian_weights(priors, means, covariance):
    V = np.matrix(covariance).I * np.matrix(means).T
    return np.vstack([np.log(priors) - np.diag(means * V) / 2, V])


@right
def gaussian_weights(priors, means, covariance):
    columns = []
    for prior, mu in zip(priors, means, strict=True):
        v = np.linalg.lstsq(covariance, mu, rcond=None)[0]
        columns.append([math.log(prior) - np.dot(mu, v) / 2, *v])
    return [list(row) for row in zip(*columns, strict=True)]


@right
def gaussian_weights(pi, mu, sigma):
    V = np.matrix(sigma).I * np.matrix(mu).T
    return np.insert(V, 0, np.log(pi) - np.diag(np.matrix(mu) * V) / 2, axis=0)


@wrong("raw-prior")
def gaussian_weights(priors, means, covariance):
    """Adds the prior without its logarithm."""
    V = np.linalg.solve(covariance, means.T)
    return np.vstack([priors - np.sum(means.T * V, axis=0) / 2, V])


@wrong("every-pair-of-rows")
def gaussian_weights(priors, means, covariance):
    """Sums the K by K product, where its diagonal is wanted."""
    V = np.linalg.solve(covariance, means.T)
    return np.vstack([np.log(priors) - np.sum(means @ V, axis=0) / 2, V])


@wrong("matrix-twice")
def gaussian_weights(priors, means, covariance):
    """Uses the squared length of v in the bias, so the inverse acts twice."""
    V = np.linalg.solve(covariance, means.T)
    return np.vstack([np.log(priors) - np.sum(V * V, axis=0) / 2, V])


@wrong("every-pair-of-rows")
def gaussian_weights(priors, means, covariance):
    """Sums the rows of the (K, K) product instead of taking its diagonal."""
    V = np.linalg.solve(covariance, means.T)
    return np.vstack([np.log(priors) - (means @ V).sum(axis=1) / 2, V])


@wrong("prior-log-odds")
def gaussian_weights(priors, means, covariance):
    """Uses the priors' log-odds, as in exercise 4, in each class's bias."""
    V = np.linalg.solve(covariance, means.T)
    return np.vstack([np.log(priors / (1 - priors)) - np.diag(means @ V) / 2, V])


@wrong("matrix-twice")
def gaussian_weights(priors, means, covariance):
    """Uses v.v for the quadratic term, which applies the inverse twice."""
    V = np.linalg.solve(covariance, means.T)
    return np.vstack([np.log(priors) - (V**2).sum(axis=0) / 2, V])
