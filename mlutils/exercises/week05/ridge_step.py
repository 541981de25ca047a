"""A step with weight decay"""

from functools import partial

from ...checking import Exercise, Mistake
from ...formulas.ridge import ridge_step
from ..shared.draws import Cases, Rng, between
from ..shared.gradients import mean_error_times_feature
from ..shared.messages import common
from ..shared.penalty import BIAS_ERASED, penalty_gradient, strength, zeroed
from .squared_cost import regression_errors, regressions


def cases(rng: Rng) -> Cases:
    for w, X, y in regressions(rng):
        yield w, X, y, between(rng, 0.1, 0.4), strength(rng)


def steps(w, X, y, rate, lam):
    errors = regression_errors(w, X, y)  #: the errors
    slopes = mean_error_times_feature(errors, X, w)  #: the gradient of the mean loss
    old = w
    pull = penalty_gradient(old, lam, len(y))  #: the penalty's slopes
    decayed = w - rate * pull  #: the decayed weights
    return decayed - rate * slopes


def in_turn(w, X, y, rate, lam, rest_together=False):
    """Move the bias first, and then the other weights."""
    w = w.copy()
    for block in (0, slice(1, None)) if rest_together else range(len(w)):
        w[block] = ridge_step(w, X, y, rate, lam)[block]
    return w


MISTAKES = {
    Mistake("bias-left-out"): BIAS_ERASED,
    Mistake(
        "gradient-after-decay",
        errors=lambda w, X, y, rate, lam: X @ (w - rate * penalty_gradient(w, lam, len(y))) - y,
    ): "Your errors come from the decayed weights. Both parts of the step use the old ones.",
    Mistake("decay-after-step", old=lambda w, rate, slopes: w - rate * slopes):
        "The decay factor shrinks your step too, as when you step first and decay afterward. It "
        "multiplies only the old weights.",
    Mistake("decay-without-rate", pull=lambda rate, right: right / rate):
        "The learning rate is missing from the decay. It multiplies the penalty's slopes too.",
    Mistake("fraction-removed", decayed=lambda w, right: w - zeroed(right, 0)):
        "You keep the fraction of each weight that a step removes. Keep 1 minus that fraction.",
    Mistake("bias-reset", decayed=lambda right: zeroed(right, 0)):
        "Your bias starts its step from 0. Exempt from decay means a factor of 1, not of 0.",
    Mistake("bias-frozen", slopes=lambda right: zeroed(right, 0)):
        "The bias does not move. It is exempt from the decay, but not from the ordinary step.",
    Mistake("ascent", result=lambda w, right: 2 * w - right):
        "You step uphill. The gradient is subtracted.",
    Mistake(
        "step-not-taken", result=(lambda pull, slopes: pull + slopes, lambda w, right: right - w)
    ): "This is the gradient, or the change that it makes. Return the new weights.",
    Mistake("weights-one-at-a-time", result=(in_turn, partial(in_turn, rest_together=True))):
        "Some slopes are computed after other weights have moved. Compute the errors only once.",
    Mistake(
        "factor-on-gradient",
        result=lambda w, rate, slopes, lam, y: (
            w - rate * (slopes - rate * penalty_gradient(slopes, lam, len(y)))
        ),
    ): "The decay factor multiplies your gradient. It should multiply the old weights.",
    **common("bias-dropped", result=lambda right: right[1:]),
}  # fmt: skip

HINTS = (
    "Compute the gradient of `squared_cost` first, from the old weights. Section 5.1 has it.",
    "Make a new array in which every weight but the bias is multiplied by the decay factor.",
    "Subtract `rate` times the gradient from that array, bias included.",
)
EXERCISE = Exercise(ridge_step, __doc__, cases, steps, MISTAKES, HINTS, points=2)
