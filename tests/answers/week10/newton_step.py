import numpy as np
import scipy.linalg
import scipy.spatial
import scipy.spatial.distance
import scipy.stats
from scipy import linalg

from mlutils.formulas.cross_entropy import gradient
from mlutils.formulas.logistic import predict_proba, sigmoid
from mlutils.formulas.newton import hessian

from .. import right, wrong


@right
def newton_step(w, X, y):
    return w[:, None] - np.linalg.inv(hessian(w, X)) @ gradient(w, X, y)[:, None]


@right
def newton_step(w, X, y):
    p = sigmoid(X @ w)
    root = np.sqrt(p * (1 - p))
    return np.linalg.lstsq(root[:, None] * X, root * (X @ w) + (y - p) / root, rcond=None)[0]


@right
def newton_step(w, X, y):
    factor = linalg.cho_factor(hessian(w, X))
    return list(w - linalg.cho_solve(factor, gradient(w, X, y)))


@right
def newton_step(w, X, y):
    p = sigmoid(X @ w)
    root = np.sqrt(p * (1 - p))
    return w + np.linalg.lstsq(X * root[:, None], (y - p) / root, rcond=None)[0]


@right
def newton_step(w, X, y):
    p = predict_proba(w, X)
    root = np.sqrt(p * (1 - p))
    return w + np.linalg.lstsq(X * root[:, None], (y - p) / root, rcond=None)[0]


@right
def newton_step(start, X, y):
    H = hessian(start, X)
    return scipy.linalg.cho_solve(scipy.linalg.cho_factor(H), H @ start - gradient(start, X, y))


@wrong("summed-gradient")
def newton_step(w, X, y):
    return w - np.linalg.solve(hessian(w, X), X.T @ (sigmoid(X @ w) - y))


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


@wrong("diagonal-only")
def newton_step(w, X, y):
    """Divides each slope by its own curvature and ignores the mixed ones."""
    return w - gradient(w, X, y) / np.diag(hessian(w, X))


@wrong("no-inverse")
def newton_step(w, X, y):
    """Inverts the Hessian and then solves with it too, which multiplies by H."""
    return w - np.linalg.solve(np.linalg.inv(hessian(w, X)), gradient(w, X, y))
