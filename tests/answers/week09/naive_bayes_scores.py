import math

import numpy as np
import scipy.stats
from scipy import stats

from .. import right, wrong


@right
def naive_bayes_scores(X, priors, M):
    return [np.log(priors * np.where(x == 1, M, 1 - M).prod(axis=1)).tolist() for x in X]


@right
def naive_bayes_scores(X, priors, M):
    return X @ np.log(M / (1 - M)).T + np.log1p(-M).sum(axis=1) + np.log(priors)


@right
def naive_bayes_scores(X, priors, M):
    return stats.bernoulli.logpmf(X[:, None, :], M).sum(axis=2) + np.log(priors)


@right
def naive_bayes_scores(X, priors, M):
    Z = np.zeros((len(X), len(priors)))
    for n, k in np.ndindex(Z.shape):
        Z[n, k] = math.log(priors[k])
        for x, m in zip(X[n], M[k], strict=True):
            Z[n, k] += math.log(m if x else 1 - m)
    return Z


@right
def naive_bayes_scores(X, priors, M):
    return scipy.stats.bernoulli.logpmf(X[:, None, :], M).sum(axis=-1) + np.log(priors)


@right
def naive_bayes_scores(emails, priors, probs):
    return [
        [
            math.log(prior) + sum(map(math.log, np.where(email == 1, m, 1 - m)))
            for prior, m in zip(priors, probs, strict=True)
        ]
        for email in emails
    ]


@wrong("absent-words-ignored")
def naive_bayes_scores(X, priors, M):
    """Ignores the absent words."""
    return np.log(priors) + X @ np.log(M).T


@wrong("prior-for-every-word")
def naive_bayes_scores(X, priors, M):
    """Adds the log prior once for every word."""
    terms = X[:, None] * np.log(M) + (1 - X[:, None]) * np.log(1 - M)
    return np.sum(terms + np.log(priors)[:, None], axis=2)


@wrong("one-minus-outside-log")
def naive_bayes_scores(X, priors, M):
    """Writes 1 - ln m for ln(1 - m)."""
    return np.log(priors) + X @ np.log(M).T + (1 - X) @ (1 - np.log(M)).T


@wrong("prior-for-every-word")
def naive_bayes_scores(X, priors, M):
    """Adds the log prior inside the sum, once for each word."""
    terms = X[:, None] * np.log(M) + (1 - X[:, None]) * np.log(1 - M)
    return (np.log(priors)[:, None] + terms).sum(axis=2)


@wrong("log-of-sum")
def naive_bayes_scores(X, priors, M):
    """Takes the logarithm after summing over the words."""
    return np.log(priors) + np.log(X @ M.T + (1 - X) @ (1 - M).T)


@wrong("missing-sign")
def naive_bayes_scores(X, priors, M):
    """Writes log1p(M) for ln(1 - M)."""
    return np.log(priors) + X @ np.log(M).T + (1 - X) @ np.log1p(M).T
