"""Classes whose scatters are worth computing."""

import numpy as np

from ...formulas.fisher import within_scatter
from ..shared.draws import Array, Cases, Rng, numbers

SMALLEST = np.array([[0.0, 1], [2, 3], [3, 1], [4, 4], [5, 1]]), np.array([0, 0, 1, 1, 1])


def clusters(rng: Rng, sizes: tuple[int, ...], d: int) -> tuple[Array, Array]:
    """Shuffled classes of these sizes, with distinct means and a well-conditioned scatter."""
    y = rng.permutation(np.repeat(np.arange(len(sizes)), sizes))
    while True:
        X = (numbers(rng, len(y), d) + numbers(rng, len(sizes), d, high=3)[y]).round(1)
        spreads = np.linalg.eigvalsh(within_scatter(X, y))
        gaps = X[y == 1].mean(axis=0) - X[y == 0].mean(axis=0)
        if spreads[0] > max(0.5, spreads[-1] / 50) and abs(gaps).min() > 0.2:
            return X, y


def two_classes(rng: Rng) -> Cases:
    yield SMALLEST
    for sizes, d in (((5, 3), 2), ((4, 7), 3), ((9, 5), 4)):
        yield clusters(rng, sizes, d)


def several_classes(rng: Rng) -> Cases:
    yield SMALLEST
    for sizes, d in (((4, 2), 3), ((2, 4, 3), 2), ((3, 2, 5, 2), 3)):
        yield clusters(rng, sizes, d)
