import numpy as np
import scipy.optimize
import scipy.special

from mlutils.formulas.cross_entropy import gradient
from mlutils.formulas.logistic import sigmoid

from .. import right, wrong


@right
def regularized_gradient(w, X, y, lam):
    return ((X.T @ (sigmoid(X @ w) - y) + lam * np.r_[0, w[1:]]) / len(y))[:, None]


@right
def regularized_gradient(w, X, y, lam):
    slopes = gradient(w, X, y) + lam / len(y) * w
    slopes[0] = np.mean(sigmoid(X @ w) - y)
    return slopes


@right
def regularized_gradient(w, X, y, lam):
    errors = sigmoid(X @ w) - y
    return [(errors @ X[:, j] + (lam * w[j] if j else 0)) / len(y) for j in range(len(w))]


@right
def regularized_gradient(w, X, y, lam):
    E = np.diag([0] + [1] * (len(w) - 1))
    return gradient(w, X, y) + lam / X.shape[0] * E.dot(w)


@right
def regularized_gradient(w, X, y, lam):
    slopes = []
    errors = scipy.special.expit(X @ w) - y
    for j in range(len(w)):
        total = sum(e * x for e, x in zip(errors, X[:, j], strict=True))
        slopes.append((total + (lam * w[j] if j else 0)) / len(y))
    return slopes


@right
def regularized_gradient(theta, A, t, reg):
    mask = np.arange(len(theta)) > 0
    return (np.einsum("nj,n->j", A, sigmoid(A @ theta) - t) + reg * mask * theta) / len(A)


@wrong("bias-left-out")
def regularized_gradient(w, X, y, lam):
    penalized = w
    penalized[0] = 0
    return gradient(w, X, y) + lam / len(y) * penalized


@wrong("update-returned")
def regularized_gradient(w, X, y, lam):
    return w - (gradient(w, X, y) + lam / len(y) * np.r_[0, w[1:]])


@wrong("bias-frozen")
def regularized_gradient(w, X, y, lam):
    """Zeroes the whole slope of the bias."""
    g = gradient(w, X, y) + lam / len(y) * w
    g[0] = 0
    return g


@wrong("weights-summed")
def regularized_gradient(w, X, y, lam):
    """Adds the sum of the weights to each slope."""
    g = gradient(w, X, y)
    g[1:] += lam / len(y) * np.sum(w[1:])
    return g


@wrong("changes-arguments")
def regularized_gradient(w, X, y, lam):
    """Takes w[:] for a copy, and zeroes the caller's bias."""
    g = gradient(w, X, y)
    v = w[:]
    v[0] = 0
    return g + lam / len(y) * v


@wrong("slopes-shifted")
def regularized_gradient(w, X, y, lam):
    """Puts the zero for the bias at the end, so each penalty lands on the previous weight."""
    return gradient(w, X, y) + lam / len(y) * np.append(w[1:], 0)


@wrong("no-sigmoid")
def regularized_gradient(w, X, y, lam):
    """Copies the ridge gradient, with the score in place of the probability."""
    return (X.T @ (X @ w - y) + lam * np.r_[0, w[1:]]) / len(y)
