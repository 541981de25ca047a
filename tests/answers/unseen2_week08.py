import math

import numpy as np
import pandas as pd
import scipy.linalg
import sympy as sp

from mlutils.formulas.arrays import add_ones, center
from mlutils.formulas.discriminants import least_squares_weights

from . import right, wrong


@right
def fisher_criterion(shadows, labels):
    groups = pd.Series(shadows).groupby(np.asarray(labels).astype(int))
    return groups.mean().diff().iloc[-1] ** 2 / (groups.var(ddof=0) * groups.size()).sum()


@right
def fisher_criterion(z, y):
    r2 = np.corrcoef(z, y)[0, 1] ** 2
    ones = np.count_nonzero(y)
    return r2 / (1 - r2) * len(y) / (ones * (len(y) - ones))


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


@wrong("one-mean-for-both")
def fisher_criterion(z, y):
    """Reuses the mean of class 0 in the scatter of class 1."""
    a, b = z[y == 0], z[y == 1]
    return (b.mean() - a.mean()) ** 2 / (sum((a - a.mean()) ** 2) + sum((b - a.mean()) ** 2))


@right
def within_scatter(data, labels):
    frame = pd.DataFrame(data)
    deviations = frame - frame.groupby(np.asarray(labels)).transform("mean")
    return deviations.T.dot(deviations).to_numpy()


@right
def within_scatter(X, y):
    S = 0
    for k in set(y.tolist()):
        rows = X[y == k]
        differences = rows[:, None] - rows[None]
        S = S + np.einsum("abi,abj->ij", differences, differences) / (2 * len(rows))
    return S


@wrong("inner-product-everywhere")
def within_scatter(X, y):
    """Multiplies 1-D deviations with @, so an inner product is added to every entry."""
    S = np.zeros((X.shape[1], X.shape[1]))
    for k in np.unique(y):
        for row in center(X[y == k]):
            S += row @ row.T
    return S


@wrong("last-class-missing")
def within_scatter(X, y):
    """Loops over range(y.max()), which leaves out the last class."""
    return sum(center(X[y == k]).T @ center(X[y == k]) for k in range(y.max()))


@wrong("overall-mean")
def within_scatter(X, y):
    """Centers the whole data set before selecting each class."""
    return sum(center(X)[y == k].T @ center(X)[y == k] for k in np.unique(y))


@right
def criterion_slope(gap, scatter, d_j, u_j):
    h = sp.Dummy("h")
    return sp.diff((gap + h * d_j) ** 2 / (scatter + 2 * h * u_j), h).subs(h, 0)


@right
def criterion_slope(g, s, d, u):
    ratio = g / s
    return 2 * ratio * d - 2 * u * ratio * ratio


@wrong("gap-slope-missing")
def criterion_slope(gap, scatter, d_j, u_j):
    """Forgets the chain rule's factor d_j in the slope of the squared gap."""
    return (2 * gap * scatter - 2 * gap**2 * u_j) / scatter**2


@wrong("slopes-divided")
def criterion_slope(gap, scatter, d_j, u_j):
    """Divides the slope of the top by the slope of the bottom."""
    return 2 * gap * d_j / (2 * u_j)


@wrong("wrong-term")
def criterion_slope(gap, scatter, d_j, u_j):
    """Divides only the second term by the squared scatter."""
    return 2 * gap * d_j * scatter - gap**2 * 2 * u_j / scatter**2


@right
def fisher_direction(X, y):
    return least_squares_weights(add_ones(X), np.where(y == 1, 1.0, -1.0))[1:]


@right
def fisher_direction(data, labels):
    d = data[labels == 1].mean(axis=0) - data[labels == 0].mean(axis=0)
    v = scipy.linalg.eigh(np.outer(d, d), within_scatter(data, labels))[1][:, -1]
    return list(v if v @ d > 0 else -v)


@wrong("diagonal-only")
def fisher_direction(X, y):
    """Uses only the diagonal of the scatter matrix."""
    return (X[y == 1].mean(axis=0) - X[y == 0].mean(axis=0)) / np.diag(within_scatter(X, y))


@wrong("reciprocal-for-inverse")
def fisher_direction(X, y):
    """Takes the reciprocal of each entry for the matrix inverse."""
    return within_scatter(X, y) ** -1.0 @ (X[y == 1].mean(axis=0) - X[y == 0].mean(axis=0))


@wrong("absolute-value")
def fisher_direction(X, y):
    """Takes absolute values to make the direction point toward class 1."""
    d = X[y == 1].mean(axis=0) - X[y == 0].mean(axis=0)
    return np.abs(np.linalg.solve(within_scatter(X, y), d))


@right
def fisher_targets(labels):
    share = np.mean(labels)
    return (labels - share) / (share * (1 - share))


@right
def fisher_targets(y):
    labels = pd.Series(y).astype(int)
    return ((2 * labels - 1) / labels.map(labels.value_counts(normalize=True))).to_numpy()


@wrong("cut-to-whole-numbers")
def fisher_targets(y):
    """Fills a copy of the integer labels, which truncates the targets."""
    r = y.copy()
    r[y == 1] = len(y) / np.sum(y == 1)
    r[y == 0] = -len(y) / np.sum(y == 0)
    return r


@wrong("plus-minus-one")
def fisher_targets(y):
    """Counts each class with len of its mask, which is always N."""
    return np.where(y == 1, len(y) / len(y == 1), -len(y) / len(y == 0))


@wrong("ratio-of-class-sizes")
def fisher_targets(y):
    """Uses the ratio of the two class sizes, rather than N over the class size."""
    N0, N1 = np.bincount(y)
    return np.where(y == 1, N0 / N1, -N1 / N0)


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


@wrong("sizes-squared")
def between_scatter(X, y):
    """Weights the deviations by N_k before the product, so the sizes are squared."""
    M = np.array([np.sum(y == k) * (X[y == k].mean(0) - X.mean(0)) for k in np.unique(y)])
    return M.T @ M


@wrong("mean-of-all-entries")
def between_scatter(X, y):
    """Takes the overall mean without an axis, as one number."""
    gaps = [(np.sum(y == k), X[y == k].mean(axis=0) - X.mean()) for k in np.unique(y)]
    return sum(n * np.outer(d, d) for n, d in gaps)


@wrong("last-class-only")
def between_scatter(X, y):
    """Assigns rather than adds in the loop, keeping only the last class."""
    for k in np.unique(y):
        d = X[y == k].mean(axis=0) - X.mean(axis=0)
        S = np.sum(y == k) * np.outer(d, d)
    return S


@right
def agreement_after_update(score, label, norm):
    new_score = score + label * norm * norm
    return label * new_score


@right
def agreement_after_update(z, t, length):
    return (z + t * length**2) / t


@wrong("old-score-without-label")
def agreement_after_update(z, t, length):
    """Treats z as if it were already the agreement."""
    return z + length**2


@wrong("label-once")
def agreement_after_update(z, t, length):
    """Takes t squared to be t."""
    return t * z + t * length**2


@wrong("update-subtracted")
def agreement_after_update(z, t, length):
    """Steps along the gradient, so the squared length is subtracted."""
    return t * (z - t * length**2)


@right
def perceptron_epoch(weights, rows, labels):
    current = [float(value) for value in weights]
    for row, label in zip(rows, labels, strict=True):
        if np.sign(np.dot(current, row)) != label:
            current = [a + label * b for a, b in zip(current, row, strict=True)]
    return np.array(current)


@right
def perceptron_epoch(w, X, t):
    signed, w = X * t[:, None], np.array(w, dtype=float)
    while True:
        mistakes = np.flatnonzero(signed @ w <= 0)
        if not mistakes.size:
            return w
        w = w + signed[mistakes[0]]
        signed = signed[mistakes[0] + 1 :]


@wrong("all-at-once")
def perceptron_epoch(w, X, t):
    """Tests each row with the starting weights, not the updated ones."""
    new = np.array(w, dtype=float)
    for x, label in zip(X, t, strict=True):
        if label * (w @ x) <= 0:
            new += label * x
    return new


@wrong("step-doubled")
def perceptron_epoch(w, X, t):
    """Updates by label minus prediction, which doubles the step and spares a +1 at score 0."""
    for x, label in zip(X, t, strict=True):
        w = w + (label - (1 if w @ x >= 0 else -1)) * x
    return w


@wrong("changes-arguments")
def perceptron_epoch(w, X, t):
    """Copies with w[:], which is a view, so the caller's weights change."""
    new = w[:]
    for x, label in zip(X, t, strict=True):
        if label * (new @ x) <= 0:
            new += label * x
    return new


@right
def mistake_bound(w, X, t):
    return np.diag(X @ X.T).max() * np.dot(w, w) / np.abs(X @ w).min() ** 2


@right
def mistake_bound(star, rows, labels):
    radius, margin = 0.0, math.inf
    for row, label in zip(rows, labels, strict=True):
        radius = max(radius, math.hypot(*row))
        margin = min(margin, label * np.dot(star, row) / math.hypot(*star))
    print(radius, margin)
    return (radius / margin) ** 2


@wrong("whole-matrix-length")
def mistake_bound(w, X, t):
    """Takes the norm of the whole matrix for the radius."""
    return (np.max(np.linalg.norm(X)) * np.linalg.norm(w) / np.min(t * (X @ w))) ** 2


@wrong("ratio-for-each-row")
def mistake_bound(w, X, t):
    """Takes the largest ratio example by example, rather than the two separate extremes."""
    return np.max(np.sum(X**2, axis=1) * (w @ w) / (t * (X @ w)) ** 2)


@wrong("labels-left-out")
def mistake_bound(w, X, t):
    """Leaves the labels out of the margin, so it is the most negative score."""
    return np.max(np.sum(X**2, axis=1)) * (w @ w) / np.min(X @ w) ** 2
