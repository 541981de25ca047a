import math

import numpy as np
import scipy.spatial
import sympy as sp

from mlutils.formulas.cross_entropy import gradient
from mlutils.formulas.logistic import sigmoid

from . import right, wrong


@right
def gaussian_parameter_count(D):
    return D * (D + 5) // 2 + 1


@right
def gaussian_parameter_count(D):
    return D + D + sum(range(D + 1)) + 1


@right
def gaussian_basis(X, centers, width):
    return [[math.exp(-((math.dist(x, c) / width) ** 2) / 2) for c in centers] for x in X]


@right
def gaussian_basis(X, centers, width):
    return np.exp(-0.5 * scipy.spatial.distance.cdist(X / width, centers / width, "sqeuclidean"))


@right
def newton_error(e):
    w = 1 + e
    return w - (1 - 1 / w) / (1 / w**2) - 1


@right
def newton_error(e):
    J = 1 + e - sp.log(1 + e)
    return e - J.diff(e) / J.diff(e, 2)


@right
def hessian_entry(p, x_j, x_k):
    return x_j * (p - p**2) * x_k


@right
def hessian_entry(p, x_j, x_k):
    return (p * x_j) * (x_k - p * x_k)


@right
def hessian(w, X):
    return np.mean([np.outer(x, x) / (2 + 2 * np.cosh(w @ x)) for x in X], axis=0).tolist()


@right
def hessian(w, X):
    R = np.diag(sigmoid(X @ w) * sigmoid(-X @ w))
    return X.T @ R @ X / X.shape[0]


@wrong("r-added-up")
def hessian(w, X):
    p = sigmoid(X @ w)
    return np.dot(p, 1 - p) * X.T @ X / len(X)


@right
def newton_step(w, X, y):
    return w[:, None] - np.linalg.inv(hessian(w, X)) @ gradient(w, X, y)[:, None]


@right
def newton_step(w, X, y):
    p = sigmoid(X @ w)
    root = np.sqrt(p * (1 - p))
    return np.linalg.lstsq(root[:, None] * X, root * (X @ w) + (y - p) / root, rcond=None)[0]


@wrong("summed-gradient")
def newton_step(w, X, y):
    return w - np.linalg.solve(hessian(w, X), X.T @ (sigmoid(X @ w) - y))


@right
def working_response(z, p, y):
    return sp.log(p / (1 - p)) + y / p - (1 - y) / (1 - p)


@right
def working_response(z, p, y):
    u = sp.Symbol("u")
    return sp.solve(p + p * (1 - p) * (u - z) - y, u)[0]


@right
def weighted_least_squares(X, targets, r):
    return list(np.linalg.pinv(X * np.sqrt(r)[:, None]) @ (targets * np.sqrt(r)))


@right
def weighted_least_squares(X, targets, r):
    R = np.diag(r)
    return np.linalg.inv(X.T @ R @ X) @ X.T @ R @ targets


@wrong("r-squared")
def weighted_least_squares(X, targets, r):
    return np.linalg.lstsq(X * r[:, None], targets * r, rcond=None)[0]


@right
def halve_until_no_worse(f, w, step):
    for k in range(30):
        if f(w + step * 0.5**k) <= f(w):
            return list(w + step * 0.5**k)
    return list(w)


@right
def halve_until_no_worse(f, w, step):
    trial = w + step
    while not f(trial) <= f(w):
        trial = (w + trial) / 2
    return trial
