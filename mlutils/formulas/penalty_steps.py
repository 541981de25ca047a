"""Derivation steps for the penalty on the weights (weeks 5 and 6)."""

import sympy as sp


def penalty_slope(w_j, lam, N):
    """The derivative of the penalty with respect to one weight w_j, where j >= 1."""
    return lam / N * w_j


def decay_factor(rate, lam, N):
    """The number that multiplies w_j in one step of gradient descent, where j >= 1."""
    return 1 - rate * lam / N


def ridge_matrix(X, E, lam):
    """The matrix A (D+1, D+1) for which the best weights solve A w = Xᵀy."""
    return X.T @ X + lam * E


def squared_length_bound(lam, N):
    """The largest w_1² + ... + w_D² at which the penalty does not exceed the cost of w = 0."""
    return 2 * N * sp.log(2) / lam
