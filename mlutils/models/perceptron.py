"""The perceptron (PRML 4.1.7)."""

import warnings
from collections.abc import Iterator
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from mlutils.models import columns
from mlutils.models.base import Classifier, Linear
from mlutils.models.inputs import Array, non_negative
from mlutils.models.losses import LogisticLoss
from mlutils.models.separation import SeparationError
from mlutils.models.solver import minimize

CLEAR_SCORE = 1e-6  # a score of 0 is a mistake, and so is one that rounding could explain
SMALL_BLOCK = 2**16  # entries; several copies of a block are in use at once
RUN = 64  # rows to test at once: about as many as take the time of one call to NumPy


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

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:  # type: ignore[override]
        """It takes no `sample_weight`: every row must end on its own side, whatever it weighs."""
        return super().fit(X, y)

    def _fit(self, X: Array, y: Array, row_weights: None) -> None:  # type: ignore[override]
        max_updates = non_negative(self.max_updates, "max_updates")
        origin = columns.typical_row(X)
        signed, to_weights = _prepare(X, y, origin)
        w, problem = np.zeros(signed.shape[1]), ""
        visits: list[int] = []  # at which an update was made, counted over all the passes
        patience = 1000 + 20 * len(w)  # updates; by then, asking takes less time than they did
        for visit in _mistakes(signed, w):
            if len(visits) >= max_updates:
                problem = f"it reached max_updates={self.max_updates}"
            elif len(visits) == patience and not _is_separable(X, y):
                problem = "the classes are not linearly separable, so it never would"
            if problem:
                warnings.warn(f"The perceptron did not converge: {problem}.", stacklevel=4)
                w = _average(signed, np.array(visits, dtype=int), visit)
                break
            w += signed[visit % len(signed)]
            visits.append(visit)
        self.converged_, self.n_updates_ = not problem, len(visits)
        self._set_weights(to_weights @ w[:, None], origin)


def _prepare(X: Array, y: Array, origin: Array) -> tuple[Array, Array]:
    """The shuffled rows t [1, whitened x], and the map from their weights to X - origin's."""
    N, D = X.shape
    mean, R = columns.split_mean(columns.design_triangle(X, origin))
    U = columns.independent_directions(R, columns.rounding_noise(R, origin, N))
    B = columns.whitening(R, U) * np.sqrt(N)
    to_weights = np.column_stack([np.eye(D + 1, 1), np.vstack([-mean @ B, B])])
    order = np.random.default_rng(0).permutation(N)
    signed, t = np.empty((N, to_weights.shape[1])), 2.0 * y[order, None] - 1
    for rows in columns.blocks(N, D, SMALL_BLOCK):
        design = columns.with_ones(X.take(order[rows], axis=0), origin)
        np.multiply(design @ to_weights, t[rows], out=signed[rows])
    return signed, to_weights


def _mistakes(signed: Array, w: Array) -> Iterator[int]:
    """Cycle through the rows, and yield the number of each visit at which w is wrong.

    The caller changes w in place. Testing a run of rows at once is the same as testing them in
    turn, but much faster.
    """
    N, visit, n_right = len(signed), 0, 0
    while n_right < N:
        start = visit % N
        wrong = (signed[start : start + RUN + n_right].dot(w) < CLEAR_SCORE).tobytes()
        first = wrong.find(1)
        if first < 0:
            visit, n_right = visit + len(wrong), n_right + len(wrong)
        else:
            yield visit + first
            visit, n_right = visit + first + 1, 0


def _average(signed: Array, visits: Array, last: int) -> Array:
    """The mean of the weights over visits 0 to `last`. An update counts for all that follow it."""
    return np.bincount(visits % len(signed), last - visits, len(signed)) @ signed / (last + 1)


def _is_separable(X: Array, y: Array) -> bool:
    """The perceptron cannot tell slow progress from none, but logistic regression can."""
    try:
        minimize(LogisticLoss(y, 2), X, lam=0)
    except SeparationError as error:
        return error.how == "completely"
    return False
