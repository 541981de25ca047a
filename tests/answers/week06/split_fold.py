import numpy as np
import pandas as pd

from mlutils.formulas.arrays import add_ones
from mlutils.formulas.scaling import standardize

from .. import right, wrong


@right
def split_fold(X, y, folds, fold):
    train = [n for n in range(len(y)) if folds[n] != fold]
    held = [n for n in range(len(y)) if folds[n] == fold]
    scaled = add_ones(standardize(X, X[train]))
    return [scaled[train], scaled[held], list(y[train]), list(y[held])]


@right
def split_fold(X, y, folds, fold):
    rest = folds != fold
    scaled = np.insert((X - X[rest].mean(axis=0)) / X[rest].std(axis=0), 0, 1, axis=1)
    return scaled[rest], scaled[~rest], y[rest], y[~rest]


@right
def split_fold(X, y, folds, fold):
    train = [n for n in range(len(y)) if folds[n] != fold]
    val = [n for n in range(len(y)) if folds[n] == fold]
    Z = np.c_[np.ones(len(X)), (X - X[train].mean(axis=0)) / X[train].std(axis=0)]
    return [Z[train], Z[val], y[train], y[val]]


@right
def split_fold(X, y, folds, k):
    rows = np.where(folds == k)[0]
    rest = np.delete(X, rows, axis=0)
    A, B = (add_ones(standardize(part, rest)) for part in (rest, X[rows]))
    return A, B, np.delete(y, rows), np.take(y, rows)


@right
def split_fold(data, labels, groups, k):
    held = [n for n, group in enumerate(groups) if group == k]
    train = np.delete(data, held, axis=0)
    ready = add_ones(standardize(data, train))
    return [np.delete(ready, held, axis=0), ready[held], np.delete(labels, held), labels[held]]


@right
def split_fold(X, y, folds, fold):
    frame, labels = pd.DataFrame(X), pd.Series(y)
    out = np.asarray(folds) == fold
    train, val = frame[~out].to_numpy(), frame[out].to_numpy()
    A, B = (np.insert(standardize(part, train), 0, 1, axis=1) for part in (train, val))
    return A, B, labels[~out].to_numpy(), labels[out].to_numpy()


@wrong("validation-not-scaled")
def split_fold(X, y, folds, fold):
    X_train, X_val = X[folds != fold], X[folds == fold]
    X_train = standardize(X_train, X_train)
    X_val = standardize(X_val, X_train)
    return add_ones(X_train), add_ones(X_val), y[folds != fold], y[folds == fold]


@wrong("validation-not-scaled")
def split_fold(X, y, folds, fold):
    """Overwrites X_train, then scales the validation rows by the already scaled rows."""
    held = folds == fold
    X_train, X_val = X[~held], X[held]
    X_train = standardize(X_train, X_train)
    X_val = standardize(X_val, X_train)
    return add_ones(X_train), add_ones(X_val), y[~held], y[held]


@wrong("zeros-for-ones")
def split_fold(X, y, folds, fold):
    """Adds the ones before standardizing."""
    held = folds == fold
    A, B = add_ones(X[~held]), add_ones(X[held])
    return standardize(A, A), standardize(B, A), y[~held], y[held]


@wrong("row-numbers-inverted")
def split_fold(X, y, folds, fold):
    """Applies ~ to row numbers instead of to a mask."""
    held = np.where(folds == fold)[0]
    Z = add_ones(standardize(X, X[~held]))
    return Z[~held], Z[held], y[~held], y[held]


@wrong("validation-not-scaled")
def split_fold(X, y, folds, fold):
    """Standardizes the validation rows by the already standardized training rows."""
    out = folds == fold
    train = standardize(X[~out], X[~out])
    val = standardize(X[out], train)
    return add_ones(train), add_ones(val), y[~out], y[out]


@wrong("row-numbers-inverted")
def split_fold(X, y, folds, fold):
    """Applies ~ to row numbers, which picks rows from the end and not the other rows."""
    out = np.where(folds == fold)[0]
    A, B = (add_ones(standardize(part, X[~out])) for part in (X[~out], X[out]))
    return A, B, y[~out], y[out]


@wrong("one-deviation")
def split_fold(X, y, folds, fold):
    """Scales by one mean and one deviation for the whole matrix, with no axis."""
    out = folds == fold
    Z = add_ones((X - X[~out].mean()) / X[~out].std())
    return Z[~out], Z[out], y[~out], y[out]
