import itertools

import numpy as np
import pandas as pd
import scipy.optimize
import sympy as sp

from mlutils.formulas.arrays import add_ones
from mlutils.formulas.cross_entropy import cost, gradient, stable_cost
from mlutils.formulas.logistic import sigmoid
from mlutils.formulas.scaling import standardize

from . import right, wrong


@right
def polynomial_features(X, degree):
    return np.array(
        [
            [
                np.prod(factors)
                for d in range(1, degree + 1)
                for factors in itertools.combinations_with_replacement(row, d)
            ]
            for row in X
        ]
    )


@right
def polynomial_features(X, degree):
    table = pd.DataFrame()
    for d in range(1, degree + 1):
        for i in range(d, -1, -1):
            table[f"F{i}_{d - i}"] = X[:, 0] ** i * X[:, 1] ** (d - i)
    return table.values


@wrong("features-exchanged")
def polynomial_features(X, degree):
    """Within each degree the power of x1 rises, so the order is reversed."""
    a, b = X.T
    return np.column_stack(
        [a**i * b ** (d - i) for d in range(1, degree + 1) for i in range(d + 1)]
    )


@wrong("last-of-each-degree-missing")
def polynomial_features(X, degree):
    """The inner loop stops early, leaving out the pure powers of x2."""
    a, b = X.T
    return np.column_stack([a ** (d - k) * b**k for d in range(1, degree + 1) for k in range(d)])


@wrong("rows-for-columns")
def polynomial_features(X, degree):
    """Takes the first two rows of X, not its columns."""
    a, b = X[0], X[1]
    return np.column_stack(
        [a ** (d - k) * b**k for d in range(1, degree + 1) for k in range(d + 1)]
    )


@right
def regularized_cost(w, X, y, lam):
    margins = (2 * y - 1) * (X @ w)
    return (np.logaddexp(0, -margins).sum() + lam / 2 * np.linalg.norm(w[1:]) ** 2) / len(y)


@right
def regularized_cost(theta, X, y, reg):
    total = stable_cost(theta, X, y)
    for j in range(1, len(theta)):
        total += reg * theta[j] ** 2 / 2 / len(X)
    return total


@right
def regularized_cost(w, X, y, lam):
    """The plain formula is right at moderate scores, which is all that the exercise states."""
    return cost(w, X, y) + lam / (2 * len(y)) * np.sum(w[1:] ** 2)


@wrong("loss-averaged-twice")
def regularized_cost(w, X, y, lam):
    """Divides the mean loss by N again."""
    return (stable_cost(w, X, y) + lam / 2 * np.sum(w[1:] ** 2)) / len(y)


@wrong("length-not-squared")
def regularized_cost(w, X, y, lam):
    """Uses the length of the weights, not its square."""
    return stable_cost(w, X, y) + lam / (2 * len(y)) * np.linalg.norm(w[1:])


@right
def squared_length_bound(lam, N):
    return N * sp.log(4) / lam


@right
def squared_length_bound(lam, N):
    s = sp.Symbol("s")
    return sp.solve(sp.Eq(lam / (2 * N) * s, -sp.log(0.5)), s)[0]


@wrong("minus-lost")
def squared_length_bound(lam, N):
    """Drops the minus sign of the log loss."""
    return 2 * N * sp.log(0.5) / lam


@wrong("probability-for-cost")
def squared_length_bound(lam, N):
    """Takes the cost at zero to be 0.5, the probability."""
    return 0.5 * 2 * N / lam


@wrong("factor-not-inverted")
def squared_length_bound(lam, N):
    """Multiplies by lam / 2N instead of dividing."""
    return sp.log(2) * lam / (2 * N)


@right
def regularized_gradient(w, X, y, lam):
    errors = sigmoid(X @ w) - y
    return [(errors @ X[:, j] + (lam * w[j] if j else 0)) / len(y) for j in range(len(w))]


@right
def regularized_gradient(w, X, y, lam):
    E = np.diag([0] + [1] * (len(w) - 1))
    return gradient(w, X, y) + lam / X.shape[0] * E.dot(w)


@wrong("bias-slope-zeroed")
def regularized_gradient(w, X, y, lam):
    """Zeroes the whole slope of the bias."""
    g = gradient(w, X, y) + lam / len(y) * w
    g[0] = 0
    return g


@wrong("weights-summed")
def regularized_gradient(w, X, y, lam):
    """Adds the sum of the weights to each slope."""
    g = gradient(w, X, y)
    g[1:] += lam / len(y) * np.sum(w[1:])
    return g


@wrong("changes-arguments")
def regularized_gradient(w, X, y, lam):
    """Takes w[:] for a copy, and zeroes the caller's bias."""
    g = gradient(w, X, y)
    v = w[:]
    v[0] = 0
    return g + lam / len(y) * v


@right
def fit_regularized(X, y, lam):
    def both(w):
        return regularized_cost(w, X, y, lam), np.array(regularized_gradient(w, X, y, lam))

    return scipy.optimize.minimize(both, [0] * X.shape[1], jac=True, method="BFGS")["x"]


@right
def fit_regularized(X, y, lam):
    return scipy.optimize.fmin_l_bfgs_b(
        regularized_cost, np.zeros(len(X[0])), args=(X, y, lam), approx_grad=True
    )[0]


@wrong("stopped-short")
def fit_regularized(X, y, lam):
    """Gives the optimizer the gradient without the penalty."""
    return scipy.optimize.minimize(
        lambda w: regularized_cost(w, X, y, lam),
        np.zeros(X.shape[1]),
        jac=lambda w: gradient(w, X, y),
        method="L-BFGS-B",
        tol=1e-12,
    ).x


@wrong("no-gradient-supplied")
def fit_regularized(X, y, lam):
    """Says jac=True, as in week 3, though the cost returns no gradient."""
    return scipy.optimize.minimize(
        regularized_cost, np.zeros(X.shape[1]), args=(X, y, lam), jac=True, method="L-BFGS-B"
    ).x


@wrong("gradient-called")
def fit_regularized(X, y, lam):
    """Calls the gradient, and passes its value as jac."""
    w = np.zeros(X.shape[1])
    return scipy.optimize.minimize(
        regularized_cost, w, args=(X, y, lam), jac=regularized_gradient(w, X, y, lam), method="BFGS"
    ).x


@right
def assign_folds(N, n_folds, rng):
    folds = np.empty(N, dtype=int)
    for number, rows in enumerate(np.array_split(rng.permutation(N), n_folds)):
        folds[rows] = number
    return folds


@right
def assign_folds(N, k, generator):
    cards = list(itertools.islice(itertools.cycle(range(k)), N))
    generator.shuffle(cards)
    return cards


@wrong("uneven-folds")
def assign_folds(N, n_folds, rng):
    """Draws each fold number independently, so the sizes are uneven."""
    return rng.integers(n_folds, size=N)


@wrong("not-shuffled")
def assign_folds(N, n_folds, rng):
    """Throws away the shuffled copy."""
    folds = np.arange(N) % n_folds
    rng.permutation(folds)
    return folds


@wrong("extra-fold")
def assign_folds(N, n_folds, rng):
    """Divides by the fold size, so the remainder forms an extra fold."""
    return rng.permutation(N) // (N // n_folds)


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


@wrong("validation-not-scaled")
def split_fold(X, y, folds, fold):
    """Overwrites X_train, then scales the validation rows by the already scaled rows."""
    held = folds == fold
    X_train, X_val = X[~held], X[held]
    X_train = standardize(X_train, X_train)
    X_val = standardize(X_val, X_train)
    return add_ones(X_train), add_ones(X_val), y[~held], y[held]


@wrong("ones-scaled")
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


@wrong("last-fold-skipped")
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
