import numpy as np
import scipy.optimize
import scipy.special

from mlutils.formulas.cross_entropy import gradient, stable_cost
from mlutils.formulas.logistic import predict, predict_proba, sigmoid

from .. import right, wrong


@right
def cost_and_gradient(w, X, y):
    return [stable_cost(w, X, y), gradient(w, X, y)[:, None]]


@right
def cost_and_gradient(w, X, y):
    signs = 2 * y - 1
    margins = signs * (X @ w)
    return np.logaddexp(0, -margins).mean(), -(signs * sigmoid(-margins)) @ X / len(X)


@right
def cost_and_gradient(theta, X, y):
    signs = 2 * y - 1
    margins = signs * np.einsum("nj,j->n", X, theta)
    slope = -(signs * scipy.special.expit(-margins)) @ X / len(y)
    return -scipy.special.log_expit(margins).mean(), slope


@right
def cost_and_gradient(w, X, y):
    return [f(w, X, y) for f in (stable_cost, gradient)]


@right
def cost_and_gradient(w, X, y):
    margins = (2.0 * y - 1) * (X @ w)
    pull = -(2.0 * y - 1) * scipy.special.expit(-margins)
    return [-scipy.special.log_expit(margins).mean(), (X * pull[:, None]).mean(axis=0)]


@right
def cost_and_gradient(theta, data, labels):
    return tuple(f(theta, data, labels) for f in (stable_cost, gradient))


@wrong("wrong-order")
def cost_and_gradient(w, X, y):
    return gradient(w, X, y), stable_cost(w, X, y)


@wrong("unstable-cost")
def cost_and_gradient(w, X, y):
    """Clips the probabilities, which caps the loss at large scores."""
    p = np.clip(predict_proba(w, X), 1e-15, 1 - 1e-15)
    return -np.mean(y * np.log(p) + (1 - y) * np.log(1 - p)), gradient(w, X, y)


@wrong("sum-for-mean")
def cost_and_gradient(w, X, y):
    """Averages the cost but sums the gradient."""
    return stable_cost(w, X, y), X.T @ (sigmoid(X @ w) - y)


@wrong("labels-for-probabilities")
def cost_and_gradient(w, X, y):
    """Takes the errors from the 0/1 predictions instead of the probabilities."""
    return stable_cost(w, X, y), X.T @ (predict(w, X) - y) / len(y)


@wrong("unstable-cost")
def cost_and_gradient(w, X, y):
    """Clips the probabilities, so the cost is capped for large scores."""
    p = np.clip(sigmoid(X @ w), 1e-15, 1 - 1e-15)
    return -np.mean(y * np.log(p) + (1 - y) * np.log(1 - p)), gradient(w, X, y)


@wrong("downhill-for-gradient")
def cost_and_gradient(w, X, y):
    """Returns the downhill direction in place of the gradient."""
    return stable_cost(w, X, y), -gradient(w, X, y)
