import numpy as np
import pandas as pd

from mlutils.formulas.arrays import center

from .. import right, wrong


@right
def within_scatter(X, y):
    means = {k: X[y == k].mean(axis=0) for k in set(y)}
    return sum(np.outer(x - means[k], x - means[k]) for x, k in zip(X, y, strict=True)).tolist()


@right
def within_scatter(X, y):
    return sum((count - 1) * np.cov(X[y == k].T) for k, count in enumerate(np.bincount(y)))


@right
def within_scatter(X, y):
    deviations = X - pd.DataFrame(X).groupby(y).transform("mean").to_numpy()
    return np.einsum("ni,nj->ij", deviations, deviations)


@right
def within_scatter(X, y):
    S = 0
    for k in set(y):
        S = S + np.atleast_2d(np.cov(X[y == k].T, bias=True)) * np.sum(y == k)
    return np.matrix(S)


@right
def within_scatter(data, labels):
    frame = pd.DataFrame(data)
    deviations = frame - frame.groupby(np.asarray(labels)).transform("mean")
    return deviations.T.dot(deviations).to_numpy()


@right
def within_scatter(X, y):
    S = 0
    for k in set(y.tolist()):
        rows = X[y == k]
        differences = rows[:, None] - rows[None]
        S = S + np.einsum("abi,abj->ij", differences, differences) / (2 * len(rows))
    return S


@wrong("inner-product")
def within_scatter(X, y):
    total = np.zeros((X.shape[1], X.shape[1]))
    for x, k in zip(X, y, strict=True):
        deviation = x - X[y == k].mean(axis=0)
        total += deviation @ deviation.T
    return total


@wrong("overall-mean")
def within_scatter(X, y):
    """Centers all the rows first, then splits."""
    C = center(X)
    return sum(C[y == k].T @ C[y == k] for k in np.unique(y))


@wrong("last-class-missing")
def within_scatter(X, y):
    """Leaves out the last class."""
    return sum(center(X[y == k]).T @ center(X[y == k]) for k in range(y.max()))


@wrong("inner-product")
def within_scatter(X, y):
    """Multiplies 1-D deviations with @, so an inner product is added to every entry."""
    S = np.zeros((X.shape[1], X.shape[1]))
    for k in np.unique(y):
        for row in center(X[y == k]):
            S += row @ row.T
    return S


@wrong("overall-mean")
def within_scatter(X, y):
    """Centers the whole data set before selecting each class."""
    return sum(center(X)[y == k].T @ center(X)[y == k] for k in np.unique(y))
