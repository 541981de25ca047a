"""Derive: the error after a Newton step"""

import numpy as np

from ...checking import Derivation, Mistake
from ...formulas.newton_steps import newton_error
from ..shared.draws import Cases, Rng, probabilities


def cases(rng: Rng) -> Cases:
    return [(p * (-1) ** position,) for position, p in enumerate(probabilities(rng))]


def steps(e):
    w = 1 + e
    slope = 1 - 1 / w  #: the slope
    curvature = 1 / w**2  #: the curvature
    step = -slope / curvature  #: the step
    return w + step - 1


MISTAKES = {
    Mistake("sign", result=lambda right: -right):
        "The sign is reversed. The error is the new w minus 1: on which side of 1 do you land?",
    Mistake("not-the-error", result=(lambda w, step: w + step, lambda step: step)):
        "This is the new w, or the step to it. Its error is measured from the minimum, at 1.",
    Mistake("uphill", step=lambda right: -right):
        "Your step goes uphill. The slope over the curvature is subtracted, and the curvature is "
        "positive: differentiating -1/w gives two minus signs.",
    Mistake("root-finding", step=lambda w, slope: -(w - np.log(w)) / slope):
        "You use J / J', which looks for a zero of J. A minimum is a zero of the slope.",
    Mistake("curvature-not-squared", curvature=lambda w: 1 / w):
        "Your step is that for a curvature of 1/w. Differentiate the slope again; mind the power.",
    Mistake("started-at-e", w=lambda e: e): "You take the step from w = e. The start is w = 1 + e.",
    Mistake("wrong-slope", slope=(lambda w: 1 + 1 / w, lambda w: -1 / w)):
        "Your slope is not 0 at the minimum, w = 1. Differentiate both terms of J, and mind signs.",
    Mistake("curvature-left-out", curvature=lambda: 1):
        "You do not divide the slope by the curvature, so this is gradient descent with rate 1.",
    Mistake(
        "times-curvature",
        step=(lambda slope, curvature: -slope * curvature, lambda right: 1 / right),
    ): "The curvature should divide the slope: a sharper bend means that the bottom is nearer.",
    Mistake("half-mishandled", step=(lambda right: right / 2, lambda right: 2 * right)):
        "Your step is off by a factor of 2. The parabola's ½ cancels when you differentiate it.",
}  # fmt: skip

HINTS = (
    "Find the slope g and the curvature c of w - ln w, and simplify g / c.",
    "The slope is 1 - 1/w, and the curvature is 1/w². So g / c has no fraction left in it.",
    "Put w = 1 + e into w - g / c, expand, and subtract the minimum's position.",
)
EXERCISE = Derivation(newton_error, __doc__, cases, steps, MISTAKES, HINTS, points=2)
