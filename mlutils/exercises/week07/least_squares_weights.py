"""Least squares for K classes"""

import numpy as np

from ...checking import Exercise, Mistake
from ...formulas.arrays import add_ones
from ...formulas.discriminants import least_squares_weights, one_hot
from ..shared.draws import Array, Cases, Rng, design, labels
from ..shared.messages import common


def well_conditioned(rng: Rng, n: int, d: int) -> Array:
    while np.linalg.cond(X := design(rng, n, d)) > 8:
        pass
    return X


def cases(rng: Rng) -> Cases:
    for n, d, n_classes in ((4, 1, 3), (5, 2, 2), (7, 3, 3)):
        yield well_conditioned(rng, n, d), one_hot(labels(rng, n, n_classes), n_classes)


def singular(rng: Rng) -> Cases:
    # These are singular exactly, so an inverse fails in the same way on any machine.
    yield add_ones(np.array([[1, 1], [-1, -1], [1, 1], [-1, -1]])), one_hot([0, 1, 0, 0], 2)
    for n, d in ((5, 1), (3, 3)):
        yield np.c_[well_conditioned(rng, n, d), np.zeros(n)], one_hot(labels(rng, n), 2)


def is_ridge(W, X, Y):
    """Whether some penalty, with or without the bias in it, makes W the best weights."""
    pull = X.T @ (Y - X @ W)
    for shrunk in (W, np.vstack([0 * W[0], W[1:]])):
        lam = np.sum(pull * shrunk) / np.sum(shrunk**2)
        if lam > 1e-9 and np.allclose(pull, lam * shrunk, rtol=1e-4, atol=1e-12):
            return True
    return False


def steps(X, Y):
    targets = Y
    undo = np.linalg.pinv(X)  #: the pseudo-inverse
    return undo @ targets


MISTAKES = {
    Mistake("inverse-for-pseudo-inverse", undo=lambda X: np.linalg.solve(X.T @ X, X.T)):
        "You need XᵀX to have an inverse. Here a feature is always 0, like a blank pixel, or "
        "repeats another, so it has none. The pseudo-inverse exists even then (section 7.5).",
    Mistake("inverse-of-x", undo=lambda X: np.linalg.inv(X)):
        "`inv` and `solve` need a square matrix. `X` is N by D+1, and has a pseudo-inverse "
        "instead.",
    Mistake("no-inverse", undo=(lambda X: X.T, lambda X: X.T @ X @ X.T)):
        "You have XᵀY, the right side of the normal equation, but have not undone the factor XᵀX.",
    Mistake("entrywise-inverse", undo=lambda X: 1 / (X.T @ X) @ X.T):
        "You take the reciprocal of each entry of XᵀX. That is not the inverse of the matrix.",
    Mistake("inverted-twice", undo=lambda X, right: np.linalg.pinv(X.T @ X) @ right):
        "You invert twice. The pseudo-inverse of `X` stands for the whole of (XᵀX)⁻¹Xᵀ.",
    Mistake("scores-returned", result=lambda X, right: X @ right):
        "These are the scores XW, not W.",
    Mistake("targets-unused", result=lambda undo: undo): "Apply this pseudo-inverse to `Y`.",
    **common("ones-added-again", undo=lambda X: np.linalg.pinv(add_ones(X))),
    Mistake(
        "columns-dropped",
        undo=(lambda X: np.linalg.pinv(X[:, 1:]), lambda X, right: right[X.any(axis=0)]),
    ): "You drop the column of ones, or the blank columns. `W` needs a row for each column of `X`.",
    Mistake("targets-recoded", targets=(lambda Y: Y.argmax(axis=1), lambda Y: 2 * Y - 1)):
        "You fit the class numbers, or targets of -1 and +1. Use `Y` as it is given.",
    Mistake(
        "penalty-added", is_ridge, undo=lambda X: np.linalg.solve(X.T @ X + np.eye(X.shape[1]), X.T)
    ):
        "These are ridge weights. A penalty does make the matrix invertible, but it also shrinks "
        "the weights away from the least squared error. The pseudo-inverse needs none.",
    Mistake(
        "not-the-shortest",
        lambda W, X, Y: np.allclose(X.T @ X @ W, X.T @ Y, rtol=0, atol=1e-10),
        result=lambda X, right: right + ~X.any(axis=0)[:, None],
    ): "Many weights have the least squared error here. The pseudo-inverse picks the shortest.",
}  # fmt: skip

HINTS = (
    "All K columns of weights come from one matrix product.",
    "The pseudo-inverse of `X` has shape (D+1, N), and `Y` has shape (N, K).",
    "`np.linalg.pinv` takes `X` itself, and already includes the factor Xᵀ.",
)
EXERCISE = Exercise(
    least_squares_weights, __doc__, cases, steps, MISTAKES, HINTS, points=2, edge_cases=singular
)
