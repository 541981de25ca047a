"""Newton's method (PRML 4.3.3) for logistic, probit, softmax and Bayesian logistic regression."""

import numpy as np

from mlutils.models import columns
from mlutils.models.columns import EPS, blocks
from mlutils.models.inputs import Array
from mlutils.models.losses import Loss
from mlutils.models.separation import refuse_complete_separation, refuse_partial_separation


def minimize(loss: Loss, X: Array, lam: float) -> tuple[Array, Array]:
    """Weights (D+1, M) for X - origin that minimize loss + lam/2 |W[1:]|², and that origin."""
    origin = columns.typical_row(X)
    with np.errstate(over="ignore", under="ignore", divide="ignore"):
        _, R = columns.centered_triangle(X, origin)
        noise = columns.rounding_noise(R, origin, len(X))
        B = columns.whitening(R, columns.independent_directions(R, noise, lam), lam)
        A = np.ones((len(X), B.shape[1] + 1))
        A[:, 1:] = (X - origin) @ B
        root = np.sqrt(lam) * B
        penalty = np.zeros((A.shape[1], A.shape[1]))
        penalty[1:, 1:] = root.T @ root
        W = _newton(loss, A, penalty, lam, float((noise @ np.abs(B)).max(initial=EPS)))
    return np.vstack([W[:1], B @ W[1:]]), origin


def _newton(loss: Loss, X: Array, penalty: Array, lam: float, noise: float) -> Array:
    M = loss.n_classes - 1
    W = np.zeros((X.shape[1], M))
    stalls = 0
    for _ in range(1000):
        Z = X @ W
        if lam == 0:
            refuse_complete_separation(loss, Z)
        slope = loss.slope(Z)
        gradient = X.T @ slope + penalty @ W
        H = np.kron(np.eye(M), penalty)
        for rows in blocks(len(X), W.size):
            H += loss[rows].hessian(Z[rows], X[rows])
        unit = np.sqrt(np.maximum(H.diagonal(), 1e-300))
        values, V = np.linalg.eigh(H / unit / unit[:, None])
        V /= unit[:, None]
        step = -V @ (gradient.ravel("F") @ V / np.maximum(values, 16 * EPS))
        step = step.reshape(W.shape, order="F")
        dZ = X @ step
        gain = -np.vdot(gradient, step)
        if np.abs(dZ).max() < 1e-7 and values[0] > 1e-10:
            return W + step
        stalls += gain < 1e-14 * np.abs(slope).sum()
        if stalls == 4:
            if lam == 0:
                refuse_partial_separation(loss, X, W, noise)
            return W
        t = 1.0
        while t * np.abs(dZ).max() > 0.5 and (
            np.vdot(loss.slope(Z + t * dZ), dZ) + np.vdot(penalty @ (W + t * step), step) > 0
        ):
            t /= 2
        W = W + t * step
    raise ValueError("The fit did not converge. Use a larger lam.")
