import numpy as np
import pandas as pd

from .. import right, wrong


@right
def one_hot(y, n_classes):
    return [[int(label == k) for k in range(n_classes)] for label in y]


@right
def one_hot(y, n_classes):
    return y[:, None] == np.arange(n_classes)


@right
def one_hot(y, n_classes):
    return pd.get_dummies(pd.Categorical(y, categories=range(n_classes)))


@right
def one_hot(labels, K):
    return pd.get_dummies(pd.Categorical(labels, categories=range(K))).to_numpy()


@right
def one_hot(y, n_classes):
    return [[0] * int(k) + [1] + [0] * (n_classes - int(k) - 1) for k in y]


@wrong("whole-columns-set")
def one_hot(y, n_classes):
    Y = np.zeros((len(y), n_classes))
    Y[:, y] = 1
    return Y


@wrong("columns-from-labels")
def one_hot(y, n_classes):
    """Has columns only for the classes present."""
    return pd.get_dummies(y).to_numpy().astype(float)


@wrong("whole-columns-set")
def one_hot(y, n_classes):
    """All rows are the same list."""
    Y = [[0] * n_classes] * len(y)
    for n, label in enumerate(y):
        Y[n][label] = 1
    return np.array(Y)


@wrong("labels-from-one")
def one_hot(y, n_classes):
    """Treats the labels as starting from 1, as in Octave."""
    return np.eye(n_classes)[y - 1]


@wrong("present-classes-renumbered")
def one_hot(y, n_classes):
    """Numbers the columns by the classes present, so a missing class shifts the others."""
    return np.eye(n_classes)[np.unique(y, return_inverse=True)[1]]
