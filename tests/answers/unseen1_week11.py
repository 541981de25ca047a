import math

import numpy as np
import pandas as pd
import scipy.special
import scipy.stats
import sympy as sp

from mlutils.formulas.discriminants import one_hot

from . import right, wrong


@right
def softmax(Z):
    result = []
    for row in Z:
        top = max(row)
        powers = [math.exp(score - top) for score in row]
        result.append([power / sum(powers) for power in powers])
    return result


@right
def softmax(scores):
    table = pd.DataFrame(scores)
    powers = np.exp(table.sub(table.max(axis=1), axis=0))
    return powers.div(powers.sum(axis=1), axis=0).to_numpy()


@wrong("unsafe-shift")
def softmax(Z):
    """Shifts by each row's mean, which overflows when scores are thousands apart."""
    E = np.exp(Z - Z.mean(axis=1, keepdims=True))
    return E / E.sum(axis=1, keepdims=True)


@wrong("column-maximum")
def softmax(Z):
    """Shifts by each column's maximum, and normalizes the rows."""
    E = np.exp(Z - Z.max(axis=0))
    return E / E.sum(axis=1, keepdims=True)


@wrong("clipped")
def softmax(Z):
    """Clips the scores to avoid overflow, so that large scores all tie."""
    E = np.exp(np.clip(Z, -500, 500))
    return E / E.sum(axis=1, keepdims=True)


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


@right
def softmax_slope(p_k, p_j, I_kj):
    return I_kj * p_k * (1 - p_k) - (1 - I_kj) * p_k * p_j


@right
def softmax_slope(p_k, p_j, I_kj):
    if I_kj == 1:
        return p_k * (1 - p_k)
    return -p_k * p_j


@wrong("slope-of-logarithm")
def softmax_slope(p_k, p_j, I_kj):
    """Stops at the derivative of ln p_k."""
    return I_kj - p_j


@wrong("divided-for-multiplied")
def softmax_slope(p_k, p_j, I_kj):
    """Divides by p_k to undo the logarithm, instead of multiplying."""
    return (I_kj - p_j) / p_k


@wrong("classes-independent")
def softmax_slope(p_k, p_j, I_kj):
    """Thinks that a probability depends only on its own score."""
    return I_kj * p_k * (1 - p_j)


@right
def softmax_gradient(W, X, y):
    P = scipy.special.softmax(X @ W, axis=1)
    columns = [((P[:, k] - (y == k))[:, None] * X).mean(axis=0) for k in range(W.shape[1])]
    return np.column_stack(columns)


@right
def softmax_gradient(W, X, y):
    errors = np.array(softmax(X @ W))
    errors[range(len(y)), y] -= 1
    return np.matrix(X).T * np.matrix(errors) / len(y)


@wrong("labels-not-one-hot")
def softmax_gradient(W, X, y):
    """Subtracts the class numbers instead of the one-hot labels."""
    return X.T @ (softmax(X @ W) - y[:, None]) / len(y)


@wrong("mean-over-classes")
def softmax_gradient(W, X, y):
    """Divides by N times K, the size of the error matrix."""
    errors = softmax(X @ W) - one_hot(y, W.shape[1])
    return X.T @ errors / errors.size


@wrong("no-softmax")
def softmax_gradient(W, X, y):
    """Forgets the softmax, and uses the raw scores as predictions."""
    return X.T @ (X @ W - one_hot(y, W.shape[1])) / len(y)


@right
def softmax_hessian_block(W, X, k, j):
    P = np.array(softmax(X @ W))
    return sum(
        softmax_slope(p[k], p[j], int(k == j)) * np.outer(x, x) for p, x in zip(P, X, strict=True)
    ) / len(X)


@right
def softmax_hessian_block(W, X, k, j):
    P = scipy.special.softmax(X @ W, axis=1)
    slopes = np.einsum("nk,kj->nkj", P, np.eye(P.shape[1])) - np.einsum("nk,nj->nkj", P, P)
    return np.einsum("nkj,na,nb->kjab", slopes, X, X)[k, j] / X.shape[0]


@wrong("always-same-class")
def softmax_hessian_block(W, X, k, j):
    """Takes I_kj to be 1 in every block."""
    P = np.array(softmax(X @ W))
    return X.T @ np.diag(P[:, k] * (1 - P[:, j])) @ X / len(X)


@wrong("factor-averaged-first")
def softmax_hessian_block(W, X, k, j):
    """Averages the slopes first, and then multiplies by the mean of x x^T."""
    P = np.array(softmax(X @ W))
    return np.mean(P[:, k] * ((k == j) - P[:, j])) * X.T @ X / len(X)


@wrong("sigmoid-for-softmax")
def softmax_hessian_block(W, X, k, j):
    """Gets p_k and p_j from the sigmoid of each class's own score."""
    p_k, p_j = scipy.special.expit(X @ W[:, k]), scipy.special.expit(X @ W[:, j])
    return (X.T * (p_k * ((k == j) - p_j))) @ X / len(X)


@right
def probit_cost(w, X, y):
    z = X @ w
    return -np.where(y == 1, scipy.stats.norm.logcdf(z), scipy.stats.norm.logsf(z)).mean()


@right
def probit_cost(w, X, y):
    losses = []
    for x, label in zip(X, y, strict=True):
        z = np.dot(w, x)
        losses.append(-scipy.special.log_ndtr(z if label else -z))
    return sum(losses) / len(losses)


@wrong("one-minus-log")
def probit_cost(w, X, y):
    """Takes ln(1 - p) to be 1 - ln p."""
    log_p = scipy.special.log_ndtr(X @ w)
    return np.mean(-y * log_p - (1 - y) * (1 - log_p))


@wrong("not-exact-in-tails")
def probit_cost(w, X, y):
    """Is exact for class 1 only: gets ln(1 - p) by log1p of the rounded p."""
    z = X @ w
    return np.mean(-y * scipy.special.log_ndtr(z) - (1 - y) * np.log1p(-scipy.special.ndtr(z)))


@wrong("plus-minus-form")
def probit_cost(w, X, y):
    """Multiplies the score by the 0/1 label, as if it were a sign."""
    return -np.mean(scipy.special.log_ndtr(y * (X @ w)))


@right
def probit_slope(p, y, phi):
    q = sp.Symbol("q")
    loss = -y * sp.log(q) - (1 - y) * sp.log(1 - q)
    return sp.diff(loss, q).subs(q, p) * phi


@right
def probit_slope(p, y, phi):
    return phi * (1 - y) * (1 - p) ** -1 - phi * y / p


@wrong("denominator-lost")
def probit_slope(p, y, phi):
    """Multiplies the logistic model's p - y by the density."""
    return (p - y) * phi


@wrong("inner-derivative-lost")
def probit_slope(p, y, phi):
    """Loses the inner minus sign in the derivative of ln(1 - p)."""
    return (-y / p - (1 - y) / (1 - p)) * phi


@wrong("half-the-denominator")
def probit_slope(p, y, phi):
    """Leaves out the parentheses around the denominator."""
    return (p - y) * phi / p * (1 - p)


@right
def noisy_label_proba(p, eps):
    return 1 - (p * eps + (1 - p) * (1 - eps))


@right
def noisy_label_proba(p, eps):
    return 0.5 + (p - 0.5) * (1 - 2 * eps)


@wrong("only-ones-flip")
def noisy_label_proba(p, eps):
    """Counts only the true 1s that were kept."""
    return p * (1 - eps)


@wrong("only-zeros-flip")
def noisy_label_proba(p, eps):
    """Adds the chance of a flip without the chance of a true 0."""
    return p * (1 - eps) + eps


@wrong("only-zeros-flip")
def noisy_label_proba(p, eps):
    """Adds the flipped 0s but never removes the flipped 1s."""
    return p + (1 - p) * eps


@right
def count_loss_slope(z, y, x_j):
    t = sp.Symbol("t")
    m = sp.exp(t)
    return sp.diff(-sp.log(m**y * sp.exp(-m) / sp.factorial(y)), t).subs(t, z) * x_j


@right
def count_loss_slope(z, y, x_j):
    m = sp.E**z
    return (1 - y / m) * m * x_j


@wrong("link-for-activation")
def count_loss_slope(z, y, x_j):
    """Uses the link as the activation: m = ln z."""
    return (sp.log(z) - y) * x_j


@wrong("slope-in-mean")
def count_loss_slope(z, y, x_j):
    """Differentiates with respect to m, and leaves out dm/dz."""
    return (1 - y / sp.exp(z)) * x_j


@wrong("minus-lost")
def count_loss_slope(z, y, x_j):
    """Differentiates ln P and not its negative."""
    return (y - sp.exp(z)) * x_j
