"""Least squares for K classes"""

import numpy as np

from ...checking import Exercise, Mistake
from ...formulas.arrays import add_ones
from ...formulas.discriminants import least_squares_weights, one_hot
from ..shared.draws import Cases, Rng, labels
from ..shared.messages import common
from ..week05.normal_equation import well_conditioned


def cases(rng: Rng) -> Cases:
    for n, d, n_classes in ((4, 1, 3), (5, 2, 2), (7, 3, 3)):
        yield well_conditioned(rng, n, d), one_hot(labels(rng, n, n_classes), n_classes)


def singular(rng: Rng) -> Cases:
    # These are singular exactly, so an inverse fails in the same way on any machine.
    yield add_ones(np.array([[1, 1], [-1, -1], [1, 1], [-1, -1]])), one_hot([0, 1, 0, 0], 2)
    for n, d in ((5, 1), (3, 3)):
        yield np.c_[well_conditioned(rng, n, d), np.zeros(n)], one_hot(labels(rng, n), 2)


def is_ridge(W, X, Y):
    """Whether some penalty makes these the best weights for the features."""
    pull, shrunk = X.T[1:] @ (Y - X @ W), W[1:]
    lam = np.sum(pull * shrunk) / np.sum(shrunk**2)
    return lam > 1e-9 and np.allclose(pull, lam * shrunk, rtol=1e-4, atol=1e-12)


def steps(X, Y):
    targets = Y
    features = X
    undo = np.linalg.pinv(features)  #: the pseudo-inverse
    return undo @ targets


MISTAKES = {
    Mistake("inverse-for-pseudo-inverse", undo=lambda X: np.linalg.solve(X.T @ X, X.T)):
        "You need XᵀX to have an inverse. Here a feature is always 0, or repeats another, so it "
        "has none. The pseudo-inverse exists even then (section 7.5).",
    Mistake("inverse-of-x", undo=lambda X: np.linalg.inv(X)):
        "`inv` and `solve` need a square matrix. `X` is not square, so use its pseudo-inverse.",
    Mistake("no-inverse", undo=(lambda X: X.T, lambda X: X.T @ X @ X.T)):
        "You have XᵀY, the right side of the normal equation, but have not undone the factor XᵀX.",
    Mistake("entrywise-inverse", undo=lambda X: 1 / (X.T @ X) @ X.T):
        "You take the reciprocal of each entry of XᵀX. That is not the inverse of the matrix.",
    Mistake("inverted-twice", undo=lambda X, right: np.linalg.pinv(X.T @ X) @ right):
        "You invert twice. The pseudo-inverse of `X` stands for the whole of (XᵀX)⁻¹Xᵀ.",
    Mistake("scores-returned", result=lambda X, right: X @ right):
        "These are the scores XW. Return the weights W.",
    Mistake("targets-unused", result=lambda undo: undo): "Apply this pseudo-inverse to `Y`.",
    **common("ones-added-again", features=add_ones),
    Mistake("columns-dropped", features=(lambda X: X[:, 1:], lambda X: X[:, X.any(axis=0)])):
        "You drop the ones, or the blank columns. `W` needs a row for each column of `X`.",
    Mistake("targets-recoded", targets=(lambda Y: Y.argmax(axis=1), lambda Y: 2 * Y - 1)):
        "You fit the class numbers, or targets of -1 and +1. Use `Y` as it is given.",
    Mistake(
        "penalty-added", is_ridge, undo=lambda X: np.linalg.solve(X.T @ X + np.eye(X.shape[1]), X.T)
    ): "These are ridge weights, shrunk by a penalty. The pseudo-inverse needs none.",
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
