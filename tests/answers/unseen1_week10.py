import itertools

import numpy as np
import pandas as pd
import sympy as sp
from scipy import linalg
from scipy.spatial.distance import cdist

from mlutils.formulas.cross_entropy import gradient
from mlutils.formulas.logistic import predict_proba, sigmoid

from . import right, wrong


@right
def gaussian_parameter_count(D):
    return sp.binomial(D + 1, 2) + 2 * D + 1


@right
def gaussian_parameter_count(d):
    return 1 + d + d + d + (d * d - d) // 2


@wrong("symmetry-ignored")
def gaussian_parameter_count(D):
    """Counts every entry of the covariance."""
    return 2 * D + D**2 + 1


@wrong("d-too-few")
def gaussian_parameter_count(D):
    """Leaves out the covariance's diagonal."""
    return 2 * D + D * (D - 1) / 2 + 1


@wrong("half-the-diagonal")
def gaussian_parameter_count(D):
    """Halves the whole covariance, diagonal and all."""
    return 2 * D + D**2 / 2 + 1


@right
def gaussian_basis(X, C, s):
    return np.exp(-cdist(X, C, "sqeuclidean") / 2 / s / s)


@right
def gaussian_basis(X, centers, width):
    bumps = [np.exp(-(((X - c) / width) ** 2) / 2).prod(axis=1) for c in centers]
    return pd.DataFrame(dict(enumerate(bumps)))


@wrong("distance-not-squared")
def gaussian_basis(X, centers, width):
    """Does not square the distance."""
    return np.exp(-np.linalg.norm(X[:, None] - centers, axis=2) / (2 * width**2))


@wrong("summed-before-squaring")
def gaussian_basis(X, centers, width):
    """Sums the differences before squaring."""
    return np.exp(-(np.sum(X[:, None] - centers, axis=2) ** 2) / (2 * width**2))


@wrong("missing-parentheses")
def gaussian_basis(X, centers, width):
    """Missing parentheses multiply by the squared width."""
    return np.exp(-np.sum((X[:, None] - centers) ** 2, axis=2) / 2 * width**2)


@right
def newton_error(e):
    w = sp.Symbol("w")
    J = w - sp.log(w)
    return (w - J.diff(w) / J.diff(w, 2)).subs(w, 1 + e) - 1


@right
def newton_error(err):
    w = 1 + err
    return w - (1 - 1 / w) / w**-2 - 1


@wrong("new-w")
def newton_error(e):
    """Returns the new w, not its error."""
    return 1 - e**2


@wrong("uphill")
def newton_error(e):
    """Takes the curvature to be -1 / w^2."""
    w = 1 + e
    return w - (1 - 1 / w) / (-1 / w**2) - 1


@wrong("root-finding")
def newton_error(e):
    """Uses the root-finding step J / J'."""
    w = 1 + e
    return w - (w - sp.log(w)) / (1 - 1 / w) - 1


@right
def hessian_entry(p, x_j, x_k):
    y = sp.Symbol("y")
    return sp.diff((p - y) * x_j, p) * (p - p**2) * x_k


@right
def hessian_entry(q, a, b):
    return (0.25 - (q - 0.5) ** 2) * a * b


@wrong("last-link-missing")
def hessian_entry(p, x_j, x_k):
    """Forgets the score's derivative."""
    return p * (1 - p) * x_j


@wrong("sigmoid-link-missing")
def hessian_entry(p, x_j, x_k):
    """Treats p as the score."""
    return x_j * x_k


@wrong("p-taken-for-z")
def hessian_entry(p, x_j, x_k):
    """Applies the sigmoid to p again."""
    s = 1 / (1 + sp.exp(-p))
    return s * (1 - s) * x_j * x_k


@right
def hessian(w, X):
    total = 0
    for row in X:
        x = np.matrix(row)
        total = total + x.T * x / (4 * np.cosh(row @ w / 2) ** 2)
    return total / len(X)


@right
def hessian(theta, A):
    z = A @ theta
    return np.einsum("n,ni,nj->ij", sigmoid(z) * sigmoid(-z), A, A) / len(A)


@wrong("r-twice")
def hessian(w, X):
    """Scales both copies of X, so r is squared."""
    p = predict_proba(w, X)
    S = X * (p * (1 - p))[:, None]
    return S.T @ S / len(X)


@wrong("r-added-up")
def hessian(w, X):
    """Takes r as a dot product, so it is one number."""
    p = predict_proba(w, X)
    return p @ (1 - p) * X.T @ X / len(X)


@wrong("divided-by-features")
def hessian(w, X):
    """Divides by the number of weights."""
    p = predict_proba(w, X)
    return X.T * (p * (1 - p)) @ X / len(w)


@right
def newton_step(w, X, y):
    factor = linalg.cho_factor(hessian(w, X))
    return list(w - linalg.cho_solve(factor, gradient(w, X, y)))


@right
def newton_step(w, X, y):
    p = sigmoid(X @ w)
    root = np.sqrt(p * (1 - p))
    return w + np.linalg.lstsq(X * root[:, None], (y - p) / root, rcond=None)[0]


@wrong("step-only")
def newton_step(w, X, y):
    """Returns the step alone."""
    return -np.linalg.solve(hessian(w, X), gradient(w, X, y))


@wrong("summed-gradient")
def newton_step(w, X, y):
    """Pairs a summed gradient with the mean Hessian."""
    return w - np.linalg.solve(hessian(w, X), X.T @ (predict_proba(w, X) - y))


@wrong("changes-arguments")
def newton_step(w, X, y):
    """Updates the caller's weights in place."""
    w -= np.linalg.solve(hessian(w, X), gradient(w, X, y))
    return w


@right
def working_response(z, p, y):
    u = sp.Symbol("u")
    return sp.solve(p + p * (1 - p) * (u - z) - y, u)[0]


@right
def working_response(z, p, y):
    return z + y / p - (1 - y) / (1 - p)


@wrong("times-slope")
def working_response(z, p, y):
    """Multiplies by the slope."""
    return z + (y - p) * p * (1 - p)


@wrong("error-sign")
def working_response(z, p, y):
    """Uses p - y, as in the gradient."""
    return z + (p - y) / (p * (1 - p))


@wrong("missing-parentheses")
def working_response(z, p, y):
    """Missing parentheses put 1 - p on top."""
    return z + (y - p) / p * (1 - p)


@right
def weighted_least_squares(X, targets, r):
    A, R = np.matrix(X), np.matrix(np.diag(r))
    return (A.T * R * A).I * A.T * R * np.matrix(targets).T


@right
def weighted_least_squares(X, u, weights):
    root = np.sqrt(weights / weights.sum())
    return np.linalg.pinv(root[:, None] * X) @ (root * u)


@wrong("r-squared")
def weighted_least_squares(X, targets, r):
    """Scales the rows by r, not its square root."""
    return np.linalg.lstsq(X * r[:, None], targets * r, rcond=None)[0]


@wrong("targets-unweighted")
def weighted_least_squares(X, targets, r):
    """Weights only the left-hand side."""
    return np.linalg.solve(X.T * r @ X, X.T @ targets)


@wrong("one-side-averaged")
def weighted_least_squares(X, targets, r):
    """Divides only the left-hand side by N."""
    return np.linalg.solve(X.T * r @ X / len(X), X.T @ (r * targets))


@right
def halve_until_no_worse(f, w, step):
    def attempt(d):
        return w + d if f(w + d) <= f(w) else attempt(d / 2)

    return attempt(step)


@right
def halve_until_no_worse(cost, start, d):
    tries = (start + d * 0.5**k for k in itertools.count())
    return next(t for t in tries if not cost(t) > cost(start))


@wrong("halved-once")
def halve_until_no_worse(f, w, step):
    """Halves at most once."""
    if f(w + step) > f(w):
        step = step / 2
    return w + step


@wrong("changes-arguments")
def halve_until_no_worse(f, w, step):
    """Halves the caller's step in place."""
    while f(w + step) > f(w):
        step /= 2
    return w + step


@wrong("divisor-counts-up")
def halve_until_no_worse(f, w, step):
    """Tries a half, a third, a quarter and so on."""
    k = 1
    while f(w + step / k) > f(w):
        k += 1
    return w + step / k
