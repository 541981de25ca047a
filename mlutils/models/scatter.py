"""Class means and scatter matrices, for Fisher's discriminant and for Gaussian classes."""

from functools import cached_property

import numpy as np

from mlutils.models import columns
from mlutils.models.inputs import Array, name_column, non_negative


class Scatter:
    """A scatter matrix S is kept as a root R with R'R = S, which loses half as many digits."""

    def __init__(
        self, X: Array, y: Array, row_weights: Array | None, names: list | None, smoothing: float
    ) -> None:
        smoothing = non_negative(smoothing, "smoothing")
        self.names, self.origin = names, columns.choose_origin(X)
        self.counts = np.bincount(y, row_weights)
        self.N = self.counts.sum()
        self.means = np.empty((len(self.counts), X.shape[1]))  # of X - origin
        self.of_class = []
        for k in range(len(self.counts)):
            counted = None if row_weights is None else row_weights[y == k]
            design = columns.design_triangle(X.compress(y == k, axis=0), self.origin, counted)
            self.means[k], R = columns.split_mean(design)
            if smoothing:
                R = np.vstack([R, np.sqrt(smoothing * self.counts[k]) * np.eye(X.shape[1])])
            self.of_class.append(R)
        self.mean = self.counts @ self.means / self.N
        self.within = np.vstack(self.of_class)  # (4.40)
        self.between = np.sqrt(self.counts)[:, None] * (self.means - self.mean)  # (4.46)
        self._total = np.vstack([self.within, self.between])  # (4.45)
        self._noise = columns.rounding_noise(self._total, self.origin, self.N)

    @cached_property
    def shared_whitening(self) -> Array:
        return self.whitening(self.within, "each class")

    def whitening(self, R: Array, where: str) -> Array:
        """B (D, rank) such that B B' inverts R'R in the directions in which X varies at all."""
        rank = columns.rank(R, self._noise)
        if rank == R.shape[1]:
            square = columns.triangle([R]) if np.tril(R, -1).any() else R[:rank]
            return columns.invert_triangle(square)
        if rank >= self._directions.shape[1]:
            return columns.whitening(R, self._directions)
        flat = (columns.lengths(R) <= self._noise) & self._directions.any(axis=1)
        what = name_column(int(flat.argmax()), self.names) if flat.any() else "a mix of columns"
        raise ValueError(
            f"The covariance is singular: {what} is constant within {where}, but not overall. "
            "Use fewer columns or more rows, or smoothing > 0, which is added to each variance."
        )

    @cached_property
    def _directions(self) -> Array:
        return columns.independent_directions(self._total, self._noise)
