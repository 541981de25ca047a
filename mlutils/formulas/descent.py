"""Finding the weights with the lowest cost (week 3)."""

import numpy as np
import scipy

from .cross_entropy import gradient, stable_cost


def gradient_descent(w, X, y, rate, steps):
    """The weights (D+1,) after `steps` updates from w (D+1,), on X (N, D+1) and y (N,)."""
    for _ in range(steps):
        w = w - rate * gradient(w, X, y)
    return w


def line_search(w, X, y, rate):
    """The first of rate, rate/2, rate/4, ... whose step from w lowers the cost enough: a number."""
    here, g = stable_cost(w, X, y), gradient(w, X, y)
    while stable_cost(w - rate * g, X, y) > here - rate * (g @ g) / 2:
        rate = rate / 2
    return rate


def cost_and_gradient(w, X, y):
    """A pair: the cost at w, exact even for large scores, and its gradient (D+1,)."""
    return stable_cost(w, X, y), gradient(w, X, y)


def fit_logistic(X, y):
    """The weights (D+1,) with the lowest cost on X (N, D+1) and y (N,), found by BFGS from 0."""
    start = np.zeros(X.shape[1])
    found = scipy.optimize.minimize(cost_and_gradient, start, args=(X, y), jac=True, method="BFGS")
    return found.x
