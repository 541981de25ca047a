"""Discriminant functions (week 7; PRML 4.1.1-4.1.3)."""

import numpy as np


def signed_distance(w, X):
    """The signed distance of each row of X (N, D+1) from the boundary of w (D+1,): shape (N,)."""
    return X @ w / np.linalg.norm(w[1:])


def pairwise_votes(Z, pairs, n_classes):
    """The votes (N, K) for each class, from scores Z (N, M) and a list of M pairs (j, k)."""
    votes = np.zeros((len(Z), n_classes), dtype=int)
    for m, (j, k) in enumerate(pairs):
        votes[:, k] += Z[:, m] >= 0
        votes[:, j] += Z[:, m] < 0
    return votes


def pair_weights(W, j, k):
    """Weights (D+1,) whose score is positive just where class k beats class j, under W (D+1, K)."""
    return W[:, k] - W[:, j]


def one_hot(y, n_classes):
    """Labels y (N,) in 0..K-1 as rows (N, K) with a 1 in the label's column and 0 elsewhere."""
    return np.eye(n_classes)[y]


def least_squares_weights(X, Y):
    """The shortest W (D+1, K) of least squared error, for X (N, D+1) and targets Y (N, K)."""
    return np.linalg.pinv(X) @ Y
