import numpy as np
import pandas as pd

from .. import right, wrong


@right
def shared_covariance(X, y):
    total = sum(np.outer(d := x - X[y == k].mean(axis=0), d) for x, k in zip(X, y, strict=True))
    return (total / len(y)).tolist()


@right
def shared_covariance(X, y):
    return sum(np.mean(y == k) * np.cov(X[y == k].T, bias=True) for k in set(y))


@right
def shared_covariance(X, y):
    frame = pd.DataFrame(X)
    centered = frame - frame.groupby(y).transform("mean")
    return centered.T @ centered / len(frame)


@right
def shared_covariance(X, y):
    total = 0
    for row, label in zip(X, y, strict=True):
        d = np.matrix(row - X[y == label].mean(axis=0))
        total = total + d.T * d
    return total / len(y)


@right
def shared_covariance(X, y):
    table = pd.DataFrame(X)
    d = table - table.groupby(y).transform("mean")
    return d.T.dot(d) / len(table)


@right
def shared_covariance(data, labels):
    total = np.einsum("ni,nj->ij", data, data).astype(float)
    for k in set(labels):
        s = data[labels == k].sum(axis=0)
        total -= np.outer(s, s) / np.sum(labels == k)
    return total / len(labels)


@wrong("wrong-divisor-undone")
def shared_covariance(X, y):
    return sum(np.mean(y == k) * np.cov(X[y == k].T) for k in set(y))


@wrong("classes-count-equally")
def shared_covariance(X, y):
    """Averages the classes' covariances without weights."""
    return np.mean([np.cov(X[y == k].T, bias=True) for k in np.unique(y)], axis=0)


@wrong("wrong-divisor-undone")
def shared_covariance(X, y):
    """Weights np.cov, which divides by N_k - 1, by N_k / N."""
    return sum(np.mean(y == k) * np.cov(X[y == k].T) for k in np.unique(y))


@wrong("grand-mean")
def shared_covariance(X, y):
    """Subtracts one number per class: the mean has no axis."""
    d = np.vstack([X[y == k] - X[y == k].mean() for k in np.unique(y)])
    return d.T @ d / len(y)


@wrong("wrong-divisor-undone")
def shared_covariance(X, y):
    """Weights np.cov by the class shares but leaves its division by N_k - 1."""
    return sum(np.mean(y == k) * np.atleast_2d(np.cov(X[y == k].T)) for k in np.unique(y))


@wrong("last-class-missing")
def shared_covariance(X, y):
    """Loops over range(y.max()), which skips the last class."""
    parts = [X[y == k] - X[y == k].mean(axis=0) for k in range(y.max())]
    return sum(d.T @ d for d in parts) / len(y)
