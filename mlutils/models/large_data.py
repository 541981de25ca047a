"""Newton's method with cheaper Hessians. The solver's tuning for speed is all in this file.

With P weights, a gradient costs N P operations and a Hessian N P², so:

- On many rows, the starting point and the Hessian come from a sample of them.
- L-BFGS (week 3) keeps correcting a Hessian until a new one would be cheaper than going on.
- On many columns, the first Hessian is only a diagonal.

Gradients always use every row, and `_is_proven` has the last word, so an unlucky sample
costs time but cannot change the answer. A step's "gain" is twice the fall in cost that it
promises. The tolerances are gains, relative to the scale of the loss.
"""

import math
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress

import numpy as np
from numpy.linalg import LinAlgError

from mlutils.models.blockwise import Blockwise, penalized
from mlutils.models.columns import trusted_inverse
from mlutils.models.inputs import Array
from mlutils.models.losses import Loss
from mlutils.models.newton import MAX_MAGNIFICATION
from mlutils.models.separation import is_completely_separated

Inverse = Callable[[Array], Array]  # multiplies by an estimate of the inverse Hessian

# Past any of these three, data counts as large. The course's biggest table lies just below them.
MANY_ROWS = 5000
MANY_COLUMNS = 64
COSTLY_HESSIAN = 2e7  # operations
AVOIDABLE_HESSIAN = 6e6  # operations; past this it does too, if the columns are uncorrelated
CHEAP_HESSIAN = 2e6  # operations; below this, Python's own overhead takes as long
MANY_WEIGHTS = 30  # past this, a diagonal is worth trying before the first Hessian
ROWS_TO_GLANCE_AT = 100  # to judge whether the columns are correlated
SLIGHT_CORRELATION = 0.2  # a column's summed squared correlations, less what chance gives
DIAGONAL_STEPS = 8  # on uncorrelated columns, the first few steps are slow and the rest fast

# A sample's rows for each column:
AMPLE_ROWS = 100  # enough for a Hessian that is right to about 10%
FEW_ROWS = 10  # and to about 30%, which pays if the Hessian is costly
SAMPLE_BUDGET = 3000  # between those two, this divided by the number of weights
ROWS_TO_PROVE = 2  # enough for a Hessian that can be inverted

FEWEST_SAMPLED = 1000  # rows; a smaller sample saves no time
WIDEST_STRIDE = 32  # nor does one with less than one row in this many
SMALL_SAMPLE = 1 / 3  # of the rows: fitting it first saves more than it costs

ROUGH = 1e-3  # tolerance on a sample, whose own minimum is further off than that
TOLERANCE = 1e-10  # leaves the scores right to about 1e-5
FINE = 1e-14  # for a final fit on fewer than FINE_ENTRIES entries of X, where steps cost little
FINE_ENTRIES = 1e6
PROVEN_GAIN = 2e-8  # bounds the error of the cost
PROVEN_MOVE = 0.02  # of a score; on separable classes, a Newton step moves one much further

MAX_HESSIANS = 20  # as many as plain Newton steps would need on awkward data
SAMPLED_HESSIANS = 6  # if these do not suffice, the sample misses something
MEMORY = 20  # past steps that L-BFGS uses
PATIENCE = 0.1  # of a Hessian's cost: steps to take before their pace is judged
STEPS_AFTER_HESSIAN = 6  # what a search still needs after a fresh one
STALE = 30  # an inverse made for a penalty this much heavier understates the gain by up to as much
MAX_SHORTENINGS = 30  # of one step


def is_large(loss: Loss, X: Array) -> bool:
    (N, D), operations = X.shape, _hessian_operations(loss, X)
    if N > MANY_ROWS or D > MANY_COLUMNS or operations > COSTLY_HESSIAN:
        return True
    return operations > AVOIDABLE_HESSIAN and _diagonal_will_do(X)


def hessian_is_cheap(loss: Loss, X: Array) -> bool:
    return len(X) <= MANY_ROWS and _hessian_operations(loss, X) < CHEAP_HESSIAN


def _hessian_operations(loss: Loss, X: Array) -> int:
    return len(X) * (loss.n_scores * (X.shape[1] + 1)) ** 2


@np.errstate(all="ignore")  # a constant column gives NaN, and so False
def _diagonal_will_do(X: Array) -> bool:
    """Are there many columns, and nearly uncorrelated, as after PCA or in a designed experiment?"""
    if X.shape[1] < MANY_WEIGHTS:
        return False
    A = X[:: len(X) // ROWS_TO_GLANCE_AT + 1]
    A = A - A.mean(axis=0)
    A /= np.linalg.norm(A, axis=0)
    n, D = A.shape
    squared_correlations = np.sum((A @ A.T) ** 2) - D  # A'A holds them, but AA' has the same sum
    return bool(squared_correlations / D < (D - 1) / (n - 1) + SLIGHT_CORRELATION)


def minimize(rows: Blockwise, penalty: Array) -> Array | None:
    """The weights that minimize loss + W' penalty W / 2; None unless they are proven to."""
    tolerance = FINE if rows.X.size < FINE_ENTRIES else TOLERANCE
    return Search(rows).minimum(penalty, tolerance, prove=True)


class Search:
    """Keeps its weights and its inverse Hessian, which make a good start under the next penalty."""

    def __init__(self, rows: Blockwise) -> None:
        self.rows, self.uncorrelated = rows, _diagonal_will_do(rows.X)
        per_column = np.clip(SAMPLE_BUDGET // math.prod(rows.shape), FEW_ROWS, AMPLE_ROWS)
        self.sample = _sample(rows, AMPLE_ROWS if self.uncorrelated else per_column)
        self.started = False
        self.H: Array | None = None  # of the loss; None while a diagonal stands in for it
        self.inverse: Inverse
        self.inverted_for: Array  # the penalty that `inverse` includes

    def minimum(
        self, penalty: Array, tolerance: float = TOLERANCE, prove: bool = False
    ) -> Array | None:
        """The weights that minimize loss + W' penalty W / 2, or None to give up."""
        self.penalty = penalty
        with suppress(LinAlgError):
            if not self.started:
                self._start()
            elif penalty[-1, -1] * STALE < self.inverted_for[-1, -1]:
                self._invert()
            for attempt in range(1, MAX_HESSIANS):
                step = self._descend(tolerance)
                if step is not None and (not prove or self._is_proven()):
                    return self.W + step
                if attempt >= SAMPLED_HESSIANS:
                    self.sample = self.rows
                    if not penalty.any() and is_completely_separated(self.rows, self.W):
                        break
                self.sample = self._renew(self.sample)
        self.started = False
        return None

    def _start(self) -> None:
        share, rough = self._share(self.sample), None
        if share < SMALL_SAMPLE:
            rough = Search(self.sample).minimum(self.penalty * share, ROUGH)
        self.W = np.zeros(self.rows.shape) if rough is None else rough
        self.loss_gradient, self.scale = self.rows.gradient(self.W)
        if rough is None and self.W.size > MANY_WEIGHTS:
            self.H = None
            self._invert()
        else:
            self.sample = self._renew(self.sample)
        self.started = True

    def _descend(self, tolerance: float) -> Array | None:
        """L-BFGS steps. Returns the last, not yet taken; or None if a new Hessian is due."""
        history: deque[tuple[Array, Array]] = deque(maxlen=MEMORY)
        gains: list[float] = []
        gradient = self._gradient()
        cost = _hessian_cost(self.sample, self.rows)
        patience = PATIENCE * cost + (DIAGONAL_STEPS if self.H is None and self.uncorrelated else 0)
        while True:
            step = -_lbfgs(self.inverse, history, gradient)
            gains.append(-float(np.vdot(gradient, step)))
            if not 0 <= gains[-1] < np.inf:
                raise LinAlgError
            if gains[-1] <= tolerance * self.scale:
                return step
            slow = _steps_left(gains, tolerance * self.scale) > cost + STEPS_AFTER_HESSIAN
            if slow and len(gains) > patience:
                return None
            step, previous = self._take(step, gains[-1]), gradient
            gradient = self._gradient()
            history.append((step, gradient - previous))

    def _take(self, step: Array, gain: float) -> Array:
        """Shorten the step until it does not overshoot much, take it, and return it."""
        start = self.W
        for _ in range(MAX_SHORTENINGS):
            self.W = start + step
            self.loss_gradient, self.scale = self.rows.gradient(self.W)
            climb = np.vdot(self._gradient(), step)
            if climb <= gain / 2:
                return step
            shrink = max(gain / (gain + climb), 0.1)  # to the lowest point, if this is a parabola
            step, gain = step * shrink, gain * shrink
        raise LinAlgError

    def _is_proven(self) -> bool:
        """Does a Newton step show that a minimum exists, and that W is all but there?

        Any rows will do for its Hessian. Leaving rows out can only lengthen the step, which so
        bounds what is left to gain.
        """
        used = self._renew(_sample(self.rows, ROWS_TO_PROVE))
        step = self.inverse(self._gradient()) / self._share(used)
        settled = used.largest_move(step) < PROVEN_MOVE
        if not settled and used is self.rows:
            raise LinAlgError  # the cost has stopped falling, yet the scores still move
        return bool(settled and np.vdot(self._gradient(), step) <= PROVEN_GAIN * self.scale)

    def _gradient(self) -> Array:
        return self.loss_gradient + self.penalty @ self.W

    def _share(self, sample: Blockwise) -> float:
        return len(sample.X) / len(self.rows.X)

    def _renew(self, sample: Blockwise) -> Blockwise:
        """A new Hessian, from all rows if the sample leaves a weight open. Says which it used."""
        self.H = sample.hessian(self.W) / self._share(sample)
        try:
            self._invert()
        except LinAlgError:
            if sample is self.rows:
                raise
            return self._renew(self.rows)
        return sample

    def _invert(self) -> None:
        self.inverted_for, shape = self.penalty, self.W.shape
        if self.H is None:
            self.inverse = _diagonal_inverse(self.rows, self.penalty)
            return
        inverse = trusted_inverse(penalized(self.H, self.penalty), MAX_MAGNIFICATION)
        if inverse is None:
            raise LinAlgError
        self.inverse = lambda g: (inverse @ g.ravel("F")).reshape(shape, order="F")


def _hessian_cost(sample: Blockwise, rows: Blockwise) -> float:
    """The measured time to form and invert a sample's Hessian, in gradients of all rows."""
    N, P = len(rows.X), math.prod(rows.shape)
    return (3 + P / 30) * len(sample.X) / N + P**2 / (4 * N)


def _sample(rows: Blockwise, rows_per_column: int) -> Blockwise:
    """One row at random from each stretch, which suits both sorted and periodic data."""
    N, wanted = len(rows.X), max(rows_per_column * rows.shape[0], FEWEST_SAMPLED)
    stride = min(N // wanted, WIDEST_STRIDE)
    if stride < 2:
        return rows
    chosen = np.arange(0, N - stride + 1, stride)
    chosen += np.random.default_rng(0).integers(stride, size=len(chosen))
    return Blockwise(rows.loss[chosen], rows.X[chosen])


def _steps_left(gains: list[float], target: float) -> float:
    """How many more steps the gain needs to reach the target, at the pace of the later half."""
    recent = gains[-max(4, len(gains) // 2) :]
    if len(recent) < 3:
        return 0
    pace = np.log(recent[0] / recent[-1]) / (len(recent) - 1)
    return np.log(recent[-1] / target) / pace if pace > 0 else np.inf


def _diagonal_inverse(rows: Blockwise, penalty: Array) -> Inverse:
    """The inverse Hessian at W = 0 if the columns were uncorrelated."""
    X, loss = _sample(rows, ROWS_TO_PROVE).X, rows.loss
    mean = X.mean(axis=0)
    variance = np.einsum("nd,nd->d", X, X) / len(X) - mean**2
    mean[mean**2 < 10 * variance / len(X)] = 0  # within about three standard errors: chance
    of_first_row = loss[:1].hessian(np.zeros((1, loss.n_scores)), X[:1, :0])[0, 0]
    curvature = of_first_row * loss.row_weights.sum() / loss.row_weights[0]
    diagonal = (curvature * variance + penalty.diagonal()[1:])[:, None]

    def inverse(gradient: Array) -> Array:
        slopes = (gradient[1:] - mean[:, None] * gradient[0]) / diagonal
        return np.vstack([gradient[0] / curvature - mean @ slopes, slopes])

    return inverse


def _lbfgs(inverse: Inverse, history: Sequence[tuple[Array, Array]], gradient: Array) -> Array:
    """inverse(gradient), corrected by past steps s and the changes of gradient d they caused."""
    if not history:
        return inverse(gradient)
    shares = []
    for s, d in reversed(history):
        shares.append(np.vdot(s, gradient) / np.vdot(s, d))
        gradient = gradient - shares[-1] * d
    s, d = history[-1]
    result = inverse(gradient) * (np.vdot(s, d) / np.vdot(d, inverse(d)))
    for (s, d), share in zip(history, reversed(shares), strict=True):
        result += (share - np.vdot(d, result) / np.vdot(s, d)) * s
    return result
