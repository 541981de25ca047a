import numpy as np
import pandas as pd
import scipy.spatial.distance
import scipy.stats

from .. import right, wrong


@right
def already_seen(X, X_train):
    return [int((X_train == row).all(axis=1).any()) for row in X]


@right
def already_seen(X, X_train):
    return abs(X[:, None, :] - X_train[None, :, :]).sum(axis=2).min(axis=1) == 0


@right
def already_seen(X, X_train):
    known = {tuple(row) for row in X_train}
    return [tuple(row) in known for row in X]


@right
def already_seen(new, old):
    found = np.zeros(len(new))
    for i in range(len(new)):
        for row in old:
            if np.array_equal(new[i], row):
                found[i] = 1
    return found == 1


@right
def already_seen(X, X_train):
    known = pd.DataFrame(X_train).drop_duplicates()
    return pd.DataFrame(X).merge(known, how="left", indicator=True)["_merge"] == "both"


@right
def already_seen(new, old):
    return [bool(d.min() == 0) for d in scipy.spatial.distance.cdist(new, old, "hamming")]


@wrong("any-column")
def already_seen(X, X_train):
    return np.array([row in X_train for row in X])


@wrong("same-position-only")
def already_seen(X, X_train):
    return [n < len(X_train) and all(X[n] == X_train[n]) for n in range(len(X))]


@wrong("values-anywhere")
def already_seen(X, X_train):
    """Looks for each number anywhere in the training set."""
    return np.isin(X, X_train).all(axis=1)


@wrong("sums-compared")
def already_seen(X, X_train):
    """Sums signed differences, which can cancel."""
    return ((X[:, None] - X_train[None]).sum(axis=2) == 0).any(axis=1)


@wrong("columns-from-different-rows")
def already_seen(X, X_train):
    """Looks up each entry in its own column, so the matches may come from different rows."""
    return np.all([np.isin(X[:, j], X_train[:, j]) for j in range(X.shape[1])], axis=0)


@wrong("one-row-decides")
def already_seen(X, X_train):
    """Has no break in the inner loop, so only the last training row decides."""
    seen = np.zeros(len(X), dtype=bool)
    for m, row in enumerate(X):
        for other in X_train:
            seen[m] = np.array_equal(row, other)
    return seen


@wrong("sums-compared")
def already_seen(X, X_train):
    """Sums the differences without absolute values, so equal row sums count as copies."""
    return ((X[:, None] - X_train).sum(axis=2) == 0).any(axis=1)
