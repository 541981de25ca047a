"""Derive: the boundary as a line"""

from ...checking import Derivation, Mistake
from ...formulas.logistic_steps import boundary_x2
from ..shared.draws import Cases, Rng, scalars


def cases(rng: Rng) -> Cases:
    return scalars(rng, 4)


def steps(w0, w1, w2, x1):
    intercept = -w0 / w2  #: the term with `w0`
    rise = -w1 * x1 / w2  #: the term with `x1`
    return intercept + rise


MISTAKES = {
    Mistake("score-of-half", intercept=lambda w0, w2: (0.5 - w0) / w2):
        "This is the line on which the score is 0.5. The boundary is where the probability is 0.5, "
        "and that is another score (section 1.5).",
    Mistake("signs-kept", result=lambda right: -right):
        "The terms kept their signs when you moved them across the equals sign.",
    Mistake("not-divided", result=lambda w2, right: w2 * right): "This is w2·x2. One step remains.",
    Mistake("score-returned", result=lambda w0, w1, w2, x1: w0 + w1 * x1 + w2):
        "This is the score at x2 = 1. Set the score to 0, and solve for x2.",
}  # fmt: skip

HINTS = (
    "On the boundary the probability is 0.5. What is the score there?",
    "Set w0 + w1·x1 + w2·x2 equal to that value, and move everything but w2·x2 across.",
    "Both terms change sign as they cross, and both are then divided by w2.",
)
EXERCISE = Derivation(boundary_x2, __doc__, cases, steps, MISTAKES, HINTS, points=2)
