"""Measuring a classifier on examples that it has not seen (week 4)."""

import numpy as np


def train_test_split(X, y, test_fraction, rng):
    """X_train, X_test, y_train, y_test: the N rows of X and y, divided at random by rng.

    The test set has round(test_fraction * N) rows, and the training set has all the others.
    """
    test, train = np.split(rng.permutation(len(y)), [round(test_fraction * len(y))])
    return X[train], X[test], y[train], y[test]


def confusion_matrix(y, predicted, n_classes):
    """Counts (K, K): entry [i, k] is how many examples of true class i were predicted as k."""
    counts = np.zeros((n_classes, n_classes), dtype=int)
    for true, guess in zip(y, predicted, strict=True):
        counts[true, guess] += 1
    return counts


def precision(y, predicted):
    """The precision of the 0/1 labels predicted (N,), given the true ones y (N,): a number."""
    return np.sum((y == 1) & (predicted == 1)) / np.sum(predicted == 1)


def recall(y, predicted):
    """The recall of the 0/1 labels predicted (N,), given the true ones y (N,): a number."""
    return np.sum((y == 1) & (predicted == 1)) / np.sum(y == 1)


def roc_point(y, p, threshold):
    """(false positive rate, true positive rate) on y (N,), predicting 1 where p >= threshold."""
    flagged = p >= threshold
    return np.mean(flagged[y == 0]), np.mean(flagged[y == 1])


def area_under_roc(y, p):
    """The fraction of (positive, negative) pairs in y (N,) that p (N,) puts in the right order.

    A pair with equal probabilities counts as half right.
    """
    positives, negatives = p[y == 1, None], p[y == 0]
    return np.mean(positives > negatives) + np.mean(positives == negatives) / 2
