import numpy as np
import pandas as pd

from .. import right, wrong


@right
def fisher_targets(y):
    return [(2 * label - 1) * len(y) / list(y).count(label) for label in y]


@right
def fisher_targets(y):
    return (y - y.mean()) / y.var()


@right
def fisher_targets(y):
    labels = list(y)
    return [(1 if k else -1) * len(labels) / labels.count(k) for k in labels]


@right
def fisher_targets(labels):
    share = np.mean(labels)
    return (labels - share) / (share * (1 - share))


@right
def fisher_targets(y):
    labels = pd.Series(y).astype(int)
    return ((2 * labels - 1) / labels.map(labels.value_counts(normalize=True))).to_numpy()


@wrong("integer-truncation")
def fisher_targets(y):
    """Stores the targets in an integer array."""
    r = np.zeros_like(y)
    r[y == 1] = len(y) / np.sum(y == 1)
    r[y == 0] = -len(y) / np.sum(y == 0)
    return r


@wrong("sizes-on-top")
def fisher_targets(y):
    """Turns the fractions upside down."""
    return np.where(y == 1, np.mean(y), -np.mean(1 - y))


@wrong("two-values-only")
def fisher_targets(y):
    """Returns just the two values."""
    return np.array([-len(y) / np.sum(y == 0), len(y) / np.sum(y == 1)])


@wrong("integer-truncation")
def fisher_targets(y):
    """Fills a copy of the integer labels, which truncates the targets."""
    r = y.copy()
    r[y == 1] = len(y) / np.sum(y == 1)
    r[y == 0] = -len(y) / np.sum(y == 0)
    return r


@wrong("sizes-not-canceled")
def fisher_targets(y):
    """Counts each class with len of its mask, which is always N."""
    return np.where(y == 1, len(y) / len(y == 1), -len(y) / len(y == 0))


@wrong("ratio-of-class-sizes")
def fisher_targets(y):
    """Uses the ratio of the two class sizes, rather than N over the class size."""
    N0, N1 = np.bincount(y)
    return np.where(y == 1, N0 / N1, -N1 / N0)
