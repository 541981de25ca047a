"""Generative classifiers: Gaussian classes and naive Bayes (week 9; PRML 4.2)."""

import numpy as np


def gaussian_log_density(X, mean, covariance):
    """The natural logarithm of the Gaussian density at each row of X (N, D): shape (N,).

    mean is (D,), and covariance is (D, D).
    """
    deviations = X - mean
    squared_distances = np.sum(deviations * np.linalg.solve(covariance, deviations.T).T, axis=1)
    _, log_determinant = np.linalg.slogdet(covariance)
    return -(squared_distances + log_determinant + len(mean) * np.log(2 * np.pi)) / 2


def shared_covariance(X, y):
    """The maximum-likelihood covariance (D, D) of classes that share one.

    X is (N, D), with no column of ones. y (N,) has each of the labels 0..K-1 at least once.
    """
    means = np.array([X[y == k].mean(axis=0) for k in range(y.max() + 1)])
    deviations = X - means[y]
    return deviations.T @ deviations / len(X)


def gaussian_weights(priors, means, covariance):
    """The weights (D+1, K) of Gaussian classes: a column for each class, with its bias first.

    priors is (K,), means is (K, D) with a row for each class, and covariance is (D, D).
    """
    W = np.linalg.solve(covariance, means.T)
    biases = np.log(priors) - np.sum(means.T * W, axis=0) / 2
    return np.vstack([biases, W])


def word_probabilities(X, y, smoothing):
    """The smoothed probability that word j is present in class k, at [k, j]: shape (K, D).

    X (N, D) holds 0s and 1s. y (N,) has each of the labels 0..K-1 at least once.
    """
    classes = [X[y == k] for k in range(y.max() + 1)]
    return np.array([(X_k.sum(axis=0) + smoothing) / (len(X_k) + 2 * smoothing) for X_k in classes])


def naive_bayes_scores(X, priors, M):
    """ln(prior × probability of the row), for each row of X and each class: shape (N, K).

    X (N, D) holds 0s and 1s, priors is (K,), and M (K, D) holds the word probabilities.
    """
    return X @ np.log(M).T + (1 - X) @ np.log(1 - M).T + np.log(priors)
