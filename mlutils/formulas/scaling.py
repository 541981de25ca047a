"""Putting features on one scale, and taking weights back off it (week 3)."""

import numpy as np


def standardize(X, X_train):
    """X (M, D) scaled by the column means and standard deviations of X_train (N, D): (M, D).

    Neither has a column of ones. A column that is constant in X_train is divided by 1.
    """
    varies = X_train.max(axis=0) > X_train.min(axis=0)
    return (X - X_train.mean(axis=0)) / np.where(varies, X_train.std(axis=0), 1)


def original_weights(w, means, deviations):
    """Weights (D+1,) that give on the raw features the scores that w (D+1,) gives on scaled ones.

    The features were scaled by subtracting means (D,) and dividing by deviations (D,).
    """
    slopes = w[1:] / deviations
    return np.concatenate([[w[0] - slopes @ means], slopes])
