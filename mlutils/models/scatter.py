"""Class means and scatter matrices, for Fisher's discriminant and for Gaussian classes."""

import numpy as np

from mlutils.models import columns
from mlutils.models.inputs import Array, name_column


class Scatter:
    """A scatter matrix S is kept as a root R with R'R = S, which loses half as many digits."""

    def __init__(self, X: Array, y: Array, names: list | None) -> None:
        self.names = names
        self.origin = columns.typical_row(X)
        self.counts = np.bincount(y)
        means, self.of_class = zip(
            *(columns.centered_triangle(X[y == k], self.origin) for k in range(len(self.counts))),
            strict=True,
        )
        self.means = np.array(means)  # of X - origin
        self.mean = self.counts @ self.means / len(X)
        self.within = np.vstack(self.of_class)  # (4.40)
        self.between = np.sqrt(self.counts)[:, None] * (self.means - self.mean)  # (4.46)
        self._total = columns.triangle([self.within, self.between])  # (4.45)
        self._noise = columns.rounding_noise(self._total, self.origin, len(X))
        self._directions = columns.independent_directions(self._total, self._noise)

    def whitening(self, R: Array, where: str) -> Array:
        """B (D, rank) such that B B' inverts R'R in the directions in which X varies at all."""
        if columns.row_space(R, self._noise).shape[1] >= self._directions.shape[1]:
            return columns.whitening(R, self._directions)
        flat = (columns.lengths(R) <= self._noise) & self._directions.any(axis=1)
        what = name_column(int(flat.argmax()), self.names) if flat.any() else "a mix of columns"
        raise ValueError(
            f"The covariance is singular: {what} is constant within {where}, but not overall. "
            "Use fewer columns or more rows, or a model with a penalty, such as "
            "SoftmaxRegression(lam=1)."
        )
