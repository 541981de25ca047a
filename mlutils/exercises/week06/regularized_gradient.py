"""The regularized gradient"""

import numpy as np

from ...checking import Exercise, Mistake
from ...formulas.cross_entropy import gradient
from ...formulas.regularized import regularized_gradient
from ..shared.draws import Array, problems
from ..shared.messages import common
from ..shared.penalty import BIAS_ERASED, penalty_gradient, with_strength, zeroed

cases = with_strength(problems)


def steps(w, X, y, lam):
    slopes = gradient(w, X, y)  #: the gradient of the mean loss
    pull = penalty_gradient(w, lam, len(y))  #: the penalty's slopes
    return slopes + pull


def is_descent_step(result: Array, w: Array, X: Array, y: Array, lam: float) -> bool:
    slopes = regularized_gradient(w, X, y, lam)
    rate = (w - result) @ slopes / (slopes @ slopes)
    return rate > 0 and np.allclose(result, w - rate * slopes)


MISTAKES = {
    Mistake("bias-left-out"): BIAS_ERASED,
    Mistake("bias-frozen", slopes=lambda right: zeroed(right, 0)):
        "Your slope for the bias is 0, so the bias would never move. Only the penalty's part of it "
        "is 0: the mean loss still depends on the bias.",
    Mistake("slice-too-short", pull=lambda right: right[1:]):
        "The penalty's part has D entries, and the gradient D + 1. Add it to the matching slice.",
    Mistake("slopes-overwritten", result=lambda slopes, pull: np.r_[slopes[0], pull[1:]]):
        "The penalty's slopes replace those of the mean loss, from entry 1 on. Add them.",
    Mistake("decay-factor-used", pull=lambda w, right: zeroed(w, 0) - right):
        "You add the decayed weights. Decay belongs to a step; the gradient needs only the slope.",
    Mistake("update-returned", is_descent_step, result=lambda w, right: w - 0.1 * right):
        "These are the weights after a step. Return the gradient: the optimizer takes the steps.",
    **common("bias-dropped", result=lambda right: right[1:]),
}  # fmt: skip

HINTS = (
    "Start from `gradient(w, X, y)`, and add the slopes of the penalty (section 5.6).",
    "Entry 0 stays as it is. Every other entry gets a multiple of its own weight.",
    "With `slopes` for the plain gradient, add to `slopes[1:]` a multiple of `w[1:]`.",
)
EXERCISE = Exercise(regularized_gradient, __doc__, cases, steps, MISTAKES, HINTS, points=3)
