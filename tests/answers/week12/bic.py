import math

import numpy as np
import scipy.linalg
import scipy.special
import scipy.stats

from mlutils.formulas.cross_entropy import cost, stable_cost
from mlutils.formulas.logistic import predict_proba

from .. import right, wrong


@right
def bic(w, X, y):
    N, M = X.shape
    return np.array([[M * math.log(N) + 2 * N * cost(w, X, y)]])


@right
def bic(w, X, y):
    p = predict_proba(w, X)
    return np.log(len(y) ** len(w) / np.prod(p**y * (1 - p) ** (1 - y)) ** 2)


@right
def bic(w, X, y):
    N, M = np.shape(X)
    return 2 * np.logaddexp(0, np.where(y, -1, 1) * X.dot(w)).sum() + math.log(N**M)


@right
def bic(w, X, y):
    log_L = scipy.stats.bernoulli.logpmf(y, predict_proba(w, X)).sum()
    print(log_L)
    return w.size * np.log(y.size) - 2 * log_L


@right
def bic(w, X, y):
    z = X @ w
    return 2 * math.fsum(np.logaddexp(0, z) - y * z) + sum(math.log(len(y)) for _ in w)


@right
def bic(w, X, y):
    n, m = X.shape
    print("examples", n, "weights", m)
    return 2 * n * (stable_cost(w, X, y) + m * np.log(n) / (2 * n))


@wrong("logarithm-of-cost")
def bic(w, X, y):
    """Takes the mean cost to be the likelihood, and takes its logarithm."""
    return -2 * np.log(stable_cost(w, X, y)) + len(w) * np.log(len(y))


@wrong("cost-for-likelihood")
def bic(w, X, y):
    """Takes the summed loss to be ln L, without the minus sign."""
    return -2 * len(y) * stable_cost(w, X, y) + len(w) * np.log(len(y))


@wrong("weights-miscounted")
def bic(w, X, y):
    """Adds 1 for the bias, which X counts already."""
    N, D = X.shape
    return 2 * N * stable_cost(w, X, y) + (D + 1) * np.log(N)


@wrong("weights-miscounted")
def bic(w, X, y):
    """Adds 1 for the bias although X has its column of ones."""
    return 2 * len(y) * stable_cost(w, X, y) + (X.shape[1] + 1) * np.log(len(y))


@wrong("counts-swapped")
def bic(w, X, y):
    """Swaps M and N in the penalty."""
    M, N = X.shape
    return 2 * len(y) * stable_cost(w, X, y) + M * np.log(N)
