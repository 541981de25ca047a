import numpy as np
import scipy.optimize
import scipy.special

from mlutils.formulas.cross_entropy import gradient, stable_cost
from mlutils.formulas.descent import cost_and_gradient
from mlutils.formulas.scaling import standardize

from .. import right, wrong


@right
def fit_logistic(X, y):
    start = [0] * len(X[0])
    return list(scipy.optimize.minimize(stable_cost, start, (X, y), "BFGS", gradient)["x"])


@right
def fit_logistic(X, y):
    start = np.ones(X.shape[1])
    return scipy.optimize.minimize(lambda w: stable_cost(w, X, y), start, method="L-BFGS-B").x


@right
def fit_logistic(X, y):
    return scipy.optimize.fmin_bfgs(stable_cost, [0] * len(X[0]), fprime=gradient, args=(X, y))


@right
def fit_logistic(features, labels):
    report = scipy.optimize.minimize(
        lambda t: stable_cost(t, features, labels),
        np.zeros_like(features[0], dtype=float),
        jac=lambda t: gradient(t, features, labels),
        method="bfgs",
        tol=1e-8,
    )
    print(report.message)
    return list(report["x"])


@right
def fit_logistic(X, y):
    return scipy.optimize.fmin_bfgs(stable_cost, [0] * X.shape[1], fprime=gradient, args=(X, y))


@right
def fit_logistic(features, labels):
    report = scipy.optimize.minimize(
        fun=lambda w: len(labels) * stable_cost(w, features, labels),
        x0=np.zeros(len(features[0])),
        jac=lambda w: len(labels) * gradient(w, features, labels),
        method="bfgs",
    )
    print(report.message)
    return list(report["x"])


@wrong("pair-not-announced")
def fit_logistic(X, y):
    return scipy.optimize.minimize(cost_and_gradient, np.zeros(X.shape[1]), args=(X, y)).x


@wrong("weights-near-zero")
def fit_logistic(X, y):
    return scipy.optimize.minimize(cost_and_gradient, 0 * X[0], args=(X, y), jac=True).jac


@wrong("start-misshapen")
def fit_logistic(X, y):
    """Starts from D+1 zeros with D read off X, which already has its ones."""
    start = np.zeros(X.shape[1] + 1)
    return scipy.optimize.minimize(cost_and_gradient, start, args=(X, y), jac=True).x


@wrong("no-gradient-supplied")
def fit_logistic(X, y):
    """Passes the cost alone while jac=True promises the gradient too."""
    start = np.zeros(X.shape[1])
    return scipy.optimize.minimize(stable_cost, start, args=(X, y), jac=True, method="BFGS").x


@wrong("scaled-units")
def fit_logistic(X, y):
    """Standardizes inside the fit, and returns the weights in the scaled units."""
    scaled = np.column_stack([X[:, 0], standardize(X[:, 1:], X[:, 1:])])
    start = np.zeros(X.shape[1])
    return scipy.optimize.minimize(cost_and_gradient, start, args=(scaled, y), jac=True).x


@wrong("start-misshapen")
def fit_logistic(X, y):
    """Starts with one weight too many, as if X had no column of ones yet."""
    start = np.zeros(X.shape[1] + 1)
    return scipy.optimize.minimize(cost_and_gradient, start, (X, y), "BFGS", True).x


@wrong("weights-near-zero")
def fit_logistic(X, y):
    """Throws the report away and returns the start, expecting minimize to update it."""
    w = np.zeros(X.shape[1])
    scipy.optimize.minimize(cost_and_gradient, w, args=(X, y), jac=True, method="BFGS")
    return w


@wrong("scaled-units")
def fit_logistic(X, y):
    """Standardizes inside, and returns weights that belong to the scaled features."""
    Z = np.c_[X[:, 0], standardize(X[:, 1:], X[:, 1:])]
    start = np.zeros(X.shape[1])
    return scipy.optimize.minimize(cost_and_gradient, start, (Z, y), "BFGS", True).x
