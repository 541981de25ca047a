"""Softmax regression (week 11; PRML 4.3.4)."""

import numpy as np
import scipy

from .discriminants import one_hot


def softmax(Z):
    """Scores Z (N, K) as probabilities (N, K) whose rows sum to 1. Safe for any score."""
    E = np.exp(Z - Z.max(axis=1, keepdims=True))
    return E / E.sum(axis=1, keepdims=True)


def softmax_cost(W, X, y):
    """The mean loss of W (D+1, K) on X (N, D+1), labels y (N,) in 0..K-1. Exact for any score."""
    Z = X @ W
    return np.mean(scipy.special.logsumexp(Z, axis=1) - Z[np.arange(len(y)), y])


def softmax_gradient(W, X, y):
    """The derivative of softmax_cost(W, X, y) with respect to each weight: shape (D+1, K)."""
    return X.T @ (softmax(X @ W) - one_hot(y, W.shape[1])) / len(y)


def softmax_hessian_block(W, X, k, j):
    """The mean cost's second derivatives in columns k and j of W (D+1, K): shape (D+1, D+1)."""
    P = softmax(X @ W)
    slopes = P[:, k] * ((k == j) - P[:, j])
    return (X.T * slopes) @ X / len(X)
