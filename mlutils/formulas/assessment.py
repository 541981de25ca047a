"""How far a measured result can be trusted."""

import numpy as np


def already_seen(X, X_train):
    """For each row of X (M, D): is it equal, in every column, to some row of X_train (N, D)?

    Returns shape (M,), True or False.
    """
    known = {tuple(row) for row in X_train}
    return np.array([tuple(row) in known for row in X])


def paired_difference(losses_a, losses_b):
    """Compare two models by their losses (N,) on the same examples.

    Returns two numbers: the mean of a's loss minus b's, and the standard error of that mean.
    """
    differences = losses_a - losses_b
    return differences.mean(), differences.std(ddof=1) / np.sqrt(len(differences))


def reliability_curve(y, p, edges):
    """Group labels y (N,) into bins by their probabilities p (N,).

    `edges` rises from 0 to 1. The first bin includes p = 0, and the last includes p = 1.
    Returns two arrays, with an entry for each bin that is not empty, from low to high:
    the mean of p in the bin, and the fraction of its labels that are 1.
    """
    bins = np.digitize(p, edges[1:-1])
    members = [bins == b for b in np.unique(bins)]
    return np.array([p[m].mean() for m in members]), np.array([y[m].mean() for m in members])


def bootstrap_interval(values, resamples, level):
    """The percentile interval (low, high) for the mean of values (N,).

    Each row of resamples (B, N) holds the positions in `values` that make up one resample.
    `level` is a fraction, such as 0.95.
    """
    means = values[resamples].mean(axis=1)
    return np.quantile(means, [(1 - level) / 2, (1 + level) / 2])
