"""Cross-validation (week 6)."""

import numpy as np

from .arrays import add_ones
from .cross_entropy import stable_cost
from .scaling import standardize


def assign_folds(N, n_folds, rng):
    """A random fold number, 0 to n_folds - 1, for each of N examples: integers of shape (N,).

    The sizes of the folds differ by at most 1. All the randomness comes from the generator rng.
    """
    return rng.permutation(np.arange(N) % n_folds)


def split_fold(X, y, folds, fold):
    """(X_train, X_val, y_train, y_val), where the validation rows are those in fold number `fold`.

    X is (N, D), y and folds are (N,). Rows keep their order. Both matrices come back standardized
    by the training rows, and then with a column of ones in front.
    """
    held = folds == fold
    X_train = add_ones(standardize(X[~held], X[~held]))
    X_val = add_ones(standardize(X[held], X[~held]))
    return X_train, X_val, y[~held], y[held]


def cross_validate(fit, X, y, folds):
    """The mean over the folds of each fold's mean log loss, when it is held out: a number.

    X (N, D), y (N,) and folds (N,) are as for split_fold. fit(X_train, y_train) returns weights.
    """
    costs = []
    for fold in np.unique(folds):
        X_train, X_val, y_train, y_val = split_fold(X, y, folds, fold)
        costs.append(stable_cost(fit(X_train, y_train), X_val, y_val))
    return np.mean(costs)
