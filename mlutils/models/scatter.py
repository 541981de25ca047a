"""Class means and scatter matrices, for Fisher's discriminant and for Gaussian classes."""

from functools import cached_property

import numpy as np

from mlutils.models import columns
from mlutils.models.inputs import Array, name_column


class Scatter:
    """A scatter matrix S is kept as a root R with R'R = S, which loses half as many digits."""

    def __init__(self, X: Array, y: Array, names: list | None) -> None:
        self.names, self.origin, self.counts = names, columns.typical_row(X), np.bincount(y)
        self.means = np.empty((len(self.counts), X.shape[1]))  # of X - origin
        self.of_class = []
        for k in range(len(self.counts)):
            rows = X.compress(y == k, axis=0)
            self.means[k], R = columns.split_mean(columns.design_triangle(rows, self.origin))
            self.of_class.append(R)
        self.mean = self.counts @ self.means / len(X)
        self.within = np.vstack(self.of_class)  # (4.40)
        self.between = np.sqrt(self.counts)[:, None] * (self.means - self.mean)  # (4.46)
        self._total = np.vstack([self.within, self.between])  # (4.45)
        self._noise = columns.rounding_noise(self._total, self.origin, len(X))

    @cached_property
    def shared_whitening(self) -> Array:
        return self.whitening(self.within, "each class")

    def whitening(self, R: Array, where: str) -> Array:
        """B (D, rank) such that B B' inverts R'R in the directions in which X varies at all."""
        rank = columns.rank(R, self._noise)
        if rank == R.shape[1]:
            return np.linalg.inv(R if len(R) == rank else columns.triangle([R]))
        if rank >= self._directions.shape[1]:
            return columns.whitening(R, self._directions)
        flat = (columns.lengths(R) <= self._noise) & self._directions.any(axis=1)
        what = name_column(int(flat.argmax()), self.names) if flat.any() else "a mix of columns"
        raise ValueError(
            f"The covariance is singular: {what} is constant within {where}, but not overall. "
            "Use fewer columns or more rows, or a model with a penalty, such as "
            "SoftmaxRegression(lam=1)."
        )

    @cached_property
    def _directions(self) -> Array:
        return columns.independent_directions(self._total, self._noise)
