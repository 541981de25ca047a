import numpy as np
import pandas as pd
import scipy.linalg
import sympy as sp

from . import right, wrong


@right
def boundary_step(w0, w1, w2, x1, x2):
    s = sp.Symbol("s")
    return sp.solve(w0 + w1 * (x1 - s * w1) + w2 * (x2 - s * w2), s)[0]


@right
def boundary_step(w0, w1, w2, x1, x2):
    v, x = np.array([w1, w2]), np.array([x1, x2])
    return (w0 + v @ x) / np.linalg.norm(v) ** 2


@wrong("distance-for-step")
def boundary_step(w0, w1, w2, x1, x2):
    """Divides by the length, not its square."""
    return (w0 + w1 * x1 + w2 * x2) / sp.sqrt(w1**2 + w2**2)


@wrong("parentheses-slip")
def boundary_step(w0, w1, w2, x1, x2):
    """No brackets round the denominator."""
    return (w0 + w1 * x1 + w2 * x2) / w1**2 + w2**2


@wrong("bias-sign")
def boundary_step(w0, w1, w2, x1, x2):
    """Moves the bias to the other side with the wrong sign."""
    return (w1 * x1 + w2 * x2 - w0) / (w1**2 + w2**2)


@right
def signed_distance(weights, data):
    length = sum(a * a for a in weights[1:]) ** 0.5
    return [sum(a * b for a, b in zip(weights, row, strict=True)) / length for row in data]


@right
def signed_distance(w, X):
    return pd.DataFrame(X).dot(w / np.hypot.reduce(np.abs(w[1:])))


@wrong("bias-in-length")
def signed_distance(w, X):
    """Counts the bias in the length."""
    return X @ w / np.linalg.norm(w)


@wrong("bias-twice")
def signed_distance(w, X):
    """Adds the bias a second time."""
    return (w[0] + X @ w) / np.linalg.norm(w[1:])


@wrong("two-features-only")
def signed_distance(w, X):
    """Uses only the first two features in the length."""
    return X @ w / np.sqrt(w[1] ** 2 + w[2] ** 2)


@right
def pairwise_votes(Z, pairs, n_classes):
    out = []
    for row in Z:
        winners = [pair[int(z >= 0)] for z, pair in zip(row, pairs, strict=True)]
        out.append([winners.count(c) for c in range(n_classes)])
    return out


@right
def pairwise_votes(Z, pairs, n_classes):
    j, k = np.array(pairs).T
    return np.eye(n_classes)[np.where(Z < 0, j, k)].sum(axis=1)


@wrong("votes-not-added")
def pairwise_votes(Z, pairs, n_classes):
    """Assigns the vote instead of adding it."""
    votes = np.zeros((len(Z), n_classes))
    for m, (j, k) in enumerate(pairs):
        votes[Z[:, m] >= 0, k] = 1
        votes[Z[:, m] < 0, j] = 1
    return votes


@wrong("column-for-each-pair")
def pairwise_votes(Z, pairs, n_classes):
    """Gives the votes the shape of Z, which is right only for three classes."""
    votes = np.zeros_like(Z)
    for m, (j, k) in enumerate(pairs):
        votes[:, k] += Z[:, m] >= 0
        votes[:, j] += Z[:, m] < 0
    return votes


@wrong("votes-not-added")
def pairwise_votes(Z, pairs, n_classes):
    """Fancy-index += counts a repeated winner once."""
    votes = np.zeros((len(Z), n_classes))
    j, k = np.array(pairs).T
    for n, row in enumerate(Z):
        votes[n, np.where(row >= 0, k, j)] += 1
    return votes


@right
def pair_weights(W, j, k):
    pick = np.zeros(W.shape[1])
    pick[k], pick[j] = 0.5, -0.5
    return W @ pick


@right
def pair_weights(W, j, k):
    w = [row[k] - row[j] for row in W]
    return np.array(w) / np.linalg.norm(w[1:])


@wrong("rows-for-columns")
def pair_weights(W, j, k):
    """Subtracts rows instead of columns."""
    return W[k] - W[j]


@wrong("changes-arguments")
def pair_weights(W, j, k):
    """Subtracts inside a view of W."""
    w = W[:, k]
    w -= W[:, j]
    return w


@wrong("absolute-value")
def pair_weights(W, j, k):
    """Takes absolute values to make the score positive."""
    return np.abs(W[:, k] - W[:, j])


@right
def score_between(z_a, z_b, s):
    return z_b - (1.0 - s) * (z_b - z_a)


@right
def score_between(za, zb, t):
    return np.dot([1 - t, t], [za, zb])


@wrong("ends-swapped")
def score_between(z_a, z_b, s):
    """Swaps the ends."""
    return s * z_a + (1 - s) * z_b


@wrong("start-cancels")
def score_between(z_a, z_b, s):
    """Drops the brackets."""
    return z_a + s * z_b - z_a


@wrong("walks-away")
def score_between(z_a, z_b, s):
    """Reverses the difference."""
    return z_a + s * (z_a - z_b)


@right
def one_hot(y, n_classes):
    return pd.get_dummies(pd.Categorical(y, categories=range(n_classes)))


@right
def one_hot(y, n_classes):
    return [[int(label == k) for k in range(n_classes)] for label in y]


@wrong("whole-columns-set")
def one_hot(y, n_classes):
    """Sets whole columns."""
    Y = np.zeros((len(y), n_classes))
    Y[:, y] = 1
    return Y


@wrong("columns-for-labels-present")
def one_hot(y, n_classes):
    """Has columns only for the classes present."""
    return pd.get_dummies(y).to_numpy().astype(float)


@wrong("whole-columns-set")
def one_hot(y, n_classes):
    """All rows are the same list."""
    Y = [[0] * n_classes] * len(y)
    for n, label in enumerate(y):
        Y[n][label] = 1
    return np.array(Y)


@right
def least_squares_weights(X, Y):
    return np.column_stack([scipy.linalg.lstsq(X, y, cond=1e-12)[0] for y in Y.T])


@right
def least_squares_weights(X, Y):
    U, s, Vt = np.linalg.svd(X, full_matrices=False)
    keep = s > 1e-12 * s[0]
    return np.matrix(Vt[keep].T / s[keep]) * np.matrix(U[:, keep].T @ Y)


@wrong("inverse-for-pseudo-inverse")
def least_squares_weights(X, Y):
    """Needs an inverse."""
    return np.linalg.solve(X.T @ X, X.T @ Y)


@wrong("shape-mismatch")
def least_squares_weights(X, Y):
    """Applies the transpose a second time."""
    return np.linalg.pinv(X) @ X.T @ Y


@wrong("all-of-lstsq")
def least_squares_weights(X, Y):
    """Returns all four results of lstsq."""
    return np.linalg.lstsq(X, Y, rcond=None)


@right
def outer_class_score(x, a, q):
    share = 0.5 * (1 - q)
    return share + share * a / (2 * share * a**2) * x


@right
def outer_class_score(x, a, q):
    w = sp.Matrix([[1, 0], [0, (1 - q) * a**2]]).solve(sp.Matrix([1 - q, a * (1 - q)]) / 2)
    return w[0] + w[1] * x


@wrong("middle-class-ignored")
def outer_class_score(x, a, q):
    """Takes the mean of x squared to be a squared."""
    return (1 - q) / 2 + (1 - q) * x / (2 * a)


@wrong("wrong-term")
def outer_class_score(x, a, q):
    """Multiplies by a for lack of brackets."""
    return (1 - q) / 2 + x / 2 * a


@wrong("share-not-halved")
def outer_class_score(x, a, q):
    """Gives the class the share of both outer classes."""
    return (1 - q) + x / a
