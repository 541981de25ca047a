import numpy as np
import scipy.optimize
import sympy as sp

from mlutils.formulas.cross_entropy import gradient, stable_cost
from mlutils.formulas.logistic import sigmoid

from . import right, wrong


@right
def gradient_descent(w, X, y, rate, steps):
    column = np.array(w, dtype=float)[:, None]
    for _ in range(steps):
        column += rate / len(y) * X.T @ (y[:, None] - sigmoid(X @ column))
    return column


@right
def gradient_descent(w, X, y, rate, steps):
    path = [w]
    while len(path) <= steps:
        path.append(path[-1] - rate * gradient(path[-1], X, y))
    return path[-1]


@wrong("changes-arguments")
def gradient_descent(w, X, y, rate, steps):
    for _ in range(steps):
        w -= rate * gradient(w, X, y)
    return w


@wrong("one-weight-at-a-time")
def gradient_descent(w, X, y, rate, steps):
    for _ in range(steps):
        for j in range(len(w)):
            w[j] -= rate * np.mean((sigmoid(X @ w) - y) * X[:, j])
    return w


@right
def descent_factor(rate, c):
    w, m = sp.symbols("w m")
    return sp.cancel((w - rate * sp.diff(c * (w - m) ** 2 / 2, w) - m) / (w - m))


@right
def descent_factor(rate, c):
    return c * (1 / c - rate)


@right
def best_rate(c_low, c_high):
    return 1 / (0.5 * c_low + 0.5 * c_high)


@right
def best_rate(c_low, c_high):
    return 2 / c_high / (1 + c_low / c_high)


@right
def standardize(X, X_train):
    scales = [(c.mean(), c.std() if len(set(c)) > 1 else 1) for c in X_train.T]
    return [[(x - m) / s for x, (m, s) in zip(row, scales, strict=True)] for row in X]


@right
def standardize(X, X_train):
    means = X_train.sum(axis=0) / len(X_train)
    spread = np.sqrt(((X_train - means) ** 2).mean(axis=0))
    spread[spread < 1e-12] = 1
    return X / spread - means / spread


@wrong("constant-column")
def standardize(X, X_train):
    return (X - X_train.mean(axis=0)) / (X_train.std(axis=0) + 1e-8)


@wrong("own-statistics")
def standardize(X, X_train):
    return (X - X.mean(axis=0)) / X.std(axis=0)


@right
def original_weights(w, means, deviations):
    return [w[0] - sum(w[1:] * means / deviations), *(w[1:] / deviations)]


@right
def original_weights(w, means, deviations):
    change = np.diag(np.r_[1, 1 / deviations])
    change[0, 1:] = -means / deviations
    return change @ w


@right
def line_search(w, X, y, rate):
    g = gradient(w, X, y)
    for candidate in rate * 0.5 ** np.arange(60):
        drop = stable_cost(w, X, y) - stable_cost(w - candidate * g, X, y)
        if drop >= 0.5 * candidate * np.linalg.norm(g) ** 2:
            return np.array([candidate])


@right
def line_search(w, X, y, rate):
    g = gradient(w, X, y)
    while True:
        if (stable_cost(w - rate * g, X, y) - stable_cost(w, X, y)) / rate < -sum(g**2) / 2:
            return rate
        rate *= 0.5


@wrong("never-satisfied")
def line_search(w, X, y, rate):
    g = gradient(w, X, y)
    while stable_cost(w + rate * g, X, y) > stable_cost(w, X, y) - rate * (g @ g) / 2:
        rate /= 2
    return rate


@right
def secant_step(w_old, g_old, w, g):
    return (w_old * g - w * g_old) / (g - g_old)


@right
def secant_step(w_old, g_old, w, g):
    c = (g_old - g) / (w_old - w)
    return w_old - g_old / c


@right
def cost_and_gradient(w, X, y):
    return [stable_cost(w, X, y), gradient(w, X, y)[:, None]]


@right
def cost_and_gradient(w, X, y):
    signs = 2 * y - 1
    margins = signs * (X @ w)
    return np.logaddexp(0, -margins).mean(), -(signs * sigmoid(-margins)) @ X / len(X)


@wrong("wrong-order")
def cost_and_gradient(w, X, y):
    return gradient(w, X, y), stable_cost(w, X, y)


@right
def fit_logistic(X, y):
    start = [0] * len(X[0])
    return list(scipy.optimize.minimize(stable_cost, start, (X, y), "BFGS", gradient)["x"])


@right
def fit_logistic(X, y):
    start = np.ones(X.shape[1])
    return scipy.optimize.minimize(lambda w: stable_cost(w, X, y), start, method="L-BFGS-B").x


@wrong("pair-not-announced")
def fit_logistic(X, y):
    return scipy.optimize.minimize(cost_and_gradient, np.zeros(X.shape[1]), args=(X, y)).x


@wrong("weights-near-zero")
def fit_logistic(X, y):
    return scipy.optimize.minimize(cost_and_gradient, 0 * X[0], args=(X, y), jac=True).jac
