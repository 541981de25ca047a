import math

import numpy as np
import scipy.special
import scipy.stats
from scipy import special

from mlutils.formulas.logistic import predict_proba

from .. import right, wrong


def _softplus(t):
    return t + math.log1p(math.exp(-t)) if t > 0 else math.log1p(math.exp(t))


@right
def stable_cost(w, X, y):
    z = X @ w
    return np.mean(np.maximum(z, 0) - y * z + np.log1p(np.exp(-abs(z))))


@right
def stable_cost(w, X, y):
    return -scipy.special.log_expit((2 * y - 1) * (X @ w)).mean()


@right
def stable_cost(w, X, y):
    z = X @ w
    return np.mean(np.maximum(z, 0) - z * y + np.log1p(np.exp(-np.abs(z))))


@right
def stable_cost(w, X, y):
    total = 0.0
    for row, label in zip(X, y, strict=True):
        z = float(row @ w)
        total -= special.log_expit(z if label == 1 else -z)
    return total / len(y)


@right
def stable_cost(w, X, y):
    z = X @ w
    log_p = scipy.special.log_softmax(np.c_[np.zeros(len(z)), z], axis=1)
    return -log_p[np.arange(len(y)), np.asarray(y, dtype=int)].mean()


@right
def stable_cost(weights, data, labels):
    pairs = zip(data @ weights, labels, strict=True)
    return math.fsum(_softplus(-z if label == 1 else z) for z, label in pairs) / len(labels)


@wrong("overflow")
def stable_cost(w, X, y):
    z = X @ w
    return np.mean(np.log1p(np.exp(z)) - y * z)


@wrong("clipped")
def stable_cost(w, X, y):
    p = predict_proba(w, X)
    return -np.mean(y * np.log(p + 1e-7) + (1 - y) * np.log(1 - p + 1e-7))


@wrong("one-for-zero")
def stable_cost(w, X, y):
    """Passes 1 instead of 0 to logaddexp, which gives ln(e + exp(z))."""
    z = X @ w
    return np.mean(y * np.logaddexp(1, -z) + (1 - y) * np.logaddexp(1, z))


@wrong("one-minus-log")
def stable_cost(w, X, y):
    """Takes -ln(1 - p) to be 1 - (-ln p)."""
    z = X @ w
    return np.mean(y * np.logaddexp(0, -z) + (1 - y) * (1 - np.logaddexp(0, -z)))


@wrong("plus-minus-form")
def stable_cost(w, X, y):
    """Uses the formula for labels of -1 and 1 on labels of 0 and 1."""
    return np.mean(np.logaddexp(0, -y * (X @ w)))


@wrong("sign-slip")
def stable_cost(w, X, y):
    """Takes -ln(1 - p) to be ln(1 + e^-z) - z instead of plus z."""
    z = X @ w
    return np.mean(np.logaddexp(0, -z) - (1 - y) * z)
