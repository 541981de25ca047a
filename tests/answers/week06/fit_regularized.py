import numpy as np
import scipy.optimize
import scipy.special

from mlutils.formulas.cross_entropy import gradient
from mlutils.formulas.regularized import regularized_cost, regularized_gradient

from .. import right, wrong


@right
def fit_regularized(X, y, lam):
    def both(w):
        return regularized_cost(w, X, y, lam), regularized_gradient(w, X, y, lam)

    return list(scipy.optimize.minimize(both, np.zeros(len(X.T)), jac=True, method="L-BFGS-B").x)


@right
def fit_regularized(X, y, lam):
    return scipy.optimize.minimize(regularized_cost, np.ones(X.shape[1]), args=(X, y, lam))["x"]


@right
def fit_regularized(X, y, lam):
    def both(w):
        return regularized_cost(w, X, y, lam), np.array(regularized_gradient(w, X, y, lam))

    return scipy.optimize.minimize(both, [0] * X.shape[1], jac=True, method="BFGS")["x"]


@right
def fit_regularized(X, y, lam):
    return scipy.optimize.fmin_l_bfgs_b(
        regularized_cost, np.zeros(len(X[0])), args=(X, y, lam), approx_grad=True
    )[0]


@right
def fit_regularized(X, y, lam):
    def both(v):
        return regularized_cost(v, X, y, lam), np.array(regularized_gradient(v, X, y, lam))

    start = [0.0] * X.shape[1]
    result = scipy.optimize.minimize(both, start, jac=True, method="BFGS", options={"gtol": 1e-9})
    print(result.message)
    return result["x"]


@right
def fit_regularized(A, labels, strength):
    w = np.zeros(A.shape[1])
    ridge = strength * np.diag(np.r_[0, np.ones(len(w) - 1)])
    for _ in range(200):
        p = scipy.special.expit(A @ w)
        g = A.T @ (p - labels) + ridge @ w
        if np.abs(g).max() < 1e-8:
            break
        step = np.linalg.lstsq((A.T * (p * (1 - p))) @ A + ridge, g, rcond=None)[0]
        now, size = regularized_cost(w, A, labels, strength), 1.0
        while regularized_cost(w - size * step, A, labels, strength) > now + 1e-14:
            size /= 2
        w = w - size * step
    return w


@wrong("zeros-returned")
def fit_regularized(X, y, lam):
    start = np.zeros(X.shape[1])
    return scipy.optimize.minimize(regularized_cost, start, (X, y, lam)).jac


@wrong("stopped-short")
def fit_regularized(X, y, lam):
    """Gives the optimizer the gradient without the penalty."""
    return scipy.optimize.minimize(
        lambda w: regularized_cost(w, X, y, lam),
        np.zeros(X.shape[1]),
        jac=lambda w: gradient(w, X, y),
        method="L-BFGS-B",
        tol=1e-12,
    ).x


@wrong("no-gradient-supplied")
def fit_regularized(X, y, lam):
    """Says jac=True, as in week 3, though the cost returns no gradient."""
    return scipy.optimize.minimize(
        regularized_cost, np.zeros(X.shape[1]), args=(X, y, lam), jac=True, method="L-BFGS-B"
    ).x


@wrong("gradient-called")
def fit_regularized(X, y, lam):
    """Calls the gradient, and passes its value as jac."""
    w = np.zeros(X.shape[1])
    return scipy.optimize.minimize(
        regularized_cost, w, args=(X, y, lam), jac=regularized_gradient(w, X, y, lam), method="BFGS"
    ).x


@wrong("stopped-short")
def fit_regularized(X, y, lam):
    """Passes week 2's unpenalized gradient with the penalized cost."""
    return scipy.optimize.minimize(
        lambda v: regularized_cost(v, X, y, lam),
        np.zeros(X.shape[1]),
        jac=lambda v: gradient(v, X, y),
        method="L-BFGS-B",
        tol=1e-12,
    ).x


@wrong("penalty-averaged-twice")
def fit_regularized(X, y, lam):
    """Divides lam by N before passing it to functions that divide by N themselves."""
    start, args = np.zeros(X.shape[1]), (X, y, lam / len(y))
    return scipy.optimize.minimize(
        regularized_cost, start, args, "L-BFGS-B", regularized_gradient, tol=1e-12
    ).x


@wrong("zeros-returned")
def fit_regularized(X, y, lam):
    """Returns the result's final gradient, rather than its weights."""
    start, args = np.zeros(X.shape[1]), (X, y, lam)
    return scipy.optimize.minimize(
        regularized_cost, start, args, "L-BFGS-B", regularized_gradient, tol=1e-12
    ).jac
