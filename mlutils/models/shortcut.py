"""Newton's method with cheaper Hessians. The solver's tuning for speed is all in this file.

A gradient costs N D operations and a Hessian N D², so:

- On many rows, the starting point and the Hessian come from a sample of them.
- L-BFGS (week 3) keeps correcting a Hessian until a new one would be cheaper than going on.
- On many columns, the first Hessian is only a diagonal.

Gradients always use every row, and `_is_proven` has the last word, so an unlucky sample
costs time but cannot change the answer.
"""

import math
from collections.abc import Callable
from contextlib import suppress

import numpy as np
from numpy.linalg import LinAlgError

from mlutils.models.columns import trusted_inverse
from mlutils.models.inputs import Array
from mlutils.models.objective import Objective
from mlutils.models.separation import SeparationError, refuse_complete_separation

Inverse = Callable[[Array], Array]  # multiplies by an estimate of the inverse Hessian

ROWS_PER_WEIGHT = 100  # enough for a Hessian that is right to about 10%
MAX_HESSIANS = 20


def solve(objective: Objective) -> Array | None:
    """The minimum, or None if the problem is too delicate for this method."""
    with suppress(LinAlgError):
        return _descend(objective, rough=False)[0]
    return None


def _descend(objective: Objective, rough: bool) -> tuple[Array, Inverse]:
    """The minimum and the last Hessian. Raises LinAlgError to give up."""
    sample = objective.sample(ROWS_PER_WEIGHT)
    W, inverse = _start(objective, sample)
    gradient, scale = objective.gradient(W)
    tolerance = 1e-3 if rough else _tolerance(objective)
    for attempt in range(MAX_HESSIANS):
        if attempt >= 6:  # the sample misses something, or there is no minimum
            sample = objective
            refuse_complete_separation(objective, W)
        exact = False  # is `inverse` that of the full Hessian at W?
        if attempt or inverse is None:
            inverse, sample = _hessian_inverse(W, sample, objective)
            exact = sample is objective
        price = _price(sample) * len(sample.X) / len(objective.X)

        history: list[tuple[Array, Array]] = []
        gains: list[float] = []
        while not history or (price and len(history) < 40):  # one step, if Hessians are free
            step = -_lbfgs(inverse, history, gradient)
            gain = -float(np.vdot(gradient, step))  # twice the fall that the step promises
            if not 0 <= gain < np.inf:
                raise LinAlgError
            if gain <= tolerance * scale:
                if rough:
                    return W + step, inverse
                if _is_proven(objective, W, gradient, scale, inverse if exact else None):
                    return W + step, inverse
                if history:
                    break
            gains.append(gain)
            if _steps_left(gains, tolerance * scale) > price + 6:
                break
            step, new_gradient, scale = _line_search(objective, W, step, gain)
            history.append((step, new_gradient - gradient))
            W, gradient, exact = W + step, new_gradient, False
    raise LinAlgError


def _start(objective: Objective, sample: Objective) -> tuple[Array, Inverse | None]:
    """First weights, and a first Hessian if there is a cheap one."""
    W, share = np.zeros(objective.shape), len(sample.X) / len(objective.X)
    if share < 1 / 3:
        with suppress(LinAlgError, SeparationError):
            W, inverse = _descend(sample, rough=True)
            return W, lambda gradient: inverse(gradient) * share
    return W, _diagonal_inverse(objective) if _price(objective) > 4 else None


def _price(objective: Objective) -> float:
    """What a Hessian costs, in gradients. It is 0 where plain Newton steps are quick enough."""
    n_weights = math.prod(objective.shape)
    return 0 if len(objective.X) * n_weights**2 < 2e6 else 3 + n_weights / 30


def _tolerance(objective: Objective) -> float:
    """A last Newton step doubles the digits. L-BFGS does not, so it goes on while that is cheap."""
    return 1e-14 if _price(objective) and objective.X.size < 1e6 else 1e-10


def _steps_left(gains: list[float], target: float) -> float:
    """How many more steps the gain needs to reach the target, at the pace of the last few."""
    if len(gains) < 3:
        return 0
    pace = np.log(gains[-4:][0] / gains[-1]) / len(gains[-4:-1])
    return np.log(gains[-1] / target) / max(pace, 1e-9)


def _line_search(
    objective: Objective, W: Array, step: Array, gain: float
) -> tuple[Array, Array, float]:
    """The step, shortened until it does not overshoot much, and `gradient` at its end."""
    for _ in range(30):
        gradient, scale = objective.gradient(W + step)
        climb = np.vdot(gradient, step)
        if climb <= gain / 2 or gain < 1e-20 * scale:
            return step, gradient, scale
        shrink = max(gain / (gain + climb), 0.1)  # to the lowest point, if this were a parabola
        step, gain = step * shrink, gain * shrink
    raise LinAlgError


def _is_proven(
    objective: Objective, W: Array, gradient: Array, scale: float, exact: Inverse | None
) -> bool:
    """Does a Newton step show that a minimum exists, and that W is all but there?

    Any rows will do for its Hessian. Leaving rows out can only lengthen the step, which so bounds
    what is left to gain. And if the classes were separable, it would move a score by about 1.
    """
    rows = objective
    if exact is None:
        exact, rows = _hessian_inverse(W, objective.sample(2), objective)
    step = exact(gradient) * (len(objective.X) / len(rows.X))
    return bool(np.vdot(gradient, step) <= 2e-8 * scale and np.abs(rows.scores(step)).max() < 0.02)


def _hessian_inverse(
    W: Array, sample: Objective, objective: Objective
) -> tuple[Inverse, Objective]:
    """From the sample if that determines every weight, else from all rows; and which it was."""
    for rows in [objective] if sample is objective else [sample, objective]:
        H = rows.hessian(W) * (len(objective.X) / len(rows.X))
        if (inverse := trusted_inverse(H, limit=1e8)) is not None:
            break
    else:
        raise LinAlgError
    return lambda gradient: (inverse @ gradient.ravel("F")).reshape(W.shape, order="F"), rows


def _diagonal_inverse(objective: Objective) -> Inverse:
    """The inverse Hessian at W = 0 if the columns were uncorrelated."""
    N, X = len(objective.X), objective.sample(2).X
    mean = X.mean(axis=0)
    variance = np.einsum("nd,nd->d", X, X) / len(X) - mean**2
    mean[mean**2 < 10 * variance / len(X)] = 0  # no more than chance
    curvature = N * objective.loss[:1].hessian(np.zeros((1, objective.shape[1])), X[:1, :0])[0, 0]
    diagonal = (curvature * variance + objective.penalty.diagonal()[1:])[:, None]

    def inverse(gradient: Array) -> Array:
        weights = (gradient[1:] - mean[:, None] * gradient[0]) / diagonal
        return np.vstack([gradient[0] / curvature - mean @ weights, weights])

    return inverse


def _lbfgs(inverse: Inverse, history: list[tuple[Array, Array]], gradient: Array) -> Array:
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
