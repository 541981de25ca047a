import math

import numpy as np
import scipy.special
import sympy as sp

from mlutils.formulas.logistic_steps import loss_slope

from . import right, wrong


@right
def softmax(Z):
    rows = [[math.exp(z - max(row)) for z in row] for row in Z.tolist()]
    return [[e / sum(row) for e in row] for row in rows]


@right
def softmax(Z):
    return np.exp(Z - np.logaddexp.reduce(Z, axis=1)[:, None])


@wrong("clipped")
def softmax(Z):
    E = np.exp(np.clip(Z, -500, 500))
    return E / E.sum(axis=1)[:, None]


@wrong("wrong-axis")
def softmax(Z):
    return np.exp(Z) / np.exp(Z).sum(axis=0)


@wrong("keepdims-missing")
def softmax(Z):
    E = np.exp(Z - Z.max(axis=1))
    return E / E.sum(axis=1)


@right
def softmax_cost(W, X, y):
    Z = X @ W
    Z = Z - Z.max(axis=1)[:, None]
    log_P = Z - np.log(np.exp(Z).sum(axis=1))[:, None]
    return [-np.sum(np.eye(W.shape[1])[y] * log_P) / len(X)]


@right
def softmax_cost(W, X, y):
    return sum(np.logaddexp.reduce(z - z[k]) for z, k in zip(X @ W, y, strict=True)) / len(y)


@wrong("not-exact-in-tails")
def softmax_cost(W, X, y):
    return -np.sum(np.eye(W.shape[1])[y] * np.log(softmax(X @ W))) / len(y)


@wrong("mean-over-classes")
def softmax_cost(W, X, y):
    return -np.mean(np.eye(W.shape[1])[y] * np.log(softmax(X @ W)))


@right
def softmax_slope(p_k, p_j, I_kj):
    return I_kj * p_k * (1 - p_k) - (1 - I_kj) * p_k * p_j


@right
def softmax_slope(p_k, p_j, I_kj):
    return p_j - p_j**2 if I_kj == 1 else -p_j * p_k


@right
def softmax_gradient(W, X, y):
    P = softmax(X @ W)
    return [[np.mean((P[:, k] - (y == k)) * x) for k in range(W.shape[1])] for x in X.T]


@right
def softmax_gradient(W, X, y):
    errors = softmax(X @ W)
    errors[range(len(y)), y] -= 1
    return np.einsum("nj,nk->jk", X, errors) / len(y)


@right
def softmax_hessian_block(W, X, k, j):
    P = softmax(X @ W)
    r = P[:, k] * (1 - P[:, k]) if k == j else -P[:, k] * P[:, j]
    return (np.einsum("n,na,nb->ab", r, X, X) / len(X)).tolist()


@right
def softmax_hessian_block(W, X, k, j):
    pairs = zip(softmax(X @ W), X, strict=True)
    return np.mean([softmax_slope(p[j], p[k], int(k == j)) * np.outer(x, x) for p, x in pairs], 0)


@right
def probit_cost(w, X, y):
    z, log_cdf = X @ w[:, None], scipy.special.log_ndtr
    return -(y @ log_cdf(z) + (1 - y) @ log_cdf(-z)) / len(y)


@right
def probit_cost(w, X, y):
    losses = [-scipy.special.log_ndtr(z if k else -z) for z, k in zip(X @ w, y, strict=True)]
    return sum(losses) / len(losses)


@wrong("not-exact-in-tails")
def probit_cost(w, X, y):
    return -np.mean(np.log(scipy.special.ndtr((2 * y - 1) * (X @ w))))


@wrong("erf-not-rescaled")
def probit_cost(w, X, y):
    p = (1 + scipy.special.erf(X @ w)) / 2
    return -np.mean(y * np.log(p) + (1 - y) * np.log(1 - p))


@right
def probit_slope(p, y, phi):
    return loss_slope(p, y) * phi


@right
def probit_slope(p, y, phi):
    return phi * sp.diff(-y * sp.log(p) - (1 - y) * sp.log(1 - p), p)


@right
def noisy_label_proba(p, eps):
    return sp.Rational(1, 2) + (1 - 2 * eps) * (p - sp.Rational(1, 2))


@right
def noisy_label_proba(p, eps):
    return p + eps - 2 * eps * p


@right
def count_loss_slope(z, y, x_j):
    return x_j * np.exp(z) - x_j * y


@right
def count_loss_slope(z, y, x_j):
    mean = sp.exp(z)
    return sp.diff(-sp.log(mean**y * sp.exp(-mean) / sp.factorial(y)), z) * x_j
