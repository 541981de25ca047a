import numpy as np
import scipy.linalg
import scipy.special
import scipy.stats

from mlutils.formulas.logistic import predict_proba, sigmoid
from mlutils.formulas.newton import hessian

from .. import right, wrong


@right
def laplace_covariance(w, X, lam):
    return np.matrix(len(X) * hessian(w, X) + np.diag([0] + [lam] * (len(w) - 1))).I


@right
def laplace_covariance(w, X, lam):
    A = lam * np.diag(np.arange(len(w)) > 0)
    for x in X:
        A = A + np.outer(x, x) / (2 + 2 * np.cosh(w @ x))
    return scipy.linalg.cho_solve(scipy.linalg.cho_factor(A), np.eye(len(w)))


@right
def laplace_covariance(w, X, lam):
    A = np.diag([0.0] + [lam] * (len(w) - 1))
    for x in X:
        p = sigmoid(x @ w)
        A = A + p * (1 - p) * np.outer(x, x)
    return np.matrix(A).I


@right
def laplace_covariance(w, X, lam):
    identity = np.eye(len(w))
    E = identity.copy()
    E[0] = 0
    factor = scipy.linalg.cho_factor(hessian(w, X) + lam / len(X) * E)
    return scipy.linalg.cho_solve(factor, identity) / len(X)


@right
def laplace_covariance(w, X, lam):
    A = np.diag([0.0] + [lam] * (len(w) - 1))
    for x in X:
        p = scipy.special.expit(x @ w)
        A = A + p * (1 - p) * np.outer(x, x)
    return np.matrix(A).I


@right
def laplace_covariance(w, X, lam):
    p = predict_proba(w, X)
    B = np.vstack([np.sqrt(p * (1 - p))[:, None] * X, np.sqrt(lam) * np.eye(len(w))[1:]])
    return np.linalg.pinv(B) @ np.linalg.pinv(B).T


@wrong("bias-penalized")
def laplace_covariance(w, X, lam):
    p = predict_proba(w, X)
    return np.linalg.inv(X.T @ np.diag(p * (1 - p)) @ X + lam * np.eye(len(w)))


@wrong("entrywise-inverse")
def laplace_covariance(w, X, lam):
    """Inverts entry by entry."""
    E = np.eye(len(w))
    E[0, 0] = 0
    return (len(X) * hessian(w, X) + lam * E) ** -1


@wrong("prior-depends-on-n")
def laplace_covariance(w, X, lam):
    """Multiplies the prior's share by N as well."""
    E = np.eye(len(w))
    E[0, 0] = 0
    return np.linalg.inv(len(X) * (hessian(w, X) + lam * E))


@wrong("ones-for-identity")
def laplace_covariance(w, X, lam):
    """Builds E from a matrix of ones."""
    E = np.ones((len(w), len(w)))
    E[0, 0] = 0
    return np.linalg.inv(len(X) * hessian(w, X) + lam * E)


@wrong("ones-for-identity")
def laplace_covariance(w, X, lam):
    """Zeroes the whole of E's first row and column but fills the rest with ones."""
    E = np.zeros((len(w), len(w)))
    E[1:, 1:] = 1
    return np.linalg.inv(len(X) * hessian(w, X) + lam * E)


@wrong("entrywise-inverse")
def laplace_covariance(w, X, lam):
    """Inverts entry by entry."""
    return (len(X) * hessian(w, X) + lam * np.diag(np.arange(len(w)) > 0)) ** -1


@wrong("prior-depends-on-n")
def laplace_covariance(w, X, lam):
    """Multiplies the prior's precision by N too."""
    return np.linalg.inv(hessian(w, X) + lam * np.diag(np.arange(len(w)) > 0)) / len(X)
