"""Derive: a step from two slopes"""

from ...checking import Derivation, Mistake
from ...formulas.descent_steps import secant_step
from ..shared.draws import Cases, Rng, between, numbers


def cases(rng: Rng) -> Cases:
    for _ in range(6):
        w_old, g_old, w = between(rng, 0.2, 0.9), between(rng, -8, -5), between(rng, 2.1, 3)
        yield w_old, g_old, w, float(numbers(rng))


def steps(w_old, g_old, w, g):
    start = w
    slope = g  #: the slope at `w`
    rise = g - g_old  #: the change in slope
    run = w - w_old  #: the change in w
    curvature = rise / run  #: the curvature
    step = slope / curvature  #: the step from `w`
    return start - step


MISTAKES = {
    Mistake("uphill", result=(lambda w, step: w + step, lambda w_old, right: 2 * w_old - right)):
        "You move uphill. Check the sign of the step, and that both differences run the same way.",
    Mistake("times-curvature", curvature=lambda right: 1 / right):
        "You multiply by the curvature. A sharper bend means that the bottom is nearer, so divide.",
    Mistake("step-only", result=(lambda step: step, lambda step: -step)):
        "This is the distance between `w` and the lowest point. Return the point itself.",
    Mistake("curvature-only", result=lambda curvature: curvature):
        "This is the curvature. Now use it to find where the slope is 0.",
    Mistake("old-slope-at-new-point", slope=lambda g_old: g_old):
        "You step from `w` with the slope `g_old`. A point goes with its own slope.",
    Mistake("new-slope-at-old-point", start=lambda w_old: w_old):
        "You step from `w_old` with the slope `g`. A point goes with its own slope.",
    Mistake("slopes-added", rise=lambda g_old, g: g + g_old):
        "Your curvature has the sum of the two slopes. It is their difference that removes m.",
    Mistake("midpoint", step=lambda run: run / 2):
        "This is halfway between the points, whatever their slopes. Find where the slope is 0.",
    Mistake("curvature-left-out", curvature=lambda: 1):
        "This is gradient descent with rate 1. The rate that lands is 1 / c; the slopes reveal c.",
}  # fmt: skip

HINTS = (
    "Write the slope c·(w - m) at both points. That is two equations for c and m.",
    "Subtracting one from the other removes m: c is the change in slope over the change in w.",
    "Solve g = c·(w - m) for m, and put in your c.",
)
SYMBOLS = {"w_old": r"w_\text{old}", "g_old": r"g_\text{old}"}
EXERCISE = Derivation(
    secant_step, __doc__, cases, steps, MISTAKES, HINTS, points=2, symbols=SYMBOLS
)
