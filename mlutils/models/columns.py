"""Linear algebra that makes a fit indifferent to offsets, units and repeated columns.

None of this changes a model. It changes the coordinates in which the model is computed.
A "triangle" of a matrix A is the R of its QR factorization: it has few rows, and R'R = A'A.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import reduce
from typing import Literal

import numpy as np
import scipy

from mlutils.models.inputs import Array

EPS = np.finfo(float).eps
BLOCK_ENTRIES = 2**19  # 4 MB
SMALL_TRIANGLE = 32  # columns; halving a smaller one saves no time
SAFE_MAGNIFICATION = 1e4  # of rounding errors: an answer keeps 12 of the 16 digits


def blocks(n_rows: int, n_columns: int) -> Iterator[slice]:
    """Runs of rows that are small enough to stay in the processor's cache."""
    n_blocks = round(n_rows / max(BLOCK_ENTRIES // max(n_columns, 1), 2 * n_columns)) or 1
    size = n_rows // n_blocks + 1
    return (slice(start, start + size) for start in range(0, n_rows, size))


def choose_origin(X: Array) -> Array:
    """0 if that lies amid every column, else a row near the median: outliers would drag a mean."""
    rows = X[:: len(X) // 32 + 1]
    if max((rows > 0).sum(axis=0).max(), (rows < 0).sum(axis=0).max()) <= len(rows) * 7 / 8:
        return np.zeros(X.shape[1])
    ranks = rows.argsort(axis=0).argsort(axis=0)
    return rows[np.abs(ranks - len(rows) // 2).sum(axis=1).argmin()].copy()


def moved(X: Array, origin: Array) -> Array:
    """X - origin, without a copy where none is needed."""
    return X - origin if origin.any() else X


def from_origin(W: Array, origin: Array) -> Array:
    """Weights (D+1, K) for X - origin, as weights for X."""
    return np.vstack([W[0] - origin @ W[1:], W[1:]])


def penalty_matrix(lam: float, n_columns: int) -> Array:
    """The Hessian (D+1, D+1) of lam/2 |w[1:]|²."""
    return np.diag(np.append(0, np.full(n_columns, lam)))


def with_ones(X: Array, origin: Array | float = 0.0, order: Literal["C", "F"] = "C") -> Array:
    design = np.empty((len(X), X.shape[1] + 1), order=order)
    design[:, 0] = 1
    np.subtract(X, origin, out=design[:, 1:])
    return design


def project(X: Array, origin: Array, B: Array) -> Array:
    """(X - origin) @ B, without a second copy of X."""
    projected = np.empty((len(X), B.shape[1]))
    for rows in blocks(*X.shape):
        np.matmul(moved(X[rows], origin), B, out=projected[rows])
    return projected


def lengths(A: Array) -> Array:
    """The length of each column, safe from overflow."""
    largest = np.abs(A).max(axis=0, initial=1e-300)
    return largest * np.linalg.norm(A / largest, axis=0)


def invert_triangle(R: Array) -> Array:
    """The inverse of a square triangle, by halves: four times faster than `inv` at 500 columns.

    SciPy has this, but on a BLAS of its own, whose threads compete with NumPy's for the cores.
    """
    if len(R) <= SMALL_TRIANGLE:
        return np.linalg.inv(R)
    half, inverse = len(R) // 2, np.zeros(R.shape)
    top = inverse[:half, :half] = invert_triangle(R[:half, :half])
    bottom = inverse[half:, half:] = invert_triangle(R[half:, half:])
    inverse[:half, half:] = -top @ (R[:half, half:] @ bottom)
    return inverse


def trusted_inverse(H: Array, limit: float = SAFE_MAGNIFICATION) -> Array | None:
    """The inverse of H = A'A, unless it would magnify rounding errors by more than `limit`."""
    with suppress(np.linalg.LinAlgError):
        if len(H) <= 2 * SMALL_TRIANGLE:
            inverse = np.linalg.inv(H)
        else:
            root = invert_triangle(np.linalg.cholesky(H).T)
            inverse = root @ root.T
        inflation = H.diagonal() * inverse.diagonal()  # large if a column is nearly a mix of others
        if inflation.min() > 0.5 and inflation.max() < limit:
            return inverse
    return None


def triangle(row_blocks: Iterable[Array]) -> Array:
    """The triangle of the blocks stacked on each other."""

    def stack(above: Array, block: Array) -> Array:
        return np.vstack([triangle([above]) if len(above) > above.shape[1] else above, block])

    return np.asarray(np.linalg.qr(reduce(stack, row_blocks), mode="r"))


@np.errstate(all="ignore")
def quick_triangle(gram: Array, row_blocks: Iterable[Array]) -> Array:
    """The same from A'A, which is five times faster than QR, where that is safe."""
    return triangle(row_blocks) if trusted_inverse(gram) is None else np.linalg.cholesky(gram).T


@np.errstate(all="ignore")
def products(X: Array, origin: Array, row_weights: Array | None, Y: Array) -> tuple[Array, Array]:
    """A'A and A'Y for A = [1, X - origin], in which row n counts row_weights[n] times."""
    D = X.shape[1]
    gram, sums = np.zeros((D + 1, D + 1)), np.zeros((D + 1, Y.shape[1] + 1))
    for rows in blocks(*X.shape):
        A = weigh(moved(X[rows], origin), row_weights, rows)
        B = weigh(with_ones(Y[rows], order="F"), row_weights, rows)
        gram[1:, 1:] += A.T @ A
        sums[0] += B[:, 0] @ B
        sums[1:] += times(B.T, A).T
    gram[0] = gram[:, 0] = sums[:, 0]
    return gram, sums[:, 1:]


def design_triangle(X: Array, origin: Array, row_weights: Array | None = None) -> Array:
    """The triangle of that A."""
    design = (weigh(with_ones(X[rows], origin), row_weights, rows) for rows in blocks(*X.shape))
    if len(X) <= X.shape[1]:
        return triangle(design)
    return quick_triangle(products(X, origin, row_weights, X[:, :0])[0], design)


def weigh(A: Array, row_weights: Array | None, rows: slice) -> Array:
    """Scale the rows of A so that they count row_weights[rows] times in a sum of squares."""
    return A if row_weights is None else A * np.sqrt(row_weights[rows, None])


def times(A: Array, B: Array) -> Array:
    """A @ B. BLAS copies B for a matrix product, so up to 3 rows of A are quicker one at a time."""
    return (np.ascontiguousarray(A)[:, None] @ B)[:, 0] if 1 < len(A) <= 3 else A @ B


def split_mean(R: Array) -> tuple[Array, Array]:
    """From the triangle of [1, A]: the mean of A, and the triangle of A less its mean."""
    return R[0, 1:] / R[0, 0], R[1:, 1:]


def rounding_noise(R: Array, origin: Array, n_rows: float) -> Array:
    """For each column of X - origin, given as its triangle R: the length that rounding explains."""
    noise = EPS * (np.abs(origin) * np.sqrt(n_rows) + 16 * np.sqrt(R.shape[1]) * lengths(R))
    return np.where(noise > 0, noise, 1.0)


def rank(R: Array, noise: Array) -> int:
    """The number of directions in which R varies by more than rounding."""
    if len(R) >= R.shape[1] and (lengths(R) > 1e3 * len(noise) * noise).all():
        scaled = R / noise
        if trusted_inverse(scaled.T @ scaled) is not None:  # saves the SVD
            return R.shape[1]
    return int(np.sum(np.linalg.svd(R / noise, compute_uv=False) > 1))


def independent_directions(R: Array, noise: Array, lam: float = 0) -> Array:
    """A basis U (D, rank) for the weights that leaves out constant and repeated columns.

    Of all the weights with the same scores it spans the shortest. Without a penalty, length
    is measured on standardized columns, so that units do not matter. With one, U'U = I.
    """
    varies = lengths(R) > noise
    U = np.zeros((len(varies), rank(R[:, varies], noise[varies]) if varies.any() else 0))
    R, noise = R[:, varies], noise[varies]
    unit = np.ones(len(noise)) if lam else lengths(R)
    if U.shape[1] == len(noise):
        Q = np.eye(len(noise))
    else:
        V = np.linalg.svd(R / noise, full_matrices=False).Vh[: U.shape[1]].T
        order = np.argsort(-noise / unit)  # QR keeps small rows accurate if they come last
        V = (V * (noise / unit)[:, None])[order]
        Q = scipy.linalg.qr(V, mode="economic", pivoting=True)[0][order.argsort()]
    U[varies] = Q / unit[:, None]
    return U


def whitening(R: Array, U: Array, lam: float = 0) -> Array:
    """A basis B for the span of U in which B'(R'R + lam I)B = I."""
    penalty = [np.sqrt(lam) * np.eye(U.shape[1])] if lam else []
    return U @ invert_triangle(triangle([R @ U, *penalty]))
