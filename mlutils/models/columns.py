"""Linear algebra that makes a fit indifferent to offsets, units and repeated columns.

None of this changes a model. It changes the coordinates in which the model is computed.
"""

from collections.abc import Iterable, Iterator
from functools import reduce

import numpy as np
import scipy

from mlutils.models.inputs import Array

EPS = np.finfo(float).eps


def blocks(n_rows: int, n_columns: int) -> Iterator[slice]:
    """Runs of rows that are small enough to stay in the processor's cache."""
    size = max(2**16 // max(n_columns, 1), 4 * n_columns)
    return (slice(start, start + size) for start in range(0, n_rows, size))


def typical_row(X: Array) -> Array:
    """A row near the median. Unlike the mean, it is not dragged away by an outlier."""
    rows = X[:: len(X) // 32 + 1]
    ranks = rows.argsort(axis=0).argsort(axis=0)
    return rows[np.abs(ranks - len(rows) // 2).max(axis=1).argmin()].copy()


def triangle(row_blocks: Iterable[Array]) -> Array:
    """R of the QR factorization of the stacked blocks: at most D rows, with R'R = X'X."""
    return np.asarray(np.linalg.qr(reduce(_stack, row_blocks), mode="r"))


def _stack(above: Array, block: Array) -> Array:
    return np.vstack([triangle([above]) if len(above) > above.shape[1] else above, block])


def lengths(A: Array) -> Array:
    """The length of each column, safe from overflow."""
    return np.hypot.reduce(A, axis=0, initial=0.0)


def rounding_noise(R: Array, origin: Array, n_rows: int) -> Array:
    """For each column of X - origin, given as its triangle R: the length that rounding explains."""
    noise = EPS * (np.abs(origin) * np.sqrt(n_rows) + 16 * np.sqrt(R.shape[1]) * lengths(R))
    return np.where(noise > 0, noise, 1.0)


def row_space(R: Array, noise: Array) -> Array:
    """Orthonormal directions (D, rank) in which R / noise varies by more than rounding."""
    _, spread, directions = np.linalg.svd(R / noise, full_matrices=False)
    return directions[spread > 1].T


def independent_directions(R: Array, noise: Array, lam: float = 0) -> Array:
    """A basis U (D, rank) for the weights that leaves out constant and repeated columns.

    Of all the weights with the same scores it spans the shortest. Without a penalty, length
    is measured on standardized columns, so that units do not matter. With one, U'U = I.
    """
    varies = lengths(R) > noise
    R, noise = R[:, varies], noise[varies]
    unit = np.ones(len(noise)) if lam else lengths(R)
    V = row_space(R, noise)
    if V.shape[0] == V.shape[1]:
        Q = np.eye(len(V))
    else:
        order = np.argsort(-noise / unit)  # QR keeps small rows accurate if they come last
        V = (V * (noise / unit)[:, None])[order]
        Q = scipy.linalg.qr(V, mode="economic", pivoting=True)[0][order.argsort()]
    U = np.zeros((len(varies), Q.shape[1]))
    U[varies] = Q / unit[:, None]
    return U


def whitening(R: Array, U: Array, lam: float = 0) -> Array:
    """A basis B for the span of U in which B'(R'R + lam I)B = I."""
    return U @ np.linalg.inv(triangle([R @ U, np.sqrt(lam) * np.eye(U.shape[1])]))


def centered_triangle(X: Array, origin: Array, *more_columns: Array) -> tuple[Array, Array]:
    """The mean of X - origin, and the triangle of X less its mean; both with `more_columns`."""
    ones = np.ones(len(X))
    R = triangle(
        np.column_stack([ones[rows], X[rows] - origin, *(more[rows] for more in more_columns)])
        for rows in blocks(*X.shape)
    )
    return R[0, 1:] / R[0, 0], R[1:, 1:]
