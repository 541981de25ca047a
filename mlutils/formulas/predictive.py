"""Predictions that average over uncertain weights (week 12; PRML 4.5.2)."""

import numpy as np

from .logistic import sigmoid


def sampled_proba(samples, X):
    """P(y = 1) for each row of X (N, D+1), averaged over the rows of samples (T, D+1): (N,)."""
    return sigmoid(X @ samples.T).mean(axis=1)


def score_variance(S, X):
    """The variance of the score of each row of X (N, D+1), if w has the covariance S: (N,)."""
    return np.sum((X @ S) * X, axis=1)


def predictive_proba(w, S, X):
    """P(y = 1) for each row of X (N, D+1), for weights of mean w and covariance S: shape (N,)."""
    kappa = 1 / np.sqrt(1 + np.pi * score_variance(S, X) / 8)
    return sigmoid(kappa * (X @ w))
