import numpy as np
import pandas as pd

from .. import right, wrong


@right
def fisher_criterion(z, y):
    means = np.bincount(y, z) / np.bincount(y)
    return np.diff(means) ** 2 / np.sum((z - means[y]) ** 2)


@right
def fisher_criterion(z, y):
    a, b = z[y == 0], z[y != 0]
    return (a.mean() - b.mean()) ** 2 / (len(a) * a.var() + len(b) * b.var())


@right
def fisher_criterion(z, y):
    groups = pd.Series(z).groupby(y)
    return groups.mean().diff().iloc[-1] ** 2 / (groups.var(ddof=0) * groups.size()).sum()


@right
def fisher_criterion(z, labels):
    m = [np.average(z, weights=1 - labels), np.average(z, weights=labels)]
    return (m[0] - m[1]) ** 2 / sum((a - m[k]) ** 2 for a, k in zip(z, labels, strict=True))


@right
def fisher_criterion(shadows, labels):
    groups = pd.Series(shadows).groupby(np.asarray(labels).astype(int))
    return groups.mean().diff().iloc[-1] ** 2 / (groups.var(ddof=0) * groups.size()).sum()


@right
def fisher_criterion(z, y):
    r2 = np.corrcoef(z, y)[0, 1] ** 2
    ones = np.count_nonzero(y)
    return r2 / (1 - r2) * len(y) / (ones * (len(y) - ones))


@wrong("class-averages-added")
def fisher_criterion(z, y):
    a, b = z[y == 0], z[y != 0]
    return (a.mean() - b.mean()) ** 2 / (a.std() ** 2 + b.std() ** 2)


@wrong("class-averages-added")
def fisher_criterion(z, y):
    """Adds variances."""
    return (z[y == 1].mean() - z[y == 0].mean()) ** 2 / (z[y == 1].var() + z[y == 0].var())


@wrong("missing-parentheses")
def fisher_criterion(z, y):
    """No brackets round the two scatters."""
    a, b = z[y == 0], z[y == 1]
    return (b.mean() - a.mean()) ** 2 / np.sum((a - a.mean()) ** 2) + np.sum((b - b.mean()) ** 2)


@wrong("labels-as-positions")
def fisher_criterion(z, y):
    """Uses integer labels as if they were a mask."""
    a, b = z[1 - y], z[y]
    return (b.mean() - a.mean()) ** 2 / (np.sum((a - a.mean()) ** 2) + np.sum((b - b.mean()) ** 2))


@wrong("squares-subtracted")
def fisher_criterion(z, y):
    """Takes the difference of the squared means for the squared gap."""
    a, b = z[y == 0], z[y == 1]
    return (b.mean() ** 2 - a.mean() ** 2) / (len(a) * a.var() + len(b) * b.var())


@wrong("wrong-divisor-undone")
def fisher_criterion(z, y):
    """Multiplies the sample variances by N_k rather than N_k - 1."""
    a, b = z[y == 0], z[y == 1]
    return (b.mean() - a.mean()) ** 2 / (len(a) * a.var(ddof=1) + len(b) * b.var(ddof=1))


@wrong("other-class-mean")
def fisher_criterion(z, y):
    """Reuses the mean of class 0 in the scatter of class 1."""
    a, b = z[y == 0], z[y == 1]
    return (b.mean() - a.mean()) ** 2 / (sum((a - a.mean()) ** 2) + sum((b - a.mean()) ** 2))
