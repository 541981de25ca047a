from collections import Counter

import numpy as np
import pandas as pd

from .. import right, wrong


@right
def confusion_matrix(y, predicted, n_classes):
    return [[sum(predicted[y == i] == k) for k in range(n_classes)] for i in range(n_classes)]


@right
def confusion_matrix(y, predicted, n_classes):
    return np.eye(n_classes)[y].T @ np.eye(n_classes)[predicted]


@right
def confusion_matrix(truth, guess, K):
    table = pd.crosstab(truth, guess)
    return table.reindex(index=range(K), columns=range(K), fill_value=0).to_numpy()


@right
def confusion_matrix(y, predicted, n_classes):
    edges = np.arange(n_classes + 1) - 0.5
    return np.histogram2d(y, predicted, bins=[edges, edges])[0]


@right
def confusion_matrix(y, predicted, n_classes):
    pairs = Counter(zip(y, predicted, strict=True))
    return [[pairs[i, k] for k in range(n_classes)] for i in range(n_classes)]


@right
def confusion_matrix(actual, guess, K):
    edges = np.arange(K + 1) - 0.5
    return np.histogram2d(actual, guess, bins=[edges, edges])[0]


@wrong("repeats-not-counted")
def confusion_matrix(y, predicted, n_classes):
    counts = np.zeros((n_classes, n_classes))
    counts[y, predicted] += 1
    return counts


@wrong("repeats-not-counted")
def confusion_matrix(y, predicted, n_classes):
    """Uses += with index arrays, which counts a repeated pair only once."""
    counts = np.zeros((n_classes, n_classes), dtype=int)
    counts[y, predicted] += 1
    return counts


@wrong("rows-shared")
def confusion_matrix(y, predicted, n_classes):
    """Builds the rows with list multiplication, so they are all the same list."""
    counts = [[0] * n_classes] * n_classes
    for i, k in zip(y, predicted, strict=True):
        counts[i][k] += 1
    return np.array(counts)


@wrong("loop-over-classes")
def confusion_matrix(y, predicted, n_classes):
    """Loops over the classes rather than the examples, so only K examples are counted."""
    counts = np.zeros((n_classes, n_classes), dtype=int)
    for n in range(n_classes):
        counts[y[n], predicted[n]] += 1
    return counts


@wrong("size-from-data")
def confusion_matrix(y, predicted, n_classes):
    """Uses crosstab, which drops the classes that never occur."""
    return pd.crosstab(y, predicted).to_numpy()


@wrong("repeats-not-counted")
def confusion_matrix(y, predicted, n_classes):
    """Multiplies boolean one-hot tables, which gives True or False and not counts."""
    classes = np.arange(n_classes)
    return ((y[:, None] == classes).T @ (predicted[:, None] == classes)).astype(int)
