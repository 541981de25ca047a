"""Random inputs that reveal mistakes, and are short enough to work through by hand."""

from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np

from ...formulas.arrays import add_ones

Array = np.ndarray
Rng = np.random.Generator
Cases = Iterable[tuple[Any, ...]]

#: (N, D), smallest first. N and D + 1 differ, so that a wrong axis or divisor shows.
SIZES = ((3, 1), (2, 2), (5, 2), (6, 3), (9, 1), (8, 4))


def numbers(rng: Rng, *shape: int, low: float = 0.3, high: float = 1.7) -> Array:
    """Numbers of one decimal and either sign, never 0 or ±1, at which many mistakes vanish."""
    tenths = [t for t in range(round(10 * low), round(10 * high) + 1) if t not in (0, 10)]
    return rng.choice(tenths, shape) * rng.choice([-1, 1], shape) / 10


def between(rng: Rng, low: float, high: float) -> float:
    """One number of two decimals."""
    return round(float(rng.uniform(low, high)), 2)


def design(rng: Rng, n: int, d: int) -> Array:
    """An (N, D+1) matrix whose first column is ones."""
    return add_ones(numbers(rng, n, d))


def labels(rng: Rng, n: int, n_classes: int = 2) -> Array:
    """Shuffled labels: every class that fits, and unequal class sizes where N allows."""
    while True:
        y = rng.permutation(np.r_[np.arange(n_classes), rng.integers(n_classes, size=n)][:n])
        if n <= n_classes or np.ptp(np.bincount(y)):
            return y


def by_class(X: Array, y: Array) -> list[Array]:
    """The rows of each class that occurs."""
    return [X[y == k] for k in np.unique(y)]


def problem(rng: Rng, n: int, d: int) -> tuple[Array, Array, Array]:
    """`w, X, y` with scores of moderate size, none of them near a tie."""
    while True:
        w, X = numbers(rng, d + 1), design(rng, n, d)
        scores = abs(X @ w)
        if scores.min() > 0.05 and scores.max() < 4:
            return w, X, labels(rng, n)


def problems(rng: Rng) -> Iterator[tuple[Array, Array, Array]]:
    """A `problem` of each size."""
    for n, d in SIZES:
        yield problem(rng, n, d)


def weights_and_rows(rng: Rng) -> Iterator[tuple[Array, Array]]:
    """`w, X` of each size."""
    for w, X, _ in problems(rng):
        yield w, X


def probabilities(rng: Rng, count: int = 6) -> list[float]:
    """Different probabilities of two decimals, away from 0, 0.5 and 1."""
    return (rng.choice(np.r_[8:43, 58:93], count, replace=False) / 100).tolist()


def scalars(rng: Rng, width: int, count: int = 6) -> Iterator[tuple[float, ...]]:
    """Tuples of `width` plain numbers, as for a derivation step."""
    for row in numbers(rng, count, width, high=3):
        yield tuple(row.tolist())
