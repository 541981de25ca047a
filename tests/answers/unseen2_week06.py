import itertools
import math

import numpy as np
import pandas as pd
import scipy.optimize
import scipy.special
import sympy as sp

from mlutils.formulas.arrays import add_ones
from mlutils.formulas.cross_entropy import gradient, stable_cost
from mlutils.formulas.logistic import sigmoid
from mlutils.formulas.scaling import standardize

from . import right, wrong


@right
def polynomial_features(X, degree):
    frame = pd.DataFrame(X, columns=["a", "b"])
    out = {}
    for total in range(1, degree + 1):
        for names in itertools.combinations_with_replacement("ab", total):
            out["".join(names)] = frame[list(names)].prod(axis=1)
    return pd.DataFrame(out).to_numpy()


@right
def polynomial_features(points, limit):
    rows = []
    for a, b in points:
        level, row = [1.0], []
        for _ in range(limit):
            level = [a * term for term in level] + [b * level[-1]]
            row += level
        rows.append(row)
    return np.array(rows)


@wrong("wrong-shape")
def polynomial_features(X, degree):
    """Lets each power go up to the degree, rather than their total."""
    powers = [(t - k, k) for t in range(1, 2 * degree + 1) for k in range(t + 1)]
    return np.column_stack([X[:, 0] ** i * X[:, 1] ** k for i, k in powers if max(i, k) <= degree])


@wrong("last-of-each-degree-missing")
def polynomial_features(X, degree):
    """The inner loop stops one short, so the pure powers of x2 are missing."""
    columns = [X[:, 0] ** (t - k) * X[:, 1] ** k for t in range(1, degree + 1) for k in range(t)]
    return np.column_stack(columns)


@wrong("function-slip")
def polynomial_features(X, degree):
    """Joins the 1-D columns with hstack and reshapes, which scrambles the rows."""
    a, b = X.T
    columns = [a ** (t - k) * b**k for t in range(1, degree + 1) for k in range(t + 1)]
    return np.hstack(columns).reshape(len(X), -1)


@right
def regularized_cost(theta, A, labels, strength):
    total = 0.0
    for row, label in zip(A, labels, strict=True):
        z = float(np.dot(row, theta))
        total -= scipy.special.log_expit(z if label == 1 else -z)
    total += strength * math.fsum(t * t for t in theta[1:]) / 2
    return total / len(labels)


@right
def regularized_cost(w, X, y, lam):
    L = np.eye(len(w))
    L[0, 0] = 0
    column = np.reshape(w, (-1, 1))
    penalty = (column.T @ L @ column).item() * lam / (2 * X.shape[0])
    print("penalty", penalty)
    return stable_cost(w, X, y) + penalty


@wrong("square-of-sum")
def regularized_cost(w, X, y, lam):
    """Squares the sum of the weights, rather than summing their squares."""
    return stable_cost(w, X, y) + lam / (2 * len(y)) * np.sum(w[1:]) ** 2


@wrong("loss-averaged-twice")
def regularized_cost(w, X, y, lam):
    """Divides the loss, which is already a mean, by N once more."""
    return (stable_cost(w, X, y) + lam / 2 * np.sum(w[1:] ** 2)) / len(y)


@wrong("bias-erased")
def regularized_cost(w, X, y, lam):
    """Drops the bias from the loss as well as from the penalty."""
    v = w[1:]
    return stable_cost(v, X[:, 1:], y) + lam / (2 * len(y)) * (v @ v)


@right
def squared_length_bound(lam, N):
    S = sp.Dummy("S")
    return sp.solve(sp.Eq(lam * S / (2 * N), -sp.log(sp.Rational(1, 2))), S)[0]


@right
def squared_length_bound(strength, n):
    return -sp.log(0.5) / (strength / 2 / n)


@wrong("summed-loss")
def squared_length_bound(lam, N):
    """Takes the cost at zero to be the summed loss, N ln 2."""
    return 2 * N * N * sp.log(2) / lam


@wrong("probability-for-cost")
def squared_length_bound(lam, N):
    """Takes the cost at zero to be the probability, one half."""
    return 2 * N * 0.5 / lam


@wrong("minus-lost")
def squared_length_bound(lam, N):
    """Loses the minus sign of the log loss."""
    return 2 * N * sp.log(sp.Rational(1, 2)) / lam


@right
def regularized_gradient(w, X, y, lam):
    slopes = []
    errors = scipy.special.expit(X @ w) - y
    for j in range(len(w)):
        total = sum(e * x for e, x in zip(errors, X[:, j], strict=True))
        slopes.append((total + (lam * w[j] if j else 0)) / len(y))
    return slopes


@right
def regularized_gradient(theta, A, t, reg):
    mask = np.arange(len(theta)) > 0
    return (np.einsum("nj,n->j", A, sigmoid(A @ theta) - t) + reg * mask * theta) / len(A)


@wrong("weights-summed")
def regularized_gradient(w, X, y, lam):
    """Adds the sum of the weights to every slope, rather than each slope's own weight."""
    g = gradient(w, X, y)
    g[1:] += lam / len(y) * np.sum(w[1:])
    return g


@wrong("slopes-shifted")
def regularized_gradient(w, X, y, lam):
    """Puts the zero for the bias at the end, so each penalty lands on the previous weight."""
    return gradient(w, X, y) + lam / len(y) * np.append(w[1:], 0)


@wrong("no-sigmoid")
def regularized_gradient(w, X, y, lam):
    """Copies the ridge gradient, with the score in place of the probability."""
    return (X.T @ (X @ w - y) + lam * np.r_[0, w[1:]]) / len(y)


@right
def fit_regularized(X, y, lam):
    def both(v):
        return regularized_cost(v, X, y, lam), np.array(regularized_gradient(v, X, y, lam))

    start = [0.0] * X.shape[1]
    result = scipy.optimize.minimize(both, start, jac=True, method="BFGS", options={"gtol": 1e-9})
    print(result.message)
    return result["x"]


@right
def fit_regularized(A, labels, strength):
    w = np.zeros(A.shape[1])
    ridge = strength * np.diag(np.r_[0, np.ones(len(w) - 1)])
    for _ in range(200):
        p = scipy.special.expit(A @ w)
        g = A.T @ (p - labels) + ridge @ w
        if np.abs(g).max() < 1e-8:
            break
        step = np.linalg.lstsq((A.T * (p * (1 - p))) @ A + ridge, g, rcond=None)[0]
        now, size = regularized_cost(w, A, labels, strength), 1.0
        while regularized_cost(w - size * step, A, labels, strength) > now + 1e-14:
            size /= 2
        w = w - size * step
    return w


@wrong("stopped-short")
def fit_regularized(X, y, lam):
    """Passes week 2's unpenalized gradient with the penalized cost."""
    return scipy.optimize.minimize(
        lambda v: regularized_cost(v, X, y, lam),
        np.zeros(X.shape[1]),
        jac=lambda v: gradient(v, X, y),
        method="L-BFGS-B",
        tol=1e-12,
    ).x


@wrong("penalty-too-weak")
def fit_regularized(X, y, lam):
    """Divides lam by N before passing it to functions that divide by N themselves."""
    start, args = np.zeros(X.shape[1]), (X, y, lam / len(y))
    return scipy.optimize.minimize(
        regularized_cost, start, args, "L-BFGS-B", regularized_gradient, tol=1e-12
    ).x


@wrong("zeros-returned")
def fit_regularized(X, y, lam):
    """Returns the result's final gradient, rather than its weights."""
    start, args = np.zeros(X.shape[1]), (X, y, lam)
    return scipy.optimize.minimize(
        regularized_cost, start, args, "L-BFGS-B", regularized_gradient, tol=1e-12
    ).jac


@right
def assign_folds(n, k, generator):
    ranks = np.argsort(generator.random(n))
    return ranks * k // n


@right
def assign_folds(N, n_folds, rng):
    left, folds = list(range(N)), [0] * N
    for fold in itertools.cycle(range(n_folds)):
        if not left:
            break
        folds[left.pop(rng.integers(len(left)))] = fold
    return np.array(folds)


@wrong("not-shuffled")
def assign_folds(N, n_folds, rng):
    """Discards the shuffled copy that permutation returns."""
    folds = np.arange(N) % n_folds
    rng.permutation(folds)
    return folds


@wrong("uneven-folds")
def assign_folds(N, n_folds, rng):
    """Puts all of the remainder in the last fold."""
    return rng.permutation(np.minimum(np.arange(N) // (N // n_folds), n_folds - 1))


@wrong("not-shuffled")
def assign_folds(N, n_folds, rng):
    """Shuffles only the fold names, so the examples are always grouped the same way."""
    return np.resize(rng.permutation(n_folds), N)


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


@wrong("one-mean-for-all-columns")
def split_fold(X, y, folds, fold):
    """Scales by one mean and one deviation for the whole matrix, with no axis."""
    out = folds == fold
    Z = add_ones((X - X[~out].mean()) / X[~out].std())
    return Z[~out], Z[out], y[~out], y[out]


@right
def cross_validate(learner, data, labels, groups):
    losses = {}
    for k in sorted(set(groups.tolist()), reverse=True):
        A, B, a, b = split_fold(data, labels, groups, k)
        z = B @ learner(A, a)
        losses[k] = np.mean(np.logaddexp(0, z) - b * z)
        print(k, losses[k])
    return pd.Series(losses).mean()


@right
def cross_validate(fit, X, y, folds):
    mean = 0.0
    for k in range(len(np.bincount(folds))):
        parts = split_fold(X, y, folds, k)
        mean += (stable_cost(fit(*parts[::2]), *parts[1::2]) - mean) / (k + 1)
    return mean


@wrong("weighted-by-size")
def cross_validate(fit, X, y, folds):
    """Loops over every example's fold number, so larger folds count more."""
    losses = []
    for k in folds:
        A, B, a, b = split_fold(X, y, folds, k)
        losses.append(stable_cost(fit(A, a), B, b))
    return np.mean(losses)


@wrong("divided-by-examples")
def cross_validate(fit, X, y, folds):
    """Divides the total by the number of examples, len(folds), not the number of folds."""
    total = 0
    for k in np.unique(folds):
        A, B, a, b = split_fold(X, y, folds, k)
        total += stable_cost(fit(A, a), B, b)
    return total / len(folds)


@wrong(None)
def cross_validate(fit, X, y, folds):
    """Fits only in the first round, and reuses those weights for every fold."""
    w, losses = None, []
    for k in np.unique(folds):
        A, B, a, b = split_fold(X, y, folds, k)
        if w is None:
            w = fit(A, a)
        losses.append(stable_cost(w, B, b))
    return np.mean(losses)
