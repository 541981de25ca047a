import numpy as np
import sympy as sp

from . import right, wrong


@right
def squared_cost(theta, X, y):
    errors = np.matrix(X) * np.matrix(theta).T - np.matrix(y).T
    return errors.T * errors / (2 * len(X))


@right
def squared_cost(w, X, y):
    return sum(0.5 * (target - row @ w) ** 2 for row, target in zip(X, y, strict=True)) / len(y)


@right
def normal_equation(X, y):
    return np.linalg.inv(X.T @ X) @ X.T @ y[:, None]


@right
def normal_equation(X, y):
    return np.linalg.lstsq(X, y, rcond=None)[0]


@right
def bias_and_variance(predictions, truth):
    biases = [np.mean(column) - t for column, t in zip(predictions.T, truth, strict=True)]
    return [np.mean(np.square(biases)), np.var(predictions, axis=0).mean()]


@right
def bias_and_variance(predictions, truth):
    variance = np.mean((predictions**2).mean(axis=0) - predictions.mean(axis=0) ** 2)
    return np.mean((predictions - truth) ** 2) - variance, variance


@right
def ridge_cost(w, X, y, lam):
    return np.array([(np.sum((X @ w - y) ** 2) + lam * (w @ w - w[0] ** 2)) / 2 / len(y)])


@right
def ridge_cost(w, X, y, lam):
    total = squared_cost(w, X, y)
    for j in range(1, len(w)):
        total += lam * w[j] ** 2 / (2 * len(X))
    return total


@wrong("wrong-term")
def ridge_cost(w, X, y, lam):
    return np.mean((X @ w - y) ** 2) + lam / (2 * len(y)) * w[1:] @ w[1:]


@right
def penalty_slope(w_j, lam, N):
    return sp.diff(lam / (2 * N) * w_j**2, w_j)


@right
def penalty_slope(w_j, lam, N):
    return 0.5 * lam * 2 * w_j / N


@right
def decay_factor(rate, lam, N):
    return (N - rate * lam) / N


@right
def decay_factor(rate, lam, N):
    return 1 - rate * penalty_slope(1, lam, N)


@right
def ridge_step(w, X, y, rate, lam):
    errors, N = X @ w - y, len(y)
    return [w[j] - rate * (errors @ X[:, j] + lam * w[j] * (j > 0)) / N for j in range(len(w))]


@right
def ridge_step(w, X, y, rate, lam):
    new = w.copy()
    new[1:] *= decay_factor(rate, lam, len(y))
    return new + rate * np.mean((y - X @ w)[:, None] * X, axis=0)


@wrong("gradient-after-decay")
def ridge_step(w, X, y, rate, lam):
    w[1:] *= 1 - rate * lam / len(y)
    return w - rate * X.T @ (X @ w - y) / len(y)


@right
def ridge_matrix(X, E, lam):
    return E * lam + X.T * X


@right
def ridge_matrix(X, E, lam):
    N = len(X)
    return N * (np.dot(X.T, X) / N + lam / N * E)


@right
def ridge_weights(X, y, lam):
    E = np.diag([0] + [1] * (X.shape[1] - 1))
    return np.linalg.pinv(ridge_matrix(X, E, lam)) @ X.T @ y.reshape(-1, 1)


@right
def ridge_weights(X, y, lam):
    means = X[:, 1:].mean(axis=0)
    U, s, Vt = np.linalg.svd(X[:, 1:] - means, full_matrices=False)
    slopes = Vt.T @ (s / (s**2 + lam) * (U.T @ y))
    return np.r_[y.mean() - means @ slopes, slopes]


@wrong("bias-penalized")
def ridge_weights(X, y, lam):
    return np.linalg.inv(X.T @ X + lam * np.identity(len(X.T))) @ X.T @ y
