import numpy as np
import sympy as sp

from . import right, wrong


@right
def boundary_step(w0, w1, w2, x1, x2):
    s = sp.Symbol("s")
    return sp.solve(w0 + w1 * (x1 - s * w1) + w2 * (x2 - s * w2), s)[0]


@right
def boundary_step(w0, w1, w2, x1, x2):
    length = sp.sqrt(w1 * w1 + w2 * w2)
    return (w0 / length + x1 * w1 / length + x2 * w2 / length) / length


@right
def signed_distance(w, X):
    return X @ w[:, None] / np.sqrt(w @ w - w[0] ** 2)


@right
def signed_distance(w, X):
    normal = w[1:] / sum(v**2 for v in w[1:]) ** 0.5
    on_boundary = -w[0] * w[1:] / (w[1:] @ w[1:])
    return [(row[1:] - on_boundary) @ normal for row in X]


@wrong("bias-in-length")
def signed_distance(w, X):
    return X.dot(w / np.sqrt(np.sum(w**2)))


@right
def pairwise_votes(Z, pairs, n_classes):
    winners = np.where(Z < 0, *np.transpose(pairs))
    return [np.bincount(row, minlength=n_classes) for row in winners]


@right
def pairwise_votes(Z, pairs, n_classes):
    votes = np.zeros((len(Z), n_classes))
    for n in range(len(Z)):
        for m, pair in enumerate(pairs):
            votes[n, pair[int(Z[n, m] >= 0)]] += 1
    return votes


@wrong("loser-gets-vote")
def pairwise_votes(Z, pairs, n_classes):
    return np.eye(n_classes)[np.where(Z > 0, *np.transpose(pairs))].sum(axis=1)


@right
def pair_weights(W, j, k):
    return [row[k] - row[j] for row in W]


@right
def pair_weights(W, j, k):
    picks = np.eye(W.shape[1])
    return W @ (picks[k] - picks[j]) / 2


@right
def score_between(z_a, z_b, s):
    return z_a + s * (z_b - z_a)


@right
def score_between(z_a, z_b, s):
    return (z_a + z_b) / 2 + (s - 0.5) * (z_b - z_a)


@right
def one_hot(y, n_classes):
    return [[int(label == k) for k in range(n_classes)] for label in y]


@right
def one_hot(y, n_classes):
    return y[:, None] == np.arange(n_classes)


@wrong("whole-columns-set")
def one_hot(y, n_classes):
    Y = np.zeros((len(y), n_classes))
    Y[:, y] = 1
    return Y


@right
def least_squares_weights(X, Y):
    return np.transpose([np.linalg.lstsq(X, column, rcond=None)[0] for column in Y.T]).tolist()


@right
def least_squares_weights(X, Y):
    return np.linalg.pinv(X.T @ X) @ X.T @ Y


@wrong("inverse-for-pseudo-inverse")
def least_squares_weights(X, Y):
    return np.linalg.inv(X.T @ X) @ X.T @ Y


@right
def outer_class_score(x, a, q):
    share = (1 - q) / 2
    return share + x * (share * a) / (2 * share * a**2)


@right
def outer_class_score(x, a, q):
    return 0.5 * (1 + x / a - q)
