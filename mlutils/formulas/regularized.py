"""Logistic regression with many features and a penalty on the weights (week 6)."""

import numpy as np
import scipy

from .cross_entropy import gradient, stable_cost


def polynomial_features(X, degree):
    """The products of powers of the columns of X (N, 2), from total degree 1 up to `degree`.

    Each row becomes (x1, x2, x1², x1·x2, x2², x1³, x1²·x2, ...), with no column of ones.
    """
    x1, x2 = X.T
    return np.column_stack(
        [x1 ** (total - k) * x2**k for total in range(1, degree + 1) for k in range(total + 1)]
    )


def regularized_cost(w, X, y, lam):
    """The mean log loss of w (D+1,) on X (N, D+1) and y (N,), plus the penalty: a number."""
    return stable_cost(w, X, y) + lam / (2 * len(y)) * np.sum(w[1:] ** 2)


def regularized_gradient(w, X, y, lam):
    """The derivative of regularized_cost(w, X, y, lam) with respect to each weight: (D+1,)."""
    slopes = gradient(w, X, y)
    slopes[1:] += lam / len(y) * w[1:]
    return slopes


def fit_regularized(X, y, lam):
    """The weights (D+1,) with the lowest regularized_cost on X (N, D+1) and y (N,)."""
    start = np.zeros(X.shape[1])
    result = scipy.optimize.minimize(
        regularized_cost, start, (X, y, lam), method="L-BFGS-B", jac=regularized_gradient, tol=1e-12
    )
    return result.x
