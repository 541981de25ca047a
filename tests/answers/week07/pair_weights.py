import numpy as np

from .. import right, wrong


@right
def pair_weights(W, j, k):
    return [row[k] - row[j] for row in W]


@right
def pair_weights(W, j, k):
    picks = np.eye(W.shape[1])
    return W @ (picks[k] - picks[j]) / 2


@right
def pair_weights(W, j, k):
    pick = np.zeros(W.shape[1])
    pick[k], pick[j] = 0.5, -0.5
    return W @ pick


@right
def pair_weights(W, j, k):
    w = [row[k] - row[j] for row in W]
    return np.array(w) / np.linalg.norm(w[1:])


@right
def pair_weights(W, j, k):
    return np.diff(W[:, [j, k]], axis=1).ravel() / 2


@right
def pair_weights(weights, loser, winner):
    middle = [(row[loser] + row[winner]) / 2 for row in weights]
    return [6 * (row[winner] - m) for row, m in zip(weights, middle, strict=True)]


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


@wrong("columns-scaled-first")
def pair_weights(W, j, k):
    """Normalizes each class's weights before subtracting, which moves the boundary."""
    return W[:, k] / np.linalg.norm(W[:, k]) - W[:, j] / np.linalg.norm(W[:, j])


@wrong("bias-treated-apart")
def pair_weights(W, j, k):
    """Subtracts the normals but sets the bias to 1, confusing it with the dummy input."""
    return np.append(1, W[1:, k] - W[1:, j])
