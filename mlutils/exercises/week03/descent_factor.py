"""Derive: what one step does to the distance"""

from ...checking import Derivation, Mistake
from ...formulas.descent_steps import descent_factor
from ..shared.draws import Cases, Rng, between


def cases(rng: Rng) -> Cases:
    return [(between(rng, low, low + 0.3), between(rng, 2.2, 6)) for low in (0.1, 0.6) * 3]


def steps(rate, c):
    curvature = c  #: the curvature
    covered = rate * curvature  #: the term for the step
    return 1 - covered


MISTAKES = {
    Mistake("half-mishandled", curvature=(lambda c: 2 * c, lambda c: c / 2)):
        "Your slope is off by a factor of 2. The 2 from the square cancels the ½ in front.",
    Mistake("change-only", result=(lambda covered: covered, lambda covered: -covered)):
        "This is the part of the distance that the step covers. You want the part that is left.",
    Mistake("curvature-on-both-terms", result=lambda c, covered: c - covered):
        "The curvature multiplies the old distance too. At a rate of 0 the factor must be 1.",
    Mistake("factor-of-cost", result=lambda right: right**2):
        "This is the factor for the cost, which goes with the square of the distance.",
    Mistake("rate-for-factor", result=lambda c: 1 / c):
        "This is the rate that lands in one step. You want the factor for a step at any `rate`.",
    Mistake("rate-left-out", covered=lambda curvature: curvature):
        "The rate is missing. A step is the rate times the slope.",
    Mistake("ascent", covered=lambda right: -right):
        "Your factor is above 1 at every rate, so the distance only grows. Subtract the step.",
    Mistake("curvature-power", curvature=(lambda: 1, lambda c: 1 / c, lambda c: c**2)):
        "The curvature is missing, squared or inverted. A slope keeps a constant factor as it is.",
}  # fmt: skip

HINTS = (
    "First differentiate the parabola. Then put that slope into the update.",
    "The slope is c·(w - m). Subtract m from both sides of the update, so that the left side "
    "is the new distance.",
    "Both terms on the right now contain w - m. Take it out as a common factor.",
)
EXERCISE = Derivation(
    descent_factor, __doc__, cases, steps, MISTAKES, HINTS, points=1, symbols={"rate": r"\alpha"}
)
