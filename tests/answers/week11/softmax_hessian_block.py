import numpy as np
import scipy.special
import scipy.stats

from mlutils.formulas.link_steps import softmax_slope
from mlutils.formulas.softmax import softmax

from .. import right, wrong


@right
def softmax_hessian_block(W, X, k, j):
    P = softmax(X @ W)
    r = P[:, k] * (1 - P[:, k]) if k == j else -P[:, k] * P[:, j]
    return (np.einsum("n,na,nb->ab", r, X, X) / len(X)).tolist()


@right
def softmax_hessian_block(W, X, k, j):
    pairs = zip(softmax(X @ W), X, strict=True)
    return np.mean([softmax_slope(p[j], p[k], int(k == j)) * np.outer(x, x) for p, x in pairs], 0)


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


@wrong("own-score-only")
def softmax_hessian_block(W, X, k, j):
    """Takes I_kj to be 1 in every block."""
    P = np.array(softmax(X @ W))
    return X.T @ np.diag(P[:, k] * (1 - P[:, j])) @ X / len(X)


@wrong("r-merged")
def softmax_hessian_block(W, X, k, j):
    """Averages the slopes first, and then multiplies by the mean of x x^T."""
    P = np.array(softmax(X @ W))
    return np.mean(P[:, k] * ((k == j) - P[:, j])) * X.T @ X / len(X)


@wrong("sigmoid-for-softmax")
def softmax_hessian_block(W, X, k, j):
    """Gets p_k and p_j from the sigmoid of each class's own score."""
    p_k, p_j = scipy.special.expit(X @ W[:, k]), scipy.special.expit(X @ W[:, j])
    return (X.T * (p_k * ((k == j) - p_j))) @ X / len(X)


@wrong("own-score-only")
def softmax_hessian_block(W, X, k, j):
    """Takes I_kj to be 1 for every block."""
    P = softmax(X @ W)
    return (X.T * (P[:, k] * (1 - P[:, j]))) @ X / len(X)


@wrong("two-classes-only")
def softmax_hessian_block(W, X, k, j):
    """Applies the softmax to columns k and j alone."""
    P = softmax(X @ W[:, [k, j]])
    return (X.T * (P[:, 0] * ((k == j) - P[:, 1]))) @ X / len(X)


@wrong("r-merged")
def softmax_hessian_block(W, X, k, j):
    """Averages the slopes first and multiplies X.T @ X by that one number."""
    P = softmax(X @ W)
    return np.mean(P[:, k] * ((k == j) - P[:, j])) * X.T @ X / len(X)
