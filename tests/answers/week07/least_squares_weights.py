import numpy as np
import scipy.linalg

from .. import right, wrong


@right
def least_squares_weights(X, Y):
    return np.transpose([np.linalg.lstsq(X, column, rcond=None)[0] for column in Y.T]).tolist()


@right
def least_squares_weights(X, Y):
    return np.linalg.pinv(X.T @ X) @ X.T @ Y


@right
def least_squares_weights(X, Y):
    return np.column_stack([scipy.linalg.lstsq(X, y, cond=1e-12)[0] for y in Y.T])


@right
def least_squares_weights(X, Y):
    U, s, Vt = np.linalg.svd(X, full_matrices=False)
    keep = s > 1e-12 * s[0]
    return np.matrix(Vt[keep].T / s[keep]) * np.matrix(U[:, keep].T @ Y)


@right
def least_squares_weights(A, targets):
    U, s, Vt = np.linalg.svd(A, full_matrices=False)
    keep = s > s[0] * max(A.shape) * np.finfo(float).eps
    return np.einsum("rd,r,nr,nk->dk", Vt[keep], 1 / s[keep], U[:, keep], targets, optimize=True)


@right
def least_squares_weights(X, Y):
    columns = [scipy.linalg.lstsq(X, target, cond=1e-12)[0] for target in np.transpose(Y)]
    return np.array(columns).T


@wrong("inverse-for-pseudo-inverse")
def least_squares_weights(X, Y):
    return np.linalg.inv(X.T @ X) @ X.T @ Y


@wrong("inverse-for-pseudo-inverse")
def least_squares_weights(X, Y):
    """Needs an inverse."""
    return np.linalg.solve(X.T @ X, X.T @ Y)


@wrong("shape-mismatch")
def least_squares_weights(X, Y):
    """Applies the transpose a second time."""
    return np.linalg.pinv(X) @ X.T @ Y


@wrong("extra-values")
def least_squares_weights(X, Y):
    """Returns all four results of lstsq."""
    return np.linalg.lstsq(X, Y, rcond=None)


@wrong("wrong-factor")
def least_squares_weights(X, Y):
    """Takes pinv(X'X) for the whole pseudo-inverse and then divides by N as in the gradient."""
    return np.linalg.pinv(X.T @ X) @ X.T @ Y / len(X)


@wrong("penalty-added")
def least_squares_weights(X, Y):
    """Makes X'X invertible with a sizable ridge penalty, which changes the answer."""
    return np.linalg.solve(X.T @ X + 0.01 * np.eye(X.shape[1]), X.T @ Y)


@wrong("function-slip")
def least_squares_weights(X, Y):
    """Drops only all-zero columns and inverts, so dependent features still break it."""
    used = np.any(X != 0, axis=0)
    W = np.zeros((X.shape[1], Y.shape[1]))
    W[used] = np.linalg.inv(X[:, used].T @ X[:, used]) @ X[:, used].T @ Y
    return W
