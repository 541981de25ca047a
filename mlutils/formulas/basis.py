"""Fixed basis functions (week 10; PRML 4.3.1)."""

import numpy as np


def gaussian_basis(X, centers, width):
    """The bump around each of the centers (M, D), at each row of X (N, D): shape (N, M).

    Neither X nor the result has a column of ones.
    """
    squared_distances = np.sum((X[:, None] - centers) ** 2, axis=2)
    return np.exp(-squared_distances / (2 * width**2))
