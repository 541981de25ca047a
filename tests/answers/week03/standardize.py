import statistics

import numpy as np
import pandas as pd

from .. import right, wrong


@right
def standardize(X, X_train):
    scales = [(c.mean(), c.std() if len(set(c)) > 1 else 1) for c in X_train.T]
    return [[(x - m) / s for x, (m, s) in zip(row, scales, strict=True)] for row in X]


@right
def standardize(X, X_train):
    means = X_train.sum(axis=0) / len(X_train)
    spread = np.sqrt(((X_train - means) ** 2).mean(axis=0))
    spread[spread < 1e-12] = 1
    return X / spread - means / spread


@right
def standardize(X, X_train):
    train = pd.DataFrame(X_train)
    spread = train.std(ddof=0).where(train.nunique() > 1, 1)
    return ((pd.DataFrame(X) - train.mean()) / spread).to_numpy()


@right
def standardize(new, train):
    columns = []
    for j in range(train.shape[1]):
        values = list(train[:, j])
        m = sum(values) / len(values)
        s = (sum((v - m) ** 2 for v in values) / len(values)) ** 0.5
        columns.append([(v - m) / (s if len(set(values)) > 1 else 1) for v in new[:, j]])
    return np.array(columns).T


@right
def standardize(X, X_train):
    train = pd.DataFrame(X_train)
    spread = train.std(ddof=0).where(train.nunique() > 1, 1.0)
    return ((pd.DataFrame(X) - train.mean()) / spread).to_numpy()


@right
def standardize(new, old):
    columns = []
    for j in range(old.shape[1]):
        values = old[:, j].tolist()
        s = statistics.pstdev(values) if max(values) != min(values) else 1
        columns.append((new[:, j] - statistics.fmean(values)) / s)
    return np.array(columns).T


@wrong("constant-column")
def standardize(X, X_train):
    return (X - X_train.mean(axis=0)) / (X_train.std(axis=0) + 1e-8)


@wrong("own-statistics")
def standardize(X, X_train):
    return (X - X.mean(axis=0)) / X.std(axis=0)


@wrong("constant-column")
def standardize(X, X_train):
    """Adds an epsilon to the deviation, so a new value in a constant column explodes."""
    return (X - X_train.mean(axis=0)) / (X_train.std(axis=0) + 1e-12)


@wrong("small-deviations-raised")
def standardize(X, X_train):
    """Raises every deviation below 1 to 1, not only the zeros."""
    return (X - X_train.mean(axis=0)) / np.maximum(X_train.std(axis=0), 1)


@wrong("constant-column")
def standardize(X, X_train):
    """Skips constant columns altogether, so their mean is not subtracted."""
    out = X.astype(float)
    for j in range(X.shape[1]):
        if X_train[:, j].std() > 0:
            out[:, j] = (X[:, j] - X_train[:, j].mean()) / X_train[:, j].std()
    return out


@wrong("constant-column")
def standardize(X, X_train):
    """Leaves a constant column untouched, without subtracting its mean."""
    out = X.astype(float)
    for j in range(X.shape[1]):
        column = X_train[:, j]
        if column.max() > column.min():
            out[:, j] = (X[:, j] - column.mean()) / column.std()
    return out


@wrong("constant-in-wrong-table")
def standardize(X, X_train):
    """Looks for constant columns in X instead of X_train."""
    s = X_train.std(axis=0)
    s[X.max(axis=0) == X.min(axis=0)] = 1
    return (X - X_train.mean(axis=0)) / s


@wrong("constant-column")
def standardize(X, X_train):
    """Compares the largest and smallest of the whole table, not of each column."""
    s = np.where(X_train.max() == X_train.min(), 1, X_train.std(axis=0))
    return (X - X_train.mean(axis=0)) / s
