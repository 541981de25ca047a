import numpy as np
import pandas as pd
import scipy.linalg
import sympy as sp

from mlutils.formulas.arrays import add_ones, center
from mlutils.formulas.discriminants import least_squares_weights

from . import right, wrong


@right
def fisher_criterion(z, y):
    groups = pd.Series(z).groupby(y)
    return groups.mean().diff().iloc[-1] ** 2 / (groups.var(ddof=0) * groups.size()).sum()


@right
def fisher_criterion(z, labels):
    m = [np.average(z, weights=1 - labels), np.average(z, weights=labels)]
    return (m[0] - m[1]) ** 2 / sum((a - m[k]) ** 2 for a, k in zip(z, labels, strict=True))


@wrong("variances-for-scatters")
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


@wrong("overall-mean")
def within_scatter(X, y):
    """Centers all the rows first, then splits."""
    C = center(X)
    return sum(C[y == k].T @ C[y == k] for k in np.unique(y))


@wrong("last-class-missing")
def within_scatter(X, y):
    """Leaves out the last class."""
    return sum(center(X[y == k]).T @ center(X[y == k]) for k in range(y.max()))


@wrong("inner-product-everywhere")
def within_scatter(X, y):
    """A 1-D vector times its transpose is a number, not an outer product."""
    S = np.zeros((X.shape[1], X.shape[1]))
    for x, k in zip(X, y, strict=True):
        e = x - X[y == k].mean(axis=0)
        S += e @ e.T
    return S


@right
def criterion_slope(gap, scatter, d_j, u_j):
    e = sp.Symbol("e")
    return sp.diff((gap + e * d_j) ** 2 / (scatter + 2 * e * u_j), e).subs(e, 0)


@right
def criterion_slope(gap, scatter, d_j, u_j):
    return gap**2 / scatter * (2.0 * d_j / gap - 2.0 * u_j / scatter)


@wrong("scatter-slope-halved")
def criterion_slope(gap, scatter, d_j, u_j):
    """Takes the slope of the scatter as u_j."""
    return (2 * gap * d_j * scatter - gap**2 * u_j) / scatter**2


@wrong("top-slope-is-gap-slope")
def criterion_slope(gap, scatter, d_j, u_j):
    """Takes d_j as the slope of the squared gap."""
    return (d_j * scatter - gap**2 * 2 * u_j) / scatter**2


@wrong("gap-slope-missing")
def criterion_slope(gap, scatter, d_j, u_j):
    """Forgets the inner derivative of the squared gap."""
    return (2 * gap * scatter - gap**2 * 2 * u_j) / scatter**2


@right
def fisher_direction(X, y):
    return list(least_squares_weights(add_ones(X), y)[1:])


@right
def fisher_direction(X, y):
    d = X[y == 1].mean(axis=0) - X[y == 0].mean(axis=0)
    v = scipy.linalg.eigh(np.outer(d, d), within_scatter(X, y))[1][:, -1]
    return v * np.sign(v @ d)


@wrong("mean-of-all-entries")
def fisher_direction(X, y):
    """Takes each class's mean over all entries, repeated for each feature."""
    d = np.full(X.shape[1], X[y == 1].mean() - X[y == 0].mean())
    return np.linalg.solve(within_scatter(X, y), d)


@wrong("reciprocal-for-inverse")
def fisher_direction(X, y):
    """Inverts entry by entry."""
    return within_scatter(X, y) ** -1 @ (X[y == 1].mean(axis=0) - X[y == 0].mean(axis=0))


@wrong("inverse-on-one-mean")
def fisher_direction(X, y):
    """No brackets round the difference of the means."""
    return np.linalg.inv(within_scatter(X, y)) @ X[y == 1].mean(axis=0) - X[y == 0].mean(axis=0)


@right
def fisher_targets(y):
    labels = list(y)
    return [(1 if k else -1) * len(labels) / labels.count(k) for k in labels]


@right
def fisher_targets(y):
    return (y - y.mean()) / y.var()


@wrong("cut-to-whole-numbers")
def fisher_targets(y):
    """Stores the targets in an integer array."""
    r = np.zeros_like(y)
    r[y == 1] = len(y) / np.sum(y == 1)
    r[y == 0] = -len(y) / np.sum(y == 0)
    return r


@wrong("fractions-upside-down")
def fisher_targets(y):
    """Turns the fractions upside down."""
    return np.where(y == 1, np.mean(y), -np.mean(1 - y))


@wrong("two-values-only")
def fisher_targets(y):
    """Returns just the two values."""
    return np.array([-len(y) / np.sum(y == 0), len(y) / np.sum(y == 1)])


@right
def between_scatter(X, y):
    return center(X).T @ center(X) - within_scatter(X, y)


@right
def between_scatter(X, y):
    M = pd.DataFrame(X).groupby(y).transform("mean") - X.mean(axis=0)
    return M.T @ M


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


@wrong("two-class-shortcut")
def between_scatter(X, y):
    """Uses the two-class formula."""
    d = X[y == 1].mean(axis=0) - X[y == 0].mean(axis=0)
    return np.sum(y == 0) * np.sum(y == 1) / len(y) * np.outer(d, d)


@right
def agreement_after_update(z, t, length):
    return t * (z + t * length * length)


@right
def agreement_after_update(z, t, length):
    return length**2 - abs(z)


@wrong("score-only")
def agreement_after_update(z, t, length):
    """Returns the new score."""
    return z + t * length**2


@wrong("label-once")
def agreement_after_update(z, t, length):
    """Forgets the t in the update."""
    return t * (z + length**2)


@wrong("length-not-squared")
def agreement_after_update(z, t, length):
    """Takes x times x to be the length."""
    return t * z + length


@right
def perceptron_epoch(w, X, t):
    w = list(w)
    for n in range(len(X)):
        if np.sign(np.dot(w, X[n])) != t[n]:
            w = [a + t[n] * b for a, b in zip(w, X[n], strict=True)]
    return w


@right
def perceptron_epoch(w, X, t):
    for row in X * t[:, None]:
        w = w + (row @ w <= 0) * row
    return w


@wrong("zero-is-positive")
def perceptron_epoch(w, X, t):
    """Judges by the prediction, so a zero score is right for class +1."""
    for x, label in zip(X, t, strict=True):
        if (1 if x @ w >= 0 else -1) != label:
            w = w + label * x
    return w


@wrong("all-at-once")
def perceptron_epoch(w, X, t):
    """Judges every row by the old weights."""
    new = w.astype(float)
    for x, label in zip(X, t, strict=True):
        if label * (x @ w) <= 0:
            new += label * x
    return new


@wrong("stops-at-first-mistake")
def perceptron_epoch(w, X, t):
    """Returns at the first mistake."""
    for x, label in zip(X, t, strict=True):
        if label * (x @ w) <= 0:
            return w + label * x
    return w


@right
def mistake_bound(w, X, t):
    return max(x @ x for x in X) * (w @ w) / min(abs(X @ w)) ** 2


@right
def mistake_bound(w, X, t):
    unit = np.matrix(w).T / scipy.linalg.norm(w)
    margin = np.multiply(X @ unit, t[:, None]).min()
    return (np.sqrt(np.einsum("nd,nd->n", X, X)).max() / margin) ** 2


@wrong("weights-not-scaled")
def mistake_bound(w, X, t):
    """Does not scale the weights."""
    return np.linalg.norm(X, axis=1).max() ** 2 / np.min(t * (X @ w)) ** 2


@wrong("whole-matrix-length")
def mistake_bound(w, X, t):
    """Takes the norm of the whole matrix."""
    return np.max(np.linalg.norm(X)) ** 2 / np.min(t * (X @ w) / np.linalg.norm(w)) ** 2


@wrong("labels-left-out")
def mistake_bound(w, X, t):
    """Leaves the labels out of the margin."""
    return np.linalg.norm(X, axis=1).max() ** 2 / np.min(X @ w / np.linalg.norm(w)) ** 2
