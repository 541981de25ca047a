"""Derive: weight decay"""

from ...checking import Derivation, Mistake
from ...formulas.penalty_steps import decay_factor
from ..shared.draws import Cases, Rng, between
from ..shared.penalty import per_example, strength


def cases(rng: Rng) -> Cases:
    return [(between(rng, 0.1, 0.4), strength(rng), N) for N in (5, 3, 8, 11)]


def steps(rate, lam, N):
    slope = per_example(lam, N)
    old = 1
    removed = rate * slope  #: the penalty's part
    return old - removed


MISTAKES = {
    Mistake("decay-without-rate", removed=lambda slope: slope):
        "The learning rate is missing from the decay. It multiplies the penalty's slope too.",
    Mistake("old-weight-lost", result=(lambda removed: removed, lambda removed: -removed)):
        "This is the part of w_j that a step removes. The factor is the part that remains.",
    Mistake("old-weight-scaled", old=(lambda N: 1 / N, lambda rate: rate, lambda slope: slope)):
        "The rate, N or lam reaches the old weight as well. With lam = 0 the factor must be 1.",
    Mistake(
        "rate-subtracted",
        removed=(lambda rate, slope: rate + slope, lambda rate, right: rate + right),
    ): "The rate is subtracted on its own. In the factor it only multiplies the penalty's slope.",
    Mistake("penalty-subtracted"):
        "Your factor is above 1, so the weights would explode. Subtract the penalty's slope.",
}  # fmt: skip

HINTS = (
    "Put your `penalty_slope` into the step, and multiply out the bracket.",
    "Two terms now have the factor w_j: the old weight itself, and the penalty's part. "
    "Take w_j out of both.",
)
EXERCISE = Derivation(
    decay_factor, __doc__, cases, steps, MISTAKES, HINTS, points=1, symbols={"rate": r"\alpha"}
)
