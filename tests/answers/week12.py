import math

import numpy as np
import scipy.linalg
import sympy as sp

from mlutils.formulas.cross_entropy import cost
from mlutils.formulas.logistic import predict_proba, sigmoid
from mlutils.formulas.newton import hessian

from . import right, wrong


@right
def log_joint(w, X, y, lam):
    p = predict_proba(w, X)
    prior = np.prod(np.sqrt(lam / (2 * np.pi)) * np.exp(-lam * w[1:] ** 2 / 2))
    return [np.log(np.where(y, p, 1 - p)).sum() + np.log(prior)]


@right
def log_joint(w, X, y, lam):
    total = -len(X) * cost(w, X, y)
    for weight in w[1:]:
        total -= (math.log(2 * math.pi / lam) + lam * weight**2) / 2
    return total


@wrong("prior-on-bias")
def log_joint(w, X, y, lam):
    return -len(X) * cost(w, X, y) + len(w) / 2 * np.log(lam / 2 / np.pi) - lam / 2 * w @ w


@right
def peak_variance(a, b):
    q = sp.Symbol("q")
    return -1 / sp.diff(a * sp.log(q) + b * sp.log(1 - q), q, 2).subs(q, a / (a + b))


@right
def peak_variance(a, b):
    q = a / (a + b)
    return q * (1 - q) / (a + b)


@right
def laplace_covariance(w, X, lam):
    return np.matrix(len(X) * hessian(w, X) + np.diag([0] + [lam] * (len(w) - 1))).I


@right
def laplace_covariance(w, X, lam):
    A = lam * np.diag(np.arange(len(w)) > 0)
    for x in X:
        A = A + np.outer(x, x) / (2 + 2 * np.cosh(w @ x))
    return scipy.linalg.cho_solve(scipy.linalg.cho_factor(A), np.eye(len(w)))


@wrong("prior-on-bias")
def laplace_covariance(w, X, lam):
    p = predict_proba(w, X)
    return np.linalg.inv(X.T @ np.diag(p * (1 - p)) @ X + lam * np.eye(len(w)))


@right
def laplace_log_evidence(log_peak, S):
    return [log_peak + math.log(math.sqrt(np.linalg.det(2 * np.pi * S)))]


@right
def laplace_log_evidence(log_peak, S):
    return log_peak + sum(np.log(2 * np.pi * value) / 2 for value in np.linalg.eigvalsh(S))


@right
def bic(w, X, y):
    N, M = X.shape
    return np.array([[M * math.log(N) + 2 * N * cost(w, X, y)]])


@right
def bic(w, X, y):
    p = predict_proba(w, X)
    return np.log(len(y) ** len(w) / np.prod(p**y * (1 - p) ** (1 - y)) ** 2)


@right
def sampled_proba(samples, X):
    return [np.mean(sigmoid(samples @ x)) for x in X]


@right
def sampled_proba(samples, X):
    return sum(predict_proba(w, X) for w in samples) / len(samples)


@right
def score_variance(S, X):
    return np.diag(X @ S @ X.T)[:, None]


@right
def score_variance(S, X):
    return np.linalg.norm(X @ np.linalg.cholesky(S), axis=1) ** 2


@right
def averaged_probit_score(mu, v, c):
    return mu / np.sqrt(c**-2 + v)


@right
def averaged_probit_score(mu, v, c):
    return mu * c * (v * c * c + 1) ** -0.5


@right
def predictive_proba(w, S, X):
    return [sigmoid(w @ x / math.sqrt(1 + math.pi * (x @ S @ x) / 8)) for x in X]


@right
def predictive_proba(w, S, X):
    return sigmoid(X @ w * (1 + 0.3927 * score_variance(S, X)) ** -0.5)


@wrong("deviation-for-variance")
def predictive_proba(w, S, X):
    spread = np.sqrt(np.einsum("ni,ij,nj->n", X, S, X))
    return sigmoid(X @ w / np.sqrt(1 + np.pi * spread / 8))
