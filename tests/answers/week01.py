import math

import numpy as np
import pandas as pd
import sympy as sp

from . import right, wrong


@right
def accuracy(y, predicted):
    return 1 - np.count_nonzero(y != predicted) / y.size


@right
def accuracy(y, predicted):
    return np.array([[sum(a == b for a, b in zip(y, predicted, strict=True)) / len(y)]])


@wrong("not-averaged")
def accuracy(y, predicted):
    return y == predicted


@right
def sigmoid(z):
    return 0.5 * (1 + np.tanh(z / 2))


@right
def sigmoid(z):
    small = np.exp(-abs(z))
    return np.where(z >= 0, 1 / (1 + small), small / (1 + small))


@wrong("scalars-only")
def sigmoid(z):
    return 1 / (1 + math.exp(-z))


@wrong("missing-parentheses")
def sigmoid(z):
    return 1 / 1 + np.exp(-z)


@right
def predict_proba(theta, X):
    return sigmoid(np.matrix(X) * np.matrix(theta).T)


@right
def predict_proba(w, X):
    return pd.Series(X @ w).map(sigmoid)


@right
def log_odds(p):
    return -np.log(1 / p - 1)


@right
def log_odds(p):
    return 2 * sp.atanh(2 * p - 1)


@right
def predict(w, X):
    return [1 if p >= 0.5 else 0 for p in predict_proba(w, X)]


@right
def predict(w, X):
    return X @ w >= 0


@wrong("tie-to-class-0")
def predict(w, X):
    return np.round(predict_proba(w, X))


@right
def boundary_x2(w0, w1, w2, x1):
    x2 = sp.Symbol("x2")
    return sp.solve(w0 + w1 * x1 + w2 * x2, x2)[0]


@right
def boundary_x2(w0, w1, w2, x1):
    return -w1 / w2 * x1 - w0 / w2


@wrong("wrong-term")
def boundary_x2(w0, w1, w2, x1):
    return (-w0 + w1 * x1) / w2


@right
def add_squares(X):
    return [[1, a, b, a * a, b * b] for a, b in X]


@right
def add_squares(X):
    return np.hstack([X[:, :1] ** 0, X, np.square(X)])


@right
def circle_weights(a, b, r):
    return [(a * a + b * b - r * r) / 2, -a, -b, 0.5, 0.5]


@right
def circle_weights(a, b, r):
    return (a**2 + b**2) / r**2 - 1, -2 * a / r**2, -2 * b / r**2, r**-2, r**-2
