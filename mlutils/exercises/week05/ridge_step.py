"""A step with weight decay"""

from typing import Any

from ...checking import Exercise, Mistake
from ...formulas.penalty_steps import decay_factor
from ...formulas.ridge import ridge_step
from ..shared.draws import Array, Cases, Rng, between
from ..shared.gradients import mean_error_times_feature
from ..shared.penalty import BIAS_ERASED, penalty_gradient, strength, zeroed
from .regression import regression_errors, regressions


def cases(rng: Rng) -> Cases:
    for w, X, y in regressions(rng):
        yield w, X, y, between(rng, 0.1, 0.4), strength(rng)


def steps(w, X, y, rate, lam):
    old = w
    pull = penalty_gradient(old, lam, len(y))  #: the penalty's slopes
    decayed = old - rate * pull  #: the decayed weights
    errors = regression_errors(old, X, y)  #: the errors
    slopes = mean_error_times_feature(errors, X, w)  #: the gradient of the mean loss
    return decayed - rate * slopes


def in_turn(blocks: Any, w: Array, *rest: Any) -> Array:
    """Move one block of weights after another."""
    w = w.copy()
    for block in blocks:
        w[block] = ridge_step(w, *rest)[block]
    return w


MISTAKES = {
    Mistake("bias-erased", old=lambda w: zeroed(w, 0)): BIAS_ERASED,
    Mistake("gradient-after-decay", errors=lambda decayed, X, y: X @ decayed - y):
        "You compute the errors from weights that have already decayed. Both parts of the step use "
        "the old weights.",
    Mistake(
        "decay-after-step",
        slopes=lambda rate, lam, y, right: right - rate * lam / len(y) * zeroed(right, 0),
    ):
        "The decay factor shrinks your step too, as when you step first and decay afterward. It "
        "multiplies only the old weights.",
    Mistake(
        "whole-step-decayed",
        result=lambda w, y, rate, lam, slopes: (
            decay_factor(rate, lam, len(y)) * (w - rate * slopes)
        ),
    ):
        "The factor multiplies the result of the whole step, bias included. It multiplies only the "
        "old weights, and not the bias.",
    Mistake("decay-without-rate", pull=lambda rate, right: right / rate):
        "The learning rate is missing from the decay. It multiplies the whole gradient, penalty "
        "included.",
    Mistake("fraction-removed", decayed=lambda w, right: w - zeroed(right, 0)):
        "You keep the fraction of each weight that should be removed. The decay factor is 1 minus "
        "that fraction.",
    Mistake("bias-reset", decayed=lambda right: zeroed(right, 0)):
        "Your bias starts its step from 0. Exempt from decay means a factor of 1, not of 0.",
    Mistake("bias-frozen", slopes=lambda right: zeroed(right, 0)):
        "The bias does not move. It is exempt from the decay, but it still takes its ordinary "
        "step.",
    Mistake("ascent", result=lambda w, right: 2 * w - right):
        "You step uphill. The gradient is subtracted.",
    Mistake(
        "step-not-taken", result=(lambda pull, slopes: pull + slopes, lambda w, right: right - w)
    ):
        "This is the gradient, or the change that it makes. Take the step, and return the new "
        "weights.",
    Mistake(
        "weights-one-at-a-time",
        result=(
            lambda w, given: in_turn([*range(len(w))], *given.values()),
            lambda given: in_turn([0, slice(1, None)], *given.values()),
        ),
    ):
        "Some slopes are computed after the bias, or other weights, have moved. Compute all the "
        "errors once, from the old weights.",
}  # fmt: skip

HINTS = (
    "Compute the gradient of `squared_cost` first, from the old weights. Section 5.1 has it.",
    "Make a new array in which every weight but the bias is multiplied by the decay factor.",
    "Subtract `rate` times the gradient from that array, bias included.",
)
EXERCISE = Exercise(ridge_step, __doc__, cases, steps, MISTAKES, HINTS, points=2)
