import numpy as np
import pandas as pd
import scipy.optimize
import scipy.special
import sympy as sp

from mlutils.formulas.cross_entropy import gradient, stable_cost
from mlutils.formulas.logistic import predict, predict_proba, sigmoid

from . import right, wrong


@right
def gradient_descent(theta, data, labels, alpha, n_iter):
    theta = [float(t) for t in theta]
    for _ in range(n_iter):
        errors = [sigmoid(np.dot(row, theta)) - t for row, t in zip(data, labels, strict=True)]
        theta = [t - alpha * np.mean(errors * data[:, j]) for j, t in enumerate(theta)]
    return theta


@right
def gradient_descent(w, X, y, rate, steps):
    A, column, target = np.matrix(X), np.matrix(w, dtype=float).T, np.matrix(y).T
    done = 0
    while done < steps:
        column = column - rate / len(y) * A.T * (1 / (1 + np.exp(-A * column)) - target)
        done += 1
    print("finished after", done, "steps")
    return column.A1


@wrong("gradient-computed-once")
def gradient_descent(w, X, y, rate, steps):
    """Computes the gradient once, before the loop."""
    g = gradient(w, X, y)
    for _ in range(steps):
        w = w - rate * g
    return w


@wrong("one-step-only")
def gradient_descent(w, X, y, rate, steps):
    """Takes every step from the original w, so only one step is ever made."""
    new = w.copy()
    for _ in range(steps):
        new = w - rate * gradient(w, X, y)
    return new


@wrong("averaged-twice")
def gradient_descent(w, X, y, rate, steps):
    """Divides by N again, although gradient already averages."""
    for _ in range(steps):
        w = w - rate / len(y) * gradient(w, X, y)
    return w


@right
def descent_factor(rate, c):
    w, m = sp.symbols("w m")
    new = w - rate * sp.diff(c * (w - m) ** 2 / 2, w)
    return sp.simplify((new - m) / (w - m))


@right
def descent_factor(alpha, curvature):
    return -(curvature * alpha - 1.0)


@wrong("half-kept")
def descent_factor(rate, c):
    """Keeps the half when differentiating the parabola."""
    return 1 - 0.5 * rate * c


@wrong("change-only")
def descent_factor(rate, c):
    """Gives the factor of the change, not of the new distance."""
    return -rate * c


@wrong("absolute-value")
def descent_factor(rate, c):
    """Drops the sign by taking the absolute value."""
    return abs(1 - rate * c)


@right
def best_rate(c_low, c_high):
    a = sp.Symbol("a")
    return sp.solve(sp.Eq(1 - a * c_low, a * c_high - 1), a)[0]


@right
def best_rate(lo, hi):
    return (0.5 * lo + 0.5 * hi) ** -1


@wrong("mean-of-rates")
def best_rate(c_low, c_high):
    """Averages the two ideal rates instead of the curvatures."""
    return (1 / c_low + 1 / c_high) / 2


@wrong("parentheses-slip")
def best_rate(c_low, c_high):
    """Leaves out the brackets around the denominator."""
    return 2 / c_low + c_high


@wrong("curvatures-subtracted")
def best_rate(c_low, c_high):
    """Loses a sign while solving, and gets the difference of the curvatures."""
    return 2 / (c_high - c_low)


@right
def standardize(X, X_train):
    train = pd.DataFrame(X_train)
    spread = train.std(ddof=0).where(train.nunique() > 1, 1)
    return ((pd.DataFrame(X) - train.mean()) / spread).to_numpy()


@right
def standardize(new, train):
    columns = []
    for j in range(train.shape[1]):
        values = list(train[:, j])
        m = sum(values) / len(values)
        s = (sum((v - m) ** 2 for v in values) / len(values)) ** 0.5
        columns.append([(v - m) / (s if len(set(values)) > 1 else 1) for v in new[:, j]])
    return np.array(columns).T


@wrong("constant-column")
def standardize(X, X_train):
    """Adds an epsilon to the deviation, so a new value in a constant column explodes."""
    return (X - X_train.mean(axis=0)) / (X_train.std(axis=0) + 1e-12)


@wrong("small-deviations-raised")
def standardize(X, X_train):
    """Raises every deviation below 1 to 1, not only the zeros."""
    return (X - X_train.mean(axis=0)) / np.maximum(X_train.std(axis=0), 1)


@wrong("constant-column")
def standardize(X, X_train):
    """Skips constant columns altogether, so their mean is not subtracted."""
    out = X.astype(float)
    for j in range(X.shape[1]):
        if X_train[:, j].std() > 0:
            out[:, j] = (X[:, j] - X_train[:, j].mean()) / X_train[:, j].std()
    return out


@right
def original_weights(w, mu, sigma):
    bias, rest = w[0], []
    for w_j, m, s in zip(w[1:], mu, sigma, strict=True):
        bias = bias - w_j * m / s
        rest.append(w_j / s)
    return [bias, *rest]


@right
def original_weights(w, means, deviations):
    undo = np.diag(np.r_[1.0, deviations])
    undo[0, 1:] = means
    return np.linalg.solve(undo, w)


@wrong("means-not-divided")
def original_weights(w, means, deviations):
    """Corrects the bias with the scaled weights, not divided by the deviations."""
    return np.r_[w[0] - w[1:] @ means, w[1:] / deviations]


@wrong("weights-treated-as-features")
def original_weights(w, means, deviations):
    """Unscales the weights as though they were features."""
    return np.r_[w[0], w[1:] * deviations + means]


@wrong("divided-twice")
def original_weights(w, means, deviations):
    """Divides the weights first, then divides by the deviations again in the bias."""
    out = w.astype(float)
    out[1:] /= deviations
    out[0] -= np.sum(out[1:] * means / deviations)
    return out


def _backtrack(w, X, y, alpha):
    g = gradient(w, X, y)
    drop = stable_cost(w, X, y) - stable_cost(w - alpha * g, X, y)
    return alpha if 2 * drop >= alpha * np.linalg.norm(g) ** 2 else _backtrack(w, X, y, alpha / 2)


@right
def line_search(w, X, y, alpha):
    return _backtrack(w, X, y, alpha)


@right
def line_search(w, X, y, rate):
    g = gradient(w, X, y)
    rates = rate * 0.5 ** np.arange(80)
    costs = np.array([stable_cost(w - a * g, X, y) for a in rates])
    passes = costs <= stable_cost(w, X, y) - 0.5 * rates * np.einsum("j,j", g, g)
    return rates[np.argmax(passes)]


@wrong("never-satisfied")
def line_search(w, X, y, rate):
    """Computes the target once, so the promised drop does not shrink with the rate."""
    g = gradient(w, X, y)
    target = stable_cost(w, X, y) - 0.5 * rate * g @ g
    for _ in range(50):
        if stable_cost(w - rate * g, X, y) <= target:
            break
        rate /= 2
    return rate


@wrong("halved-once")
def line_search(w, X, y, rate):
    """Uses if instead of while, so it halves at most once."""
    g = gradient(w, X, y)
    if stable_cost(w - rate * g, X, y) > stable_cost(w, X, y) - 0.5 * rate * g @ g:
        rate = rate / 2
    return rate


@wrong("halved-after-success")
def line_search(w, X, y, rate):
    """Halves after each trial, including the one that passes."""
    g, passed = gradient(w, X, y), False
    while not passed:
        passed = stable_cost(w - rate * g, X, y) <= stable_cost(w, X, y) - 0.5 * rate * g @ g
        rate = rate / 2
    return rate


@right
def secant_step(w0, g0, w1, g1):
    return (w0 * g1 - w1 * g0) / (g1 - g0)


@right
def secant_step(w_old, g_old, w, g):
    c, m = sp.symbols("c m")
    curvature = sp.solve(c * (w - w_old) - (g - g_old), c)[0]
    return sp.solve(curvature * (w_old - m) - g_old, m)[0]


@wrong("times-curvature")
def secant_step(w_old, g_old, w, g):
    """Multiplies by the curvature instead of dividing by it."""
    return w - g * (g - g_old) / (w - w_old)


@wrong("old-slope-at-new-point")
def secant_step(w_old, g_old, w, g):
    """Steps from the new point with the old slope."""
    c = (g - g_old) / (w - w_old)
    return w - g_old / c


@wrong("step-only")
def secant_step(w_old, g_old, w, g):
    """Returns the step, as the name suggests, instead of the lowest point."""
    return -g * (w - w_old) / (g - g_old)


@right
def cost_and_gradient(theta, X, y):
    signs = 2 * y - 1
    margins = signs * np.einsum("nj,j->n", X, theta)
    slope = -(signs * scipy.special.expit(-margins)) @ X / len(y)
    return -scipy.special.log_expit(margins).mean(), slope


@right
def cost_and_gradient(w, X, y):
    return [f(w, X, y) for f in (stable_cost, gradient)]


@wrong("unstable-cost")
def cost_and_gradient(w, X, y):
    """Clips the probabilities, which caps the loss at large scores."""
    p = np.clip(predict_proba(w, X), 1e-15, 1 - 1e-15)
    return -np.mean(y * np.log(p) + (1 - y) * np.log(1 - p)), gradient(w, X, y)


@wrong("gradient-rescaled")
def cost_and_gradient(w, X, y):
    """Averages the cost but sums the gradient."""
    return stable_cost(w, X, y), X.T @ (sigmoid(X @ w) - y)


@wrong("labels-for-probabilities")
def cost_and_gradient(w, X, y):
    """Takes the errors from the 0/1 predictions instead of the probabilities."""
    return stable_cost(w, X, y), X.T @ (predict(w, X) - y) / len(y)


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


@wrong("start-too-long")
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
