import numpy as np
import pandas as pd

from mlutils.formulas.cross_entropy import cost, stable_cost
from mlutils.formulas.regularized import regularized_cost
from mlutils.formulas.validation import split_fold

from .. import right, wrong


@right
def cross_validate(fit, X, y, folds):
    total, n_folds = np.zeros(1), max(folds) + 1
    for fold in range(n_folds):
        X_train, X_val, y_train, y_val = split_fold(X, y, folds, fold)
        total += stable_cost(fit(X_train, y_train), X_val, y_val)
    return total / n_folds


@right
def cross_validate(fit, X, y, folds):
    parts = [split_fold(X, y, folds, fold) for fold in set(folds)]
    return sum(cost(fit(A, a), B, b) for A, B, a, b in parts) / len(parts)


@right
def cross_validate(fit, X, y, folds):
    losses = {}
    for k in set(folds):
        A, B, a, b = split_fold(X, y, folds, k)
        losses[k] = regularized_cost(fit(A, a), B, b, 0)
    return pd.Series(losses).mean()


@right
def cross_validate(trainer, X, y, folds):
    z = np.zeros(len(y))
    for k in range(max(folds), -1, -1):
        parts = split_fold(X, y, folds, k)
        z[folds == k] = parts[1] @ trainer(parts[0], parts[2])
    return pd.Series(np.logaddexp(0, z) - y * z).groupby(folds).mean().mean()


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


@wrong("fold-skipped")
def cross_validate(fit, X, y, folds):
    """Loops over range(folds.max()), which misses the last fold."""
    losses = []
    for k in range(folds.max()):
        A, B, a, b = split_fold(X, y, folds, k)
        losses.append(stable_cost(fit(A, a), B, b))
    return np.mean(losses)


@wrong("weighted-by-size")
def cross_validate(fit, X, y, folds):
    """Loops over the entries of folds, so large folds count more."""
    losses = []
    for k in folds:
        A, B, a, b = split_fold(X, y, folds, k)
        losses.append(stable_cost(fit(A, a), B, b))
    return np.mean(losses)


@wrong("return-in-loop")
def cross_validate(fit, X, y, folds):
    """The return is indented inside the loop, so only the first fold counts."""
    losses = []
    for k in np.unique(folds):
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


@wrong("fitted-once")
def cross_validate(fit, X, y, folds):
    """Fits only in the first round, and reuses those weights for every fold."""
    w, losses = None, []
    for k in np.unique(folds):
        A, B, a, b = split_fold(X, y, folds, k)
        if w is None:
            w = fit(A, a)
        losses.append(stable_cost(w, B, b))
    return np.mean(losses)
