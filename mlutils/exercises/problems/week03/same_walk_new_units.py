"""The same walk in other units"""

from ....checking import Mistake
from ....checking.problems import ByHand
from ...shared.draws import between


def draw(rng):
    return {
        "times": int(rng.integers(3, 13)),
        "start": between(rng, 2, 9),
        "rate": between(rng, 2, 9),
        "slope": between(rng, 0.1, 0.4),
    }


STATEMENT = """
The old run starts at $w = <<start>>$, where the slope is <<slope>>, and has the rate <<rate>>. The
new values of the feature are <<times>> times the old ones.
"""


def same_walk_new_units(*, times, start, slope, rate):
    weight = start / times
    new_slope = slope * times
    new_rate = rate / times**2
    return weight, new_slope, new_rate


MISTAKES = {
    Mistake("weight-grows", weight=lambda start, times: start * times):
        "Your weight grows with the feature. Their product, the score, must stay as it was.",
    Mistake(
        "slope-unchanged", new_slope=lambda slope: slope, new_rate=lambda rate, times: rate / times
    ): "The errors are unchanged, but the slope is not. It is a mean of error times feature.",
    Mistake(
        "slope-like-weight",
        new_slope=lambda slope, times: slope / times,
        new_rate=lambda rate: rate,
    ):
        "You scale the slope like the weight. A weight with a larger feature has more effect on "
        "the cost.",
    Mistake("rate-scaled-once", new_rate=lambda rate, times: rate / times):
        "Your rate makes the step as long as before. But the weight has a new scale, and its step "
        "must have that too.",
    Mistake("only-weight-scaled", new_slope=lambda slope: slope, new_rate=lambda rate: rate):
        "You change only the weight. The cost has the same values, but a step in the new weight "
        "moves the scores farther.",
}  # fmt: skip

HINTS = (
    "The probabilities agree if the scores do. That fixes the weight, and the errors.",
    "The weight after one step must also give the old score. How long must that step be?",
)
PROBLEM = ByHand(same_walk_new_units, __doc__, draw, STATEMENT, MISTAKES, HINTS, points=2)
