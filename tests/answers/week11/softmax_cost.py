import math

import numpy as np
import scipy.special
import scipy.stats

from mlutils.formulas.discriminants import one_hot
from mlutils.formulas.softmax import softmax

from .. import right, wrong


@right
def softmax_cost(W, X, y):
    Z = X @ W
    Z = Z - Z.max(axis=1)[:, None]
    log_P = Z - np.log(np.exp(Z).sum(axis=1))[:, None]
    return [-np.sum(np.eye(W.shape[1])[y] * log_P) / len(X)]


@right
def softmax_cost(W, X, y):
    return sum(np.logaddexp.reduce(z - z[k]) for z, k in zip(X @ W, y, strict=True)) / len(y)


@right
def softmax_cost(W, X, y):
    return -np.einsum("nk,nk", np.eye(W.shape[1])[y], scipy.special.log_softmax(X @ W, 1)) / len(y)


@right
def softmax_cost(W, X, y):
    total = 0
    for x, label in zip(X, y, strict=True):
        z = W.T.dot(x)
        total += np.logaddexp.reduce(z - z[label])
    return total / len(X)


@right
def softmax_cost(W, X, y):
    losses = []
    for row, label in zip(X, y, strict=True):
        z = list(row @ W)
        top = max(z)
        losses.append(top - z[int(label)] + math.log(sum(math.exp(s - top) for s in z)))
    return sum(losses) / len(losses)


@right
def softmax_cost(weights, data, labels):
    logs = scipy.special.log_softmax(data @ weights, axis=1)
    return -np.einsum("nk,nk", np.eye(weights.shape[1])[labels], logs) / len(data)


@wrong("overflow")
def softmax_cost(W, X, y):
    return -np.sum(np.eye(W.shape[1])[y] * np.log(softmax(X @ W))) / len(y)


@wrong("mean-over-classes")
def softmax_cost(W, X, y):
    return -np.mean(np.eye(W.shape[1])[y] * np.log(softmax(X @ W)))


@wrong("every-label-for-every-row")
def softmax_cost(W, X, y):
    """Indexes with Z[:, y], which takes an (N, N) matrix of scores."""
    Z = X @ W
    return np.mean(scipy.special.logsumexp(Z, axis=1) - Z[:, y])


@wrong("whole-matrix")
def softmax_cost(W, X, y):
    """Takes the log-sum-exp of the whole matrix."""
    Z = X @ W
    return np.mean(scipy.special.logsumexp(Z) - Z[np.arange(len(y)), y])


@wrong("softmax-twice")
def softmax_cost(W, X, y):
    """Uses the probabilities in place of the scores in the log-sum-exp formula."""
    P = softmax(X @ W)
    return np.mean(scipy.special.logsumexp(P, axis=1) - P[np.arange(len(y)), y])


@wrong("mean-over-classes")
def softmax_cost(W, X, y):
    """Averages over all N times K entries, so the cost is K times too small."""
    return -np.mean(one_hot(y, W.shape[1]) * scipy.special.log_softmax(X @ W, axis=1))


@wrong("shifted-on-one-side")
def softmax_cost(W, X, y):
    """Shifts the scores inside the log-sum-exp and never adds the maximum back."""
    Z = X @ W
    lse = np.log(np.exp(Z - Z.max(axis=1, keepdims=True)).sum(axis=1))
    return np.mean(lse - Z[np.arange(len(y)), y])
