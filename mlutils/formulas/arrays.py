"""The array operations that everything else is built from (week 0)."""

import numpy as np


def mean_square(x):
    """The mean of the squares of the entries of x (N,): a single number."""
    return np.mean(x**2)


def center(X):
    """X (N, D) with each column's mean subtracted from that column: shape (N, D)."""
    return X - X.mean(axis=0)


def add_ones(X):
    """X (N, D) with a column of ones in front: shape (N, D+1)."""
    return np.column_stack([np.ones(len(X)), X])


def linear_scores(w, X):
    """The score of each row of X (N, D+1) under the weights w (D+1,): shape (N,)."""
    return X @ w
