import numpy as np
import pandas as pd

from mlutils.formulas.arrays import center
from mlutils.formulas.fisher import within_scatter

from .. import right, wrong


@right
def between_scatter(X, y):
    return (len(X) * np.cov(X.T, bias=True) - within_scatter(X, y)).tolist()


@right
def between_scatter(X, y):
    offsets = np.array([X[y == k].mean(axis=0) for k in range(y.max() + 1)])[y] - X.mean(axis=0)
    return offsets.T @ offsets


@right
def between_scatter(X, y):
    return center(X).T @ center(X) - within_scatter(X, y)


@right
def between_scatter(X, y):
    M = pd.DataFrame(X).groupby(y).transform("mean") - X.mean(axis=0)
    return M.T @ M


@right
def between_scatter(data, labels):
    return len(data) * np.atleast_2d(np.cov(data.T, bias=True)) - within_scatter(data, labels)


@right
def between_scatter(X, y):
    classes = [X[y == k] for k in np.unique(y)]
    S = np.zeros((X.shape[1],) * 2)
    for i, A in enumerate(classes):
        for B in classes[:i]:
            d = (A.mean(axis=0) - B.mean(axis=0)).reshape(-1, 1)
            S += len(A) * len(B) / len(X) * d @ d.T
    return S


@wrong("sizes-left-out")
def between_scatter(X, y):
    """Leaves out the class sizes."""
    M = np.array([X[y == k].mean(axis=0) for k in np.unique(y)]) - X.mean(axis=0)
    return M.T @ M


@wrong("total-for-sizes")
def between_scatter(X, y):
    """Takes N_k as the length of the mask, which is N."""
    S = 0
    for k in np.unique(y):
        e = X[y == k].mean(axis=0) - X.mean(axis=0)
        S = S + len(y == k) * np.outer(e, e)
    return S


@wrong("two-classes-only")
def between_scatter(X, y):
    """Uses the two-class formula."""
    d = X[y == 1].mean(axis=0) - X[y == 0].mean(axis=0)
    return np.sum(y == 0) * np.sum(y == 1) / len(y) * np.outer(d, d)


@wrong("weighted-by-size")
def between_scatter(X, y):
    """Weights the deviations by N_k before the product, so the sizes are squared."""
    M = np.array([np.sum(y == k) * (X[y == k].mean(0) - X.mean(0)) for k in np.unique(y)])
    return M.T @ M


@wrong("grand-mean")
def between_scatter(X, y):
    """Takes the overall mean without an axis, as one number."""
    gaps = [(np.sum(y == k), X[y == k].mean(axis=0) - X.mean()) for k in np.unique(y)]
    return sum(n * np.outer(d, d) for n, d in gaps)


@wrong("last-term-only")
def between_scatter(X, y):
    """Assigns rather than adds in the loop, keeping only the last class."""
    for k in np.unique(y):
        d = X[y == k].mean(axis=0) - X.mean(axis=0)
        S = np.sum(y == k) * np.outer(d, d)
    return S
