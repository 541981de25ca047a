import math

import numpy as np
import scipy.stats
import sympy as sp

from . import right, wrong


@right
def posterior_score(f0, f1, prior):
    return np.log(prior * f1) - np.log((1 - prior) * f0)


@right
def posterior_score(f0, f1, prior):
    p = prior * f1 / (prior * f1 + (1 - prior) * f0)
    return -sp.log(1 / p - 1)


@right
def gaussian_log_density(X, mean, covariance):
    inverse = np.linalg.inv(covariance)
    height = 1 / math.sqrt(np.linalg.det(2 * math.pi * covariance))
    return [math.log(height) - 0.5 * (x - mean) @ inverse @ (x - mean) for x in X]


@right
def gaussian_log_density(X, mean, covariance):
    return scipy.stats.multivariate_normal(mean, covariance).logpdf(X)


@wrong("no-inverse")
def gaussian_log_density(X, mean, covariance):
    squared = np.einsum("ni,ij,nj->n", X - mean, covariance, X - mean)
    return -0.5 * (squared + np.log(np.linalg.det(2 * np.pi * covariance)))


@right
def shared_covariance(X, y):
    total = sum(np.outer(d := x - X[y == k].mean(axis=0), d) for x, k in zip(X, y, strict=True))
    return (total / len(y)).tolist()


@right
def shared_covariance(X, y):
    return sum(np.mean(y == k) * np.cov(X[y == k].T, bias=True) for k in set(y))


@wrong("class-size-minus-1")
def shared_covariance(X, y):
    return sum(np.mean(y == k) * np.cov(X[y == k].T) for k in set(y))


@right
def gaussian_bias(mu0, mu1, v, prior):
    return -(mu1 - mu0) / v * (mu0 + mu1) / 2 - sp.log(1 / prior - 1)


@right
def gaussian_bias(mu0, mu1, v, prior):
    return sp.log(prior * sp.exp(-(mu1**2) / 2 / v) / ((1 - prior) * sp.exp(-(mu0**2) / 2 / v)))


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
def word_probabilities(X, y, smoothing):
    return [
        [(sum(word[y == k]) + smoothing) / (sum(y == k) + 2 * smoothing) for word in X.T]
        for k in sorted(set(y))
    ]


@right
def word_probabilities(X, y, smoothing):
    Y = np.eye(y.max() + 1)[y]
    present, absent = Y.T @ X + smoothing, Y.T @ (1 - X) + smoothing
    return present / (present + absent)


@right
def naive_bayes_scores(X, priors, M):
    return [np.log(priors * np.where(x == 1, M, 1 - M).prod(axis=1)).tolist() for x in X]


@right
def naive_bayes_scores(X, priors, M):
    return X @ np.log(M / (1 - M)).T + np.log1p(-M).sum(axis=1) + np.log(priors)


@right
def word_weight(m0, m1):
    return math.log(m1 * (1 - m0) / (m0 * (1 - m1)))


@right
def word_weight(m0, m1):
    return sp.log(1 / m0 - 1) - sp.log(1 / m1 - 1)


@right
def poisson_score(x, r0, r1):
    return x * np.log(r1) - r1 - x * np.log(r0) + r0


@right
def poisson_score(x, r0, r1):
    f0, f1 = (r**x * sp.exp(-r) / sp.factorial(x) for r in (r0, r1))
    return sp.log(f1) - sp.log(f0)
