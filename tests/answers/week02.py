import numpy as np
import scipy.special
import sympy as sp

from mlutils.formulas.logistic import predict_proba, sigmoid

from . import right, wrong


@right
def cost(theta, X, y):
    h, y = sigmoid(np.matrix(X) * np.matrix(theta).T), np.matrix(y).T
    return (-y.T * np.log(h) - (1 - y).T * np.log(1 - h)) / len(X)


@right
def cost(w, X, y):
    p = predict_proba(w, X)
    return -np.mean(y * np.log(p + 1e-6) + (1 - y) * np.log(1 - p + 1e-6))


@wrong("wrong-term")
def cost(w, X, y):
    p = predict_proba(w, X)
    return np.mean(-y * np.log(p) + (1 - y) * np.log(1 - p))


@wrong("outer-product")
def cost(w, X, y):
    p = sigmoid(X @ w.reshape(-1, 1))
    return -np.mean(y * np.log(p) + (1 - y) * np.log(1 - p))


@right
def loss_slope(p, y):
    return (p - y) / (p * (1 - p))


@right
def loss_slope(p, y):
    return sp.diff(-y * sp.log(p) - (1 - y) * sp.log(1 - p), p)


@right
def loss_slope(p, y):
    return -1 / p if y == 1 else 1 / (1 - p)


@right
def sigmoid_slope(p):
    return sp.Rational(1, 4) - (p - 0.5) ** 2


@right
def sigmoid_slope(p):
    return (1 / p - 1) * p**2


@wrong("stray-symbols")
def sigmoid_slope(p):
    return p**2 * sp.exp(-sp.Symbol("z"))


@right
def positive_term_slope(p, y, x_j):
    return -y / p * sigmoid_slope(p) * x_j


@right
def positive_term_slope(p, y, x_j):
    return y * p * x_j - y * x_j


@right
def negative_term_slope(p, y, x_j):
    return loss_slope(p, y) * sigmoid_slope(p) * x_j - positive_term_slope(p, y, x_j)


@right
def negative_term_slope(p, y, x_j):
    return (p - p * y) * x_j


@right
def gradient(w, X, y):
    return X.T @ (sigmoid(X @ w[:, None]) - y[:, None]) / len(y)


@right
def gradient(w, X, y):
    slopes = np.zeros_like(w)
    errors = predict_proba(w, X) - y
    for j in range(len(w)):
        for n in range(len(y)):
            slopes[j] += errors[n] * X[n, j] / len(y)
    return slopes


@wrong("wrong-factor")
def gradient(w, X, y):
    return X.T @ (y - predict_proba(w, X))


@right
def numerical_gradient(f, w, h):
    slopes = []
    for j in range(len(w)):
        up, down = w.copy(), w.copy()
        up[j] += h
        down[j] -= h
        slopes.append((f(up) - f(down)) / 2 / h)
    return slopes


@right
def numerical_gradient(f, w, h):
    slopes = np.empty(len(w))
    for j, original in enumerate(w.tolist()):
        w[j] = original + h
        above = f(w)
        w[j] = original - h
        slopes[j] = (above - f(w)) / (2 * h)
        w[j] = original
    return slopes


@right
def loss_curvature(p, x_j):
    return x_j * sigmoid_slope(p) * x_j


@right
def loss_curvature(p, x_j):
    return p * x_j**2 - (p * x_j) ** 2


@right
def stable_cost(w, X, y):
    z = X @ w
    return np.mean(np.maximum(z, 0) - y * z + np.log1p(np.exp(-abs(z))))


@right
def stable_cost(w, X, y):
    return -scipy.special.log_expit((2 * y - 1) * (X @ w)).mean()


@wrong("overflow")
def stable_cost(w, X, y):
    z = X @ w
    return np.mean(np.log1p(np.exp(z)) - y * z)


@wrong("clipped")
def stable_cost(w, X, y):
    p = predict_proba(w, X)
    return -np.mean(y * np.log(p + 1e-7) + (1 - y) * np.log(1 - p + 1e-7))
