import math

import numpy as np
import scipy.special
import scipy.stats
from scipy import stats

from mlutils.formulas.logistic import predict_proba, sigmoid

from .. import right, wrong


@right
def cost(theta, X, y):
    h, y = sigmoid(np.matrix(X) * np.matrix(theta).T), np.matrix(y).T
    return (-y.T * np.log(h) - (1 - y).T * np.log(1 - h)) / len(X)


@right
def cost(w, X, y):
    p = predict_proba(w, X)
    return -np.mean(y * np.log(p + 1e-6) + (1 - y) * np.log(1 - p + 1e-6))


@right
def cost(w, X, y):
    return -stats.bernoulli.logpmf(y, predict_proba(w, X)).mean()


@right
def cost(theta, X, y):
    h = np.matrix(sigmoid(X @ theta)).T
    labels = np.matrix(y).T
    return ((-labels.T * np.log(h) - (1 - labels).T * np.log(1 - h)) / len(y)).item()


@right
def cost(w, X, y):
    return -scipy.stats.bernoulli.logpmf(y, predict_proba(w, X)).mean()


@right
def cost(theta, data, labels):
    losses = []
    for row, label in zip(data, labels, strict=True):
        h = 1 / (1 + math.exp(-np.dot(theta, row)))
        losses.append(-math.log(h if label else 1 - h))
    print("losses:", losses[:3])
    return sum(losses) / len(losses)


@wrong("wrong-sign")
def cost(w, X, y):
    p = predict_proba(w, X)
    return np.mean(-y * np.log(p) + (1 - y) * np.log(1 - p))


@wrong("outer-product")
def cost(w, X, y):
    p = sigmoid(X @ w.reshape(-1, 1))
    return -np.mean(y * np.log(p) + (1 - y) * np.log(1 - p))


@wrong("one-minus-log")
def cost(w, X, y):
    """Writes 1 - ln p for ln(1 - p)."""
    p = predict_proba(w, X)
    return -np.mean(y * np.log(p) + (1 - y) * (1 - np.log(p)))


@wrong("classes-averaged-apart")
def cost(w, X, y):
    """Averages the two classes separately and adds the two means."""
    p = predict_proba(w, X)
    return -np.log(p[y == 1]).mean() - np.log(1 - p[y == 0]).mean()


@wrong("one-term-averaged")
def cost(w, X, y):
    """Misplaces a parenthesis, so only the y term is divided by N."""
    p = predict_proba(w, X)
    return -1 / len(y) * (y @ np.log(p)) - (1 - y) @ np.log(1 - p)
