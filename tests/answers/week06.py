from itertools import combinations_with_replacement

import numpy as np
import scipy.optimize
import sympy as sp

from mlutils.formulas.arrays import add_ones
from mlutils.formulas.cross_entropy import cost, gradient, stable_cost
from mlutils.formulas.logistic import sigmoid
from mlutils.formulas.scaling import standardize

from . import right, wrong


@right
def polynomial_features(X, degree):
    return [[a ** (t - k) * b**k for t in range(1, degree + 1) for k in range(t + 1)] for a, b in X]


@right
def polynomial_features(X, degree):
    factors = [c for t in range(degree) for c in combinations_with_replacement((0, 1), t + 1)]
    return np.array([X[:, c].prod(axis=1) for c in factors]).T


@wrong("columns-out-of-order")
def polynomial_features(X, degree):
    powers = [(i, j) for i in range(degree + 1) for j in range(degree + 1 - i) if i + j]
    return np.column_stack([X[:, 0] ** i * X[:, 1] ** j for i, j in powers])


@right
def regularized_cost(w, X, y, lam):
    return np.array([[stable_cost(w, X, y) + lam * (w @ w - w[0] ** 2) / 2 / len(X)]])


@right
def regularized_cost(theta, X, y, reg):
    h, m = sigmoid(X @ theta), len(y)
    total = -y @ np.log(h + 1e-6) - (1 - y) @ np.log(1 - h + 1e-6)
    return total / m + reg / (2 * m) * sum(t * t for t in theta[1:])


@wrong("bias-penalized")
def regularized_cost(w, X, y, lam):
    return cost(w, X, y) + lam / (2 * len(y)) * np.sum(w**2)


@wrong("bias-erased")
def regularized_cost(w, X, y, lam):
    penalized = w
    penalized[0] = 0
    return cost(w, X, y) + lam / (2 * len(y)) * np.sum(penalized**2)


@wrong("bias-penalized-and-wrong-factor")
def regularized_cost(w, X, y, lam):
    return cost(w, X, y) + lam / 2 * len(y) * np.sum(w**2)


@wrong("changes-arguments")
def regularized_cost(w, X, y, lam):
    loss = cost(w, X, y)
    w[0] = 0
    return loss + lam / (2 * len(y)) * np.sum(w**2)


@right
def squared_length_bound(lam, N):
    return N * sp.log(4) / lam


@right
def squared_length_bound(lam, N):
    return -np.log(0.5) / (lam / (2 * N))


@right
def regularized_gradient(w, X, y, lam):
    return ((X.T @ (sigmoid(X @ w) - y) + lam * np.r_[0, w[1:]]) / len(y))[:, None]


@right
def regularized_gradient(w, X, y, lam):
    slopes = gradient(w, X, y) + lam / len(y) * w
    slopes[0] = np.mean(sigmoid(X @ w) - y)
    return slopes


@wrong("bias-erased")
def regularized_gradient(w, X, y, lam):
    penalized = w
    penalized[0] = 0
    return gradient(w, X, y) + lam / len(y) * penalized


@wrong("update-for-gradient")
def regularized_gradient(w, X, y, lam):
    return w - (gradient(w, X, y) + lam / len(y) * np.r_[0, w[1:]])


@right
def fit_regularized(X, y, lam):
    def both(w):
        return regularized_cost(w, X, y, lam), regularized_gradient(w, X, y, lam)

    return list(scipy.optimize.minimize(both, np.zeros(len(X.T)), jac=True, method="L-BFGS-B").x)


@right
def fit_regularized(X, y, lam):
    return scipy.optimize.minimize(regularized_cost, np.ones(X.shape[1]), args=(X, y, lam))["x"]


@wrong("zeros-returned")
def fit_regularized(X, y, lam):
    start = np.zeros(X.shape[1])
    return scipy.optimize.minimize(regularized_cost, start, (X, y, lam)).jac


@right
def assign_folds(N, n_folds, rng):
    return [int(place) * n_folds // N for place in rng.permutation(N)]


@right
def assign_folds(N, n_folds, rng):
    folds = np.empty(N)
    for fold, rows in enumerate(np.array_split(rng.random(N).argsort(), n_folds)):
        folds[rows] = fold
    return folds


@wrong("not-shuffled")
def assign_folds(N, n_folds, rng):
    return np.arange(N) * n_folds // N


@wrong("uneven-folds")
def assign_folds(N, n_folds, rng):
    return np.minimum(rng.permutation(N) // (N // n_folds), n_folds - 1)


@right
def split_fold(X, y, folds, fold):
    train = [n for n in range(len(y)) if folds[n] != fold]
    held = [n for n in range(len(y)) if folds[n] == fold]
    scaled = add_ones(standardize(X, X[train]))
    return [scaled[train], scaled[held], list(y[train]), list(y[held])]


@right
def split_fold(X, y, folds, fold):
    rest = folds != fold
    scaled = np.insert((X - X[rest].mean(axis=0)) / X[rest].std(axis=0), 0, 1, axis=1)
    return scaled[rest], scaled[~rest], y[rest], y[~rest]


@wrong("validation-not-scaled")
def split_fold(X, y, folds, fold):
    X_train, X_val = X[folds != fold], X[folds == fold]
    X_train = standardize(X_train, X_train)
    X_val = standardize(X_val, X_train)
    return add_ones(X_train), add_ones(X_val), y[folds != fold], y[folds == fold]


@right
def cross_validate(fit, X, y, folds):
    total, n_folds = np.zeros(1), max(folds) + 1
    for fold in range(n_folds):
        X_train, X_val, y_train, y_val = split_fold(X, y, folds, fold)
        total += stable_cost(fit(X_train, y_train), X_val, y_val)
    return total / n_folds


@right
def cross_validate(fit, X, y, folds):
    parts = [split_fold(X, y, folds, fold) for fold in set(folds)]
    return sum(cost(fit(A, a), B, b) for A, B, a, b in parts) / len(parts)
