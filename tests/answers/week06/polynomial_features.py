import itertools
from itertools import combinations_with_replacement

import numpy as np
import pandas as pd

from .. import right, wrong


@right
def polynomial_features(X, degree):
    return [[a ** (t - k) * b**k for t in range(1, degree + 1) for k in range(t + 1)] for a, b in X]


@right
def polynomial_features(X, degree):
    factors = [c for t in range(degree) for c in combinations_with_replacement((0, 1), t + 1)]
    return np.array([X[:, c].prod(axis=1) for c in factors]).T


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


@wrong("columns-out-of-order")
def polynomial_features(X, degree):
    powers = [(i, j) for i in range(degree + 1) for j in range(degree + 1 - i) if i + j]
    return np.column_stack([X[:, 0] ** i * X[:, 1] ** j for i, j in powers])


@wrong("features-exchanged")
def polynomial_features(X, degree):
    """Within each degree the power of x1 rises, so the order is reversed."""
    a, b = X.T
    return np.column_stack(
        [a**i * b ** (d - i) for d in range(1, degree + 1) for i in range(d + 1)]
    )


@wrong("pure-powers-missing")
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


@wrong("wrong-shape")
def polynomial_features(X, degree):
    """Lets each power go up to the degree, rather than their total."""
    powers = [(t - k, k) for t in range(1, 2 * degree + 1) for k in range(t + 1)]
    return np.column_stack([X[:, 0] ** i * X[:, 1] ** k for i, k in powers if max(i, k) <= degree])


@wrong("pure-powers-missing")
def polynomial_features(X, degree):
    """The inner loop stops one short, so the pure powers of x2 are missing."""
    columns = [X[:, 0] ** (t - k) * X[:, 1] ** k for t in range(1, degree + 1) for k in range(t)]
    return np.column_stack(columns)


@wrong("missing-column")
def polynomial_features(X, degree):
    """Joins the 1-D columns with hstack and reshapes, which scrambles the rows."""
    a, b = X.T
    columns = [a ** (t - k) * b**k for t in range(1, degree + 1) for k in range(t + 1)]
    return np.hstack(columns).reshape(len(X), -1)
