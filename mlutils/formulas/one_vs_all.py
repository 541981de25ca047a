"""K classes from K two-class models (week 4)."""

import numpy as np

from .descent import gradient_descent


def train_one_vs_all(X, y, n_classes, rate, steps):
    """W (D+1, K), whose column k tells class k from the rest, by gradient descent from zeros.

    X is (N, D+1), and y (N,) holds labels from 0 to K - 1, where K is n_classes.
    """
    W = np.zeros((X.shape[1], n_classes))
    for k in range(n_classes):
        W[:, k] = gradient_descent(W[:, k], X, (y == k).astype(int), rate, steps)
    return W


def predict_one_vs_all(W, X):
    """The label, 0 to K - 1, of each row of X (N, D+1) under the models W (D+1, K): shape (N,)."""
    return np.argmax(X @ W, axis=1)
