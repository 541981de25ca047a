"""The perceptron (PRML 4.1.7)."""

import warnings
from collections.abc import Iterator

import numpy as np

from mlutils.models import columns
from mlutils.models.base import Classifier, Linear
from mlutils.models.inputs import Array, non_negative
from mlutils.models.losses import LogisticLoss
from mlutils.models.separation import SeparationError
from mlutils.models.solver import minimize


class Perceptron(Linear, Classifier):
    """Cycles through the rows, and adds each misclassified one to the weights (4.55).

    The rows are shuffled once, the same way on every run. The features are whitened, which
    widens a margin that offsets, units or correlations made narrow. `converged_` tells whether
    every row ended on its own side, after `n_updates_` updates. If not, `fit` warns, and keeps
    the average of the weights it went through.
    """

    _two_classes_only = True

    def __init__(self, max_updates: int = 1_000_000) -> None:
        self.max_updates = max_updates

    def _fit(self, X: Array, y: Array) -> None:
        max_updates = non_negative(self.max_updates, "max_updates")
        origin = columns.typical_row(X)
        signed, to_weights = _prepare(X, y, origin)
        w, total = np.zeros((2, signed.shape[1]))
        self.n_updates_, age, problem = 0, 0, ""
        for row, n_visited in _mistakes(signed, w):
            age += n_visited
            total += n_visited * w
            if self.n_updates_ >= max_updates:
                problem = f"it reached max_updates={self.max_updates}"
            elif self.n_updates_ == 1000 + 20 * len(w) and not _is_separable(X, y):
                problem = "the classes are not linearly separable, so it never would"
            if problem:
                warnings.warn(f"The perceptron did not converge: {problem}.", stacklevel=3)
                w = total / age
                break
            w += signed[row]
            self.n_updates_ += 1
        self.converged_ = not problem
        self._set_weights(to_weights @ w[:, None], origin)


def _prepare(X: Array, y: Array, origin: Array) -> tuple[Array, Array]:
    """The shuffled rows t [1, whitened x], and the map from their weights to X - origin's."""
    N, D = X.shape
    mean, R = columns.split_mean(columns.design_triangle(X, origin))
    U = columns.independent_directions(R, columns.rounding_noise(R, origin, N))
    B = columns.whitening(R, U) * np.sqrt(N)
    to_weights = np.column_stack([np.eye(D + 1, 1), np.vstack([-mean @ B, B])])
    order = np.random.default_rng(0).permutation(N)
    signed = np.empty((N, to_weights.shape[1]))
    for rows in columns.blocks(N, D):
        signed[rows] = columns.with_ones(X.take(order[rows], axis=0), origin) @ to_weights
    signed *= 2.0 * y[order, None] - 1
    return signed, to_weights


def _mistakes(signed: Array, w: Array) -> Iterator[tuple[int, int]]:
    """Each row that w, as the caller changes it, gets wrong; and how many rows were visited."""
    start = n_right = 0
    while n_right < len(signed):
        # Testing a run of rows at once is the same as testing them in turn, but much faster.
        wrong = signed[start : start + 32 + n_right] @ w < 1e-6  # a score of 0 is a mistake
        first = int(wrong.argmax())
        if wrong[first]:
            yield start + first, n_right + first + 1
            start, n_right = start + first + 1, 0
        else:
            start, n_right = start + len(wrong), n_right + len(wrong)
        start %= len(signed)


def _is_separable(X: Array, y: Array) -> bool:
    """The perceptron cannot tell slow progress from none, but logistic regression can."""
    try:
        minimize(LogisticLoss(y), X, lam=0)
    except SeparationError as error:
        return error.how == "completely"
    return False
