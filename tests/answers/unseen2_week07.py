import math
from collections import Counter

import numpy as np
import pandas as pd
import scipy.linalg
import sympy as sp

from . import right, wrong


@right
def boundary_step(w0, w1, w2, x1, x2):
    s = sp.Dummy("s")
    return sp.solve(w0 + w1 * (x1 - s * w1) + w2 * (x2 - s * w2), s)[0]


@right
def boundary_step(b, p, q, x, y):
    v = sp.Matrix([p, q])
    length = sp.sqrt(v.dot(v))
    return (b + v.dot(sp.Matrix([x, y]))) / length / length


@wrong("sum-squared")
def boundary_step(w0, w1, w2, x1, x2):
    """Squares the sum of the weights in the denominator."""
    return (w0 + w1 * x1 + w2 * x2) / (w1 + w2) ** 2


@wrong("parentheses-slip")
def boundary_step(w0, w1, w2, x1, x2):
    """Leaves the brackets off the denominator."""
    return (w0 + w1 * x1 + w2 * x2) / w1**2 + w2**2


@wrong("bias-sign")
def boundary_step(w0, w1, w2, x1, x2):
    """Moves the bias across the equation with the wrong sign."""
    return (w1 * x1 + w2 * x2 - w0) / (w1**2 + w2**2)


@right
def signed_distance(weights, rows):
    length = math.hypot(*weights[1:])
    return [sum(a * b for a, b in zip(weights, row, strict=True)) / length for row in rows]


@right
def signed_distance(w, X):
    v = np.asarray(w[1:], dtype=float)
    on_boundary = -w[0] * v / (v @ v)
    return np.einsum("nd,d->n", X[:, 1:] - on_boundary, v / np.sqrt(v @ v))


@wrong("bias-not-divided")
def signed_distance(w, X):
    """Normalizes the normal but leaves the bias unscaled."""
    return w[0] + X[:, 1:] @ (w[1:] / np.linalg.norm(w[1:]))


@wrong("length-of-example")
def signed_distance(w, X):
    """Divides by the length of each example, rather than that of the normal."""
    return X @ w / np.linalg.norm(X[:, 1:], axis=1)


@wrong("changes-arguments")
def signed_distance(w, X):
    """Rescales the caller's weights in place."""
    w /= np.linalg.norm(w[1:])
    return X @ w


@right
def pairwise_votes(scores, contests, K):
    table = []
    for row in scores:
        tally = Counter(pair[int(z >= 0)] for pair, z in zip(contests, row, strict=True))
        table.append([tally[k] for k in range(K)])
    return np.array(table)


@right
def pairwise_votes(Z, pairs, n_classes):
    first, second = np.eye(n_classes)[np.array(pairs).T]
    return np.heaviside(Z, 1) @ second + np.heaviside(-Z, 0) @ first


@wrong("votes-not-added")
def pairwise_votes(Z, pairs, n_classes):
    """Uses += with repeated indices, so a class gets at most one vote."""
    j, k = np.array(pairs).T
    votes = np.zeros((len(Z), n_classes), dtype=int)
    votes[np.arange(len(Z))[:, None], np.where(Z >= 0, k, j)] += 1
    return votes


@wrong("examples-pooled-in-every-row")
def pairwise_votes(Z, pairs, n_classes):
    """Builds the table from one shared row, so all examples' votes add together."""
    votes = [[0] * n_classes] * len(Z)
    for n, row in enumerate(Z):
        for (j, k), z in zip(pairs, row, strict=True):
            votes[n][k if z >= 0 else j] += 1
    return np.array(votes)


@wrong("threshold-half")
def pairwise_votes(Z, pairs, n_classes):
    """Thresholds the scores at 0.5, as if they were probabilities."""
    votes = np.zeros((len(Z), n_classes), dtype=int)
    for m, (j, k) in enumerate(pairs):
        votes[:, k] += Z[:, m] >= 0.5
        votes[:, j] += Z[:, m] < 0.5
    return votes


@right
def pair_weights(W, j, k):
    return np.diff(W[:, [j, k]], axis=1).ravel() / 2


@right
def pair_weights(weights, loser, winner):
    middle = [(row[loser] + row[winner]) / 2 for row in weights]
    return [6 * (row[winner] - m) for row, m in zip(weights, middle, strict=True)]


@wrong("columns-scaled-first")
def pair_weights(W, j, k):
    """Normalizes each class's weights before subtracting, which moves the boundary."""
    return W[:, k] / np.linalg.norm(W[:, k]) - W[:, j] / np.linalg.norm(W[:, j])


@wrong("changes-arguments")
def pair_weights(W, j, k):
    """Subtracts inside a view, overwriting column k of the caller's W."""
    w = W[:, k]
    w -= W[:, j]
    return w


@wrong("wrong-entries")
def pair_weights(W, j, k):
    """Subtracts the normals but sets the bias to 1, confusing it with the dummy input."""
    return np.append(1, W[1:, k] - W[1:, j])


@right
def score_between(start, end, fraction):
    return end - (1 - fraction) * (end - start)


@right
def score_between(z_a, z_b, s):
    return np.dot([1 - s, s], [z_a, z_b])


@wrong("start-cancels")
def score_between(z_a, z_b, s):
    """Scales only the score at b, dropping the brackets."""
    return z_a + s * z_b - z_a


@wrong("change-only")
def score_between(z_a, z_b, s):
    """Returns only the change along the path, without the starting score."""
    return s * (z_b - z_a)


@wrong("wrong-factor")
def score_between(z_a, z_b, s):
    """Halves the weighted average once more."""
    return ((1 - s) * z_a + s * z_b) / 2


@right
def one_hot(labels, K):
    return pd.get_dummies(pd.Categorical(labels, categories=range(K))).to_numpy()


@right
def one_hot(y, n_classes):
    return [[0] * int(k) + [1] + [0] * (n_classes - int(k) - 1) for k in y]


@wrong("whole-columns-set")
def one_hot(y, n_classes):
    """Indexes with a slice for the rows, so every row gets a 1 for every class present."""
    Y = np.zeros((len(y), n_classes))
    Y[:, y] = 1
    return Y


@wrong("labels-from-one")
def one_hot(y, n_classes):
    """Treats the labels as starting from 1, as in Octave."""
    return np.eye(n_classes)[y - 1]


@wrong("present-classes-renumbered")
def one_hot(y, n_classes):
    """Numbers the columns by the classes present, so a missing class shifts the others."""
    return np.eye(n_classes)[np.unique(y, return_inverse=True)[1]]


@right
def least_squares_weights(A, targets):
    U, s, Vt = np.linalg.svd(A, full_matrices=False)
    keep = s > s[0] * max(A.shape) * np.finfo(float).eps
    return np.einsum("rd,r,nr,nk->dk", Vt[keep], 1 / s[keep], U[:, keep], targets, optimize=True)


@right
def least_squares_weights(X, Y):
    columns = [scipy.linalg.lstsq(X, target, cond=1e-12)[0] for target in np.transpose(Y)]
    return np.array(columns).T


@wrong("wrong-factor")
def least_squares_weights(X, Y):
    """Takes pinv(X'X) for the whole pseudo-inverse and then divides by N as in the gradient."""
    return np.linalg.pinv(X.T @ X) @ X.T @ Y / len(X)


@wrong("penalty-added")
def least_squares_weights(X, Y):
    """Makes X'X invertible with a sizable ridge penalty, which changes the answer."""
    return np.linalg.solve(X.T @ X + 0.01 * np.eye(X.shape[1]), X.T @ Y)


@wrong("singular-matrix")
def least_squares_weights(X, Y):
    """Drops only all-zero columns and inverts, so dependent features still break it."""
    used = np.any(X != 0, axis=0)
    W = np.zeros((X.shape[1], Y.shape[1]))
    W[used] = np.linalg.inv(X[:, used].T @ X[:, used]) @ X[:, used].T @ Y
    return W


@right
def outer_class_score(x, a, q):
    places, shares, targets = [-a, 0, a], [(1 - q) / 2, q, (1 - q) / 2], [0, 0, 1]
    rows = list(zip(places, shares, targets, strict=True))
    slope = sum(p * s * t for p, s, t in rows) / sum(p * p * s for p, s, _ in rows)
    return sum(s * t for _, s, t in rows) + slope * x


@right
def outer_class_score(point, spacing, share):
    return 0.5 * (1 + point / spacing - share)


@wrong("one-outer-class-in-mean-square")
def outer_class_score(x, a, q):
    """Counts only one outer class in the mean of x squared."""
    return (1 - q) / 2 + x / a


@wrong("wrong-term")
def outer_class_score(x, a, q):
    """Writes x / 2 * a for x / (2 a)."""
    return (1 - q) / 2 + x / 2 * a


@wrong("wrong-term")
def outer_class_score(x, a, q):
    """Divides the share-weighted mean of the targets by 3 once more."""
    return (1 - q) / 6 + x / (2 * a)
