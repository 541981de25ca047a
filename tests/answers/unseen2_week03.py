import itertools
import statistics

import numpy as np
import pandas as pd
import scipy.optimize
import scipy.special
import sympy as sp

from mlutils.formulas.cross_entropy import gradient, stable_cost
from mlutils.formulas.logistic import sigmoid

from . import right, wrong


@right
def gradient_descent(w, X, y, rate, steps):
    weights = [float(v) for v in w]
    while steps > 0:
        slopes = gradient(np.array(weights), X, y)
        weights = [v - rate * s for v, s in zip(weights, slopes, strict=True)]
        steps -= 1
    return weights


@right
def gradient_descent(theta, X, y, alpha, num_iters):
    history = np.zeros((num_iters + 1, len(theta)))
    history[0] = theta
    for i in range(num_iters):
        h = scipy.special.expit(X @ history[i])
        history[i + 1] = history[i] + alpha / len(y) * np.einsum("n,nj->j", y - h, X)
    print("final cost", stable_cost(history[-1], X, y))
    return history[-1]


@wrong("one-step-only")
def gradient_descent(w, X, y, rate, steps):
    """Every step restarts from the original w, so only one step is ever taken."""
    new_w = w.copy()
    for _ in range(steps):
        new_w = w - rate * gradient(w, X, y)
    return new_w


@wrong("averaged-twice")
def gradient_descent(w, X, y, rate, steps):
    """Divides by N again, although gradient is already a mean."""
    for _ in range(steps):
        w = w - rate / len(y) * gradient(w, X, y)
    return w


@wrong("changes-arguments")
def gradient_descent(w, X, y, rate, steps):
    """Copies with w[:], which is a view, so the caller's w is overwritten."""
    v = w[:]
    for _ in range(steps):
        v -= rate * gradient(v, X, y)
    return v


@right
def descent_factor(rate, c):
    w, m = sp.symbols("w m")
    new = w - rate * sp.diff(c * (w - m) ** 2 / 2, w)
    return sp.simplify((new - m) / (w - m))


@right
def descent_factor(alpha, curvature):
    return -curvature * (alpha - 1.0 / curvature)


@wrong("half-kept")
def descent_factor(rate, c):
    """Keeps the half of the parabola in its slope."""
    return 1 - 0.5 * rate * c


@wrong("change-only")
def descent_factor(rate, c):
    """Gives the factor of the change in w, not of the new distance."""
    return -rate * c


@wrong("curvature-on-both-terms")
def descent_factor(rate, c):
    """Factors out c wrongly, as if the old distance had it too."""
    return (1 - rate) * c


@right
def best_rate(c_low, c_high):
    a = sp.Symbol("a")
    return sp.solve(sp.Eq(1 - a * c_low, a * c_high - 1), a)[0]


@right
def best_rate(c_low, c_high):
    kappa = c_high / c_low
    return (1 - (kappa - 1) / (kappa + 1)) / c_low


@wrong("mean-of-rates")
def best_rate(c_low, c_high):
    """Averages the two ideal rates, instead of the curvatures."""
    return (1 / c_low + 1 / c_high) / 2


@wrong("parentheses-slip")
def best_rate(c_low, c_high):
    """Leaves out the parentheses around the denominator."""
    return 2 / c_low + c_high


@wrong("curvatures-subtracted")
def best_rate(c_low, c_high):
    """Loses a sign, and divides by the difference of the curvatures."""
    return 2 / (c_high - c_low)


@right
def standardize(X, X_train):
    train = pd.DataFrame(X_train)
    spread = train.std(ddof=0).where(train.nunique() > 1, 1.0)
    return ((pd.DataFrame(X) - train.mean()) / spread).to_numpy()


@right
def standardize(new, old):
    columns = []
    for j in range(old.shape[1]):
        values = old[:, j].tolist()
        s = statistics.pstdev(values) if max(values) != min(values) else 1
        columns.append((new[:, j] - statistics.fmean(values)) / s)
    return np.array(columns).T


@wrong("constant-column")
def standardize(X, X_train):
    """Leaves a constant column untouched, without subtracting its mean."""
    out = X.astype(float)
    for j in range(X.shape[1]):
        column = X_train[:, j]
        if column.max() > column.min():
            out[:, j] = (X[:, j] - column.mean()) / column.std()
    return out


@wrong("constant-in-wrong-table")
def standardize(X, X_train):
    """Looks for constant columns in X instead of X_train."""
    s = X_train.std(axis=0)
    s[X.max(axis=0) == X.min(axis=0)] = 1
    return (X - X_train.mean(axis=0)) / s


@wrong("constant-column")
def standardize(X, X_train):
    """Compares the largest and smallest of the whole table, not of each column."""
    s = np.where(X_train.max() == X_train.min(), 1, X_train.std(axis=0))
    return (X - X_train.mean(axis=0)) / s


@right
def original_weights(w, means, deviations):
    T = np.eye(len(w))
    T[1:, 0] = means
    T[1:, 1:] = np.diag(deviations)
    return np.linalg.solve(T.T, w)


@right
def original_weights(w, mu, sigma):
    bias, *rest = w
    out = []
    for weight, m, s in zip(rest, mu, sigma, strict=True):
        bias = bias - weight * m / s
        out.append(weight / s)
    return [bias] + out


@wrong("divided-twice")
def original_weights(w, means, deviations):
    """Divides by the deviations twice in the bias, by reusing the converted weights."""
    v = np.array(w, dtype=float)
    v[1:] /= deviations
    v[0] -= np.sum(v[1:] * means / deviations)
    return v


@wrong("weights-treated-as-features")
def original_weights(w, means, deviations):
    """Un-standardizes the weights as if they were features: times s, plus the mean."""
    return np.r_[w[0], w[1:] * deviations + means]


@wrong("constants-not-summed")
def original_weights(w, means, deviations):
    """Forgets the sum in the bias, so that the result has 2D entries."""
    return np.append(w[0] - w[1:] * means / deviations, w[1:] / deviations)


def _halve(w, X, y, rate):
    g = gradient(w, X, y)
    drop = stable_cost(w, X, y) - stable_cost(w - rate * g, X, y)
    return rate if 2 * drop >= rate * sum(g**2) else _halve(w, X, y, rate / 2)


@right
def line_search(w, X, y, rate):
    return _halve(w, X, y, rate)


@right
def line_search(w, X, y, alpha0):
    d = -gradient(w, X, y)
    here = stable_cost(w, X, y)
    for k in itertools.count():
        alpha = alpha0 * 0.5**k
        print("trying", alpha)
        if stable_cost(w + alpha * d, X, y) <= here - alpha * np.linalg.norm(d) ** 2 / 2:
            return alpha


@wrong("length-not-squared")
def line_search(w, X, y, rate):
    """Uses the length of the gradient in the promise, not its square."""
    g = gradient(w, X, y)
    here = stable_cost(w, X, y)
    while stable_cost(w - rate * g, X, y) > here - 0.5 * rate * np.linalg.norm(g):
        rate /= 2
    return rate


@wrong("halved-once")
def line_search(w, X, y, rate):
    """Halves only once, with if in place of while."""
    g = gradient(w, X, y)
    if stable_cost(w - rate * g, X, y) > stable_cost(w, X, y) - 0.5 * rate * g @ g:
        rate = rate / 2
    return rate


@wrong("never-satisfied")
def line_search(w, X, y, rate):
    """Computes the trial point once, before the loop, and never moves it."""
    g = gradient(w, X, y)
    trial = w - rate * g
    while rate > 1e-12 and stable_cost(trial, X, y) > stable_cost(w, X, y) - rate * g @ g / 2:
        rate /= 2
    return rate


@right
def secant_step(w_old, g_old, w, g):
    return (g * w_old - g_old * w) / (g - g_old)


@right
def secant_step(w0, g0, w1, g1):
    c, m = sp.symbols("c m")
    solutions = sp.solve([c * (w0 - m) - g0, c * (w1 - m) - g1], [c, m], dict=True)
    return solutions[0][m]


@wrong("times-curvature")
def secant_step(w_old, g_old, w, g):
    """Multiplies the slope by the curvature instead of dividing by it."""
    c = (g - g_old) / (w - w_old)
    return w - c * g


@wrong("old-slope-at-new-point")
def secant_step(w_old, g_old, w, g):
    """Steps from the new point with the old slope."""
    return w - g_old * (w - w_old) / (g - g_old)


@wrong("step-only")
def secant_step(w_old, g_old, w, g):
    """Returns the step, and not the point where it lands."""
    return -g * (w - w_old) / (g - g_old)


@right
def cost_and_gradient(w, X, y):
    margins = (2.0 * y - 1) * (X @ w)
    pull = -(2.0 * y - 1) * scipy.special.expit(-margins)
    return [-scipy.special.log_expit(margins).mean(), (X * pull[:, None]).mean(axis=0)]


@right
def cost_and_gradient(theta, data, labels):
    return tuple(f(theta, data, labels) for f in (stable_cost, gradient))


@wrong("unstable-cost")
def cost_and_gradient(w, X, y):
    """Clips the probabilities, so the cost is capped for large scores."""
    p = np.clip(sigmoid(X @ w), 1e-15, 1 - 1e-15)
    return -np.mean(y * np.log(p) + (1 - y) * np.log(1 - p)), gradient(w, X, y)


@wrong("downhill-for-gradient")
def cost_and_gradient(w, X, y):
    """Returns the downhill direction in place of the gradient."""
    return stable_cost(w, X, y), -gradient(w, X, y)


@wrong("gradient-rescaled")
def cost_and_gradient(w, X, y):
    """Pairs the mean cost with the summed gradient."""
    return stable_cost(w, X, y), X.T @ (sigmoid(X @ w) - y)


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


@wrong("start-too-long")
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
