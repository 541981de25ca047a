import math

import numpy as np
import pandas as pd
import scipy.special
import scipy.stats
import sympy as sp

from mlutils.formulas.discriminants import one_hot
from mlutils.formulas.logistic import sigmoid

from . import right, wrong


@right
def softmax(scores):
    table = pd.DataFrame(scores)
    table = np.exp(table.sub(table.max(axis=1), axis=0))
    return table.div(table.sum(axis=1), axis=0).to_numpy()


@right
def softmax(Z):
    return np.exp(Z.T - np.logaddexp.reduce(Z, axis=1)).T


@wrong("unsafe-shift")
def softmax(Z):
    """Shifts each row by its mean, which overflows when scores are far apart."""
    E = np.exp(Z - Z.mean(axis=1, keepdims=True))
    return E / E.sum(axis=1, keepdims=True)


@wrong("shifted-on-top-only")
def softmax(Z):
    """Shifts the numerator but not the denominator."""
    return np.exp(Z - Z.max(axis=1, keepdims=True)) / np.exp(Z).sum(axis=1, keepdims=True)


@wrong("clipped")
def softmax(Z):
    """Avoids overflow by clipping the scores, which ties all the large ones."""
    E = np.exp(np.clip(Z, -500, 500))
    return E / E.sum(axis=1, keepdims=True)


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


@wrong("every-label-for-every-row")
def softmax_cost(W, X, y):
    """Takes Z[:, y], an (N, N) matrix, for the true scores."""
    Z = X @ W
    return np.mean(scipy.special.logsumexp(Z, axis=1) - Z[:, y])


@wrong("mean-over-classes")
def softmax_cost(W, X, y):
    """Averages over all N times K entries, so the cost is K times too small."""
    return -np.mean(one_hot(y, W.shape[1]) * scipy.special.log_softmax(X @ W, axis=1))


@wrong("shift-not-restored")
def softmax_cost(W, X, y):
    """Shifts the scores inside the log-sum-exp and never adds the maximum back."""
    Z = X @ W
    lse = np.log(np.exp(Z - Z.max(axis=1, keepdims=True)).sum(axis=1))
    return np.mean(lse - Z[np.arange(len(y)), y])


@right
def softmax_slope(p_k, p_j, I_kj):
    return I_kj * p_k * (1 - p_k) - (1 - I_kj) * p_k * p_j


@right
def softmax_slope(p_k, p_j, I_kj):
    return p_j * (I_kj - p_k)


@wrong("slope-of-logarithm")
def softmax_slope(p_k, p_j, I_kj):
    """Stops at the derivative of ln p_k."""
    return I_kj - p_j


@wrong("coupling-sign")
def softmax_slope(p_k, p_j, I_kj):
    """Has the wrong sign in the case where k and j differ."""
    return I_kj * p_k * (1 - p_k) + (1 - I_kj) * p_k * p_j


@wrong("factor-on-one-term")
def softmax_slope(p_k, p_j, I_kj):
    """Leaves out the brackets, so I_kj is not multiplied by p_k."""
    return I_kj - p_k * p_j


@right
def softmax_gradient(W, X, y):
    P = softmax(X @ W)
    return np.column_stack([(P[:, k] - (y == k)) @ X / len(X) for k in range(W.shape[1])])


@right
def softmax_gradient(W, X, y):
    total = np.zeros(W.shape)
    for x, label in zip(X, y, strict=True):
        total += np.outer(x, scipy.special.softmax(x @ W))
        total[:, int(label)] -= x
    return total / len(y)


@wrong("every-label-for-every-row")
def softmax_gradient(W, X, y):
    """Subtracts 1 from whole columns, with P[:, y], instead of one entry in each row."""
    P = np.array(softmax(X @ W))
    P[:, y] -= 1
    return X.T @ P / len(y)


@wrong("sigmoid-for-softmax")
def softmax_gradient(W, X, y):
    """Uses a sigmoid of each score, which is the one-vs-all gradient."""
    return X.T @ (sigmoid(X @ W) - one_hot(y, W.shape[1])) / len(y)


@wrong("true-class-only")
def softmax_gradient(W, X, y):
    """Keeps only the true class's error, so the rival columns get no push."""
    Y = one_hot(y, W.shape[1])
    return X.T @ (Y * (softmax(X @ W) - 1)) / len(y)


@right
def softmax_hessian_block(W, X, k, j):
    blocks = []
    for x, p in zip(X, softmax(X @ W), strict=True):
        blocks.append((np.diag(p) - np.outer(p, p))[k, j] * np.outer(x, x))
    return np.mean(blocks, axis=0)


@right
def softmax_hessian_block(W, X, a, b):
    P, A = softmax(X @ W), np.matrix(X)
    r = P[:, a] * (1 - P[:, a]) if a == b else -P[:, a] * P[:, b]
    return A.T * np.diag(r) * A / len(X)


@wrong("always-same-class")
def softmax_hessian_block(W, X, k, j):
    """Takes I_kj to be 1 for every block."""
    P = softmax(X @ W)
    return (X.T * (P[:, k] * (1 - P[:, j]))) @ X / len(X)


@wrong("two-classes-only")
def softmax_hessian_block(W, X, k, j):
    """Applies the softmax to columns k and j alone."""
    P = softmax(X @ W[:, [k, j]])
    return (X.T * (P[:, 0] * ((k == j) - P[:, 1]))) @ X / len(X)


@wrong("factor-averaged-first")
def softmax_hessian_block(W, X, k, j):
    """Averages the slopes first and multiplies X.T @ X by that one number."""
    P = softmax(X @ W)
    return np.mean(P[:, k] * ((k == j) - P[:, j])) * X.T @ X / len(X)


@right
def probit_cost(w, X, y):
    z = X @ w
    total = scipy.stats.norm.logcdf(z[y == 1]).sum() + scipy.stats.norm.logsf(z[y == 0]).sum()
    return -total / len(y)


@right
def probit_cost(w, X, t):
    total = 0
    for n in range(len(t)):
        z = np.dot(w, X[n])
        total -= scipy.special.log_ndtr(z if t[n] else -z)
    return total / len(t)


@wrong("one-minus-log")
def probit_cost(w, X, y):
    """Takes ln(1 - p) to be 1 - ln p."""
    logs = scipy.special.log_ndtr(X @ w)
    return np.mean(-y * logs - (1 - y) * (1 - logs))


@wrong("not-exact-in-tails")
def probit_cost(w, X, y):
    """Gets ln(1 - p) from log1p(-p), which is infinite far out for class 0."""
    z = X @ w
    return -np.mean(np.where(y == 1, scipy.special.log_ndtr(z), np.log1p(-scipy.special.ndtr(z))))


@wrong("plus-minus-form")
def probit_cost(w, X, y):
    """Multiplies the score by the 0/1 label as if it were a sign."""
    return -np.mean(scipy.special.log_ndtr(y * (X @ w)))


@right
def probit_slope(p, y, phi):
    q = sp.Symbol("q")
    return sp.diff(-y * sp.log(q) - (1 - y) * sp.log(1 - q), q).subs(q, p) * phi


@right
def probit_slope(p, y, phi):
    return phi * (y - p) / (p**2 - p)


@wrong("denominator-lost")
def probit_slope(p, y, phi):
    """Takes dl/dp to be p - y."""
    return (p - y) * phi


@wrong("inner-derivative-lost")
def probit_slope(p, y, phi):
    """Misses the inner minus sign when differentiating ln(1 - p)."""
    return (-y / p - (1 - y) / (1 - p)) * phi


@wrong("half-the-denominator")
def probit_slope(p, y, phi):
    """Has no brackets around the denominator, so 1 - p multiplies."""
    return (p - y) * phi / p * (1 - p)


@right
def noisy_label_proba(p, eps):
    return sp.Rational(1, 2) + (p - 0.5) * (1 - 2 * eps)


@right
def noisy_label_proba(prob, flip):
    return (sp.Matrix([[1 - flip, flip], [flip, 1 - flip]]) * sp.Matrix([1 - prob, prob]))[1]


@wrong("only-zeros-flip")
def noisy_label_proba(p, eps):
    """Adds the flipped zeros but never removes the flipped ones."""
    return p + eps * (1 - p)


@wrong("redrawn-not-flipped")
def noisy_label_proba(p, eps):
    """Replaces the label by a coin toss with probability eps instead of flipping it."""
    return (1 - eps) * p + eps / 2


@wrong("other-label")
def noisy_label_proba(p, eps):
    """Gives the probability that the recorded label is 0."""
    return p * eps + (1 - p) * (1 - eps)


@right
def count_loss_slope(z, y, x_j):
    m = sp.exp(z)
    return (1 - y / m) * m * x_j


@right
def count_loss_slope(z, y, x_j):
    return x_j * sp.E**z - x_j * y


@wrong("link-for-activation")
def count_loss_slope(z, y, x_j):
    """Uses the link, ln z, where its inverse belongs."""
    return (sp.log(z) - y) * x_j


@wrong("slope-in-mean")
def count_loss_slope(z, y, x_j):
    """Leaves out the factor dm/dz of the chain rule."""
    return (1 - y / sp.exp(z)) * x_j


@wrong("extra-slope")
def count_loss_slope(z, y, x_j):
    """Multiplies the error by the activation's slope once too often."""
    return (sp.exp(z) - y) * sp.exp(z) * x_j
