import numpy as np
import sympy as sp

from mlutils.formulas.arrays import add_ones

from . import right, wrong


@right
def fisher_criterion(z, y):
    means = np.bincount(y, z) / np.bincount(y)
    return np.diff(means) ** 2 / np.sum((z - means[y]) ** 2)


@right
def fisher_criterion(z, y):
    a, b = z[y == 0], z[y != 0]
    return (a.mean() - b.mean()) ** 2 / (len(a) * a.var() + len(b) * b.var())


@wrong("variances-for-scatters")
def fisher_criterion(z, y):
    a, b = z[y == 0], z[y != 0]
    return (a.mean() - b.mean()) ** 2 / (a.std() ** 2 + b.std() ** 2)


@right
def within_scatter(X, y):
    means = {k: X[y == k].mean(axis=0) for k in set(y)}
    return sum(np.outer(x - means[k], x - means[k]) for x, k in zip(X, y, strict=True)).tolist()


@right
def within_scatter(X, y):
    return sum((count - 1) * np.cov(X[y == k].T) for k, count in enumerate(np.bincount(y)))


@wrong("inner-product-everywhere")
def within_scatter(X, y):
    total = np.zeros((X.shape[1], X.shape[1]))
    for x, k in zip(X, y, strict=True):
        deviation = x - X[y == k].mean(axis=0)
        total += deviation @ deviation.T
    return total


@right
def criterion_slope(gap, scatter, d_j, u_j):
    return 2 * gap / scatter * (d_j - gap / scatter * u_j)


@right
def criterion_slope(gap, scatter, d_j, u_j):
    criterion = gap**2 / scatter
    return sp.diff(criterion, gap) * d_j + sp.diff(criterion, scatter) * 2 * u_j


@right
def fisher_direction(X, y):
    difference = X[y == 1].mean(axis=0) - X[y == 0].mean(axis=0)
    v = np.linalg.inv(within_scatter(X, y)) @ difference[:, None]
    return v / np.linalg.norm(v)


@right
def fisher_direction(X, y):
    return np.linalg.lstsq(add_ones(X), y, rcond=None)[0][1:]


@wrong("covariances-added")
def fisher_direction(X, y):
    a, b = X[y == 0], X[y == 1]
    return np.linalg.inv((np.cov(a.T) + np.cov(b.T)) / 2) @ (b.mean(axis=0) - a.mean(axis=0))


@right
def fisher_targets(y):
    return [(2 * label - 1) * len(y) / list(y).count(label) for label in y]


@right
def fisher_targets(y):
    return (y - y.mean()) / y.var()


@right
def between_scatter(X, y):
    return (len(X) * np.cov(X.T, bias=True) - within_scatter(X, y)).tolist()


@right
def between_scatter(X, y):
    offsets = np.array([X[y == k].mean(axis=0) for k in range(y.max() + 1)])[y] - X.mean(axis=0)
    return offsets.T @ offsets


@right
def agreement_after_update(z, t, length):
    return t * (z + t * length**2)


@right
def agreement_after_update(z, t, length):
    return length * length + z / t


@right
def perceptron_epoch(w, X, t):
    weights = list(w)
    for n in range(len(t)):
        if np.sign(np.dot(weights, X[n])) != t[n]:
            weights = [weights[j] + t[n] * X[n, j] for j in range(len(w))]
    return weights


@right
def perceptron_epoch(w, X, t):
    w = w.copy()
    for signed in X * t[:, None]:
        w += signed * (signed @ w <= 0)
    return w


@wrong("changes-arguments")
def perceptron_epoch(w, X, t):
    for n in range(len(t)):
        if t[n] * X[n] @ w <= 0:
            w += t[n] * X[n]
    return w


@wrong("step-doubled")
def perceptron_epoch(w, X, t):
    for n in range(len(t)):
        w = w + (t[n] - np.sign(X[n] @ w)) * X[n]
    return w


@right
def mistake_bound(w, X, t):
    return [max(x @ x for x in X) * (w @ w) / min((x @ w) ** 2 for x in X)]


@right
def mistake_bound(w, X, t):
    unit = w / np.sqrt(np.sum(w**2))
    return np.diag(X @ X.T).max() / min(t * X.dot(unit)) ** 2
