"""Derive: the working response"""

import numpy as np

from ...checking import Derivation, Mistake
from ...formulas.newton_steps import working_response
from ..shared.curvature import slope_at
from ..shared.draws import Cases, Rng, probabilities
from ..shared.messages import common


def cases(rng: Rng) -> Cases:
    # z is the log-odds of p, so that an answer may use either for the other.
    for position, p in enumerate(probabilities(rng)):
        yield float(np.log(p / (1 - p))), p, position % 2


def steps(z, p, y):
    rise = y - p  #: the change in height
    slope = slope_at(p)  #: the tangent's slope
    correction = rise / slope  #: the change in score
    start = z
    return start + correction


MISTAKES = {
    Mistake("error-sign", correction=lambda right: -right):
        "The change in score points away from the label. For y = 1 the score should go up.",
    Mistake("wrong-start", start=(lambda: 0, lambda p: p)):
        "You add the correction to p, or to nothing. It is a change in score, so add it to z.",
    Mistake("times-slope", slope=lambda right: 1 / right):
        "You multiply by the slope. The flatter the tangent, the farther it must run.",
    **common("missing-parentheses", slope=lambda p: p / (1 - p)),
    Mistake("wrong-height", rise=(lambda y: y, lambda y, z: y - z)):
        "Your tangent starts from the height 0 or z. At the score z, its height is p.",
    Mistake("score-divided-too", result=lambda z, rise, slope: (z + rise) / slope):
        "z is divided by the slope too. Only the change in height is.",
    Mistake("tangent-evaluated", result=lambda z, p, y, slope: p + slope * (y - z)):
        "This is the tangent's height at the score y. You want the score at which its height is y.",
    Mistake("slope-from-score", slope=lambda z: slope_at(z)):
        "Your slope is z(1 - z). The sigmoid's slope is made from the probability.",
    Mistake("slope-left-out", slope=lambda: 1):
        "y - p is a change in probability. The tangent's slope converts it to one in score.",
}  # fmt: skip

HINTS = (
    "The tangent passes through (z, p), and has the sigmoid's slope there.",
    "At a score u, the tangent's height is p + slope·(u - z).",
    "Set that height equal to y, and solve for u. The slope is p(1 - p).",
)
EXERCISE = Derivation(working_response, __doc__, cases, steps, MISTAKES, HINTS, points=1)
