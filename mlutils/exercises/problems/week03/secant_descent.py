"""The secant method for many weights"""

import numpy as np

from ....checking import Mistake
from ....checking.problems import Code
from ....formulas.cross_entropy import gradient
from ...shared.draws import problem


def draw(rng):
    return {"first": int(rng.integers(11, 90)) / 100}


STATEMENT = "The first step has the rate <<first>>."


def cases(rng):
    for n, d, steps in ((3, 1, 1), (4, 1, 2), (5, 2, 2), (6, 2, 3), (8, 3, 4)):
        w, X, y = problem(rng, n, d)
        yield w / 2, np.vstack([X, X, X[0]]), np.r_[y, 1 - y, 1], steps


def secant_descent(w, X, y, steps, *, first):
    here, rate, slopes = w, first, gradient(w, X, y)
    for _ in range(steps):
        moved = -rate * slopes  #: the change of the weights
        here = here + moved
        new_slopes = gradient(here, X, y)  #: the new gradient
        change = new_slopes - slopes  #: the change of the gradient
        rate = (moved @ change) / (change @ change)  #: the next rate
        slopes = new_slopes
    return here


MISTAKES = {
    Mistake("rate-for-each-weight", rate=lambda moved, change: moved / change):
        "You give each weight a rate of its own. Find the one number that fits all of them best.",
    Mistake("curvature-for-rate", rate=lambda moved, change: moved @ change / (moved @ moved)):
        "Your rate is the curvature along the last step. A sharper curve needs a smaller rate.",
    Mistake("curvature-fitted", rate=lambda moved, change: moved @ moved / (moved @ change)):
        "You fit the curvature and take its reciprocal. That is a sound method too, but it "
        "minimizes another sum than the stated one.",
    Mistake(
        "ratio-of-lengths",
        rate=lambda moved, change: np.linalg.norm(moved) / np.linalg.norm(change),
    ):
        "The ratio of the lengths is best only if the two changes are parallel. Differentiate the "
        "sum with respect to the rate.",
    Mistake("gradient-for-change", change=lambda new_slopes: new_slopes):
        "You use the gradient itself. Only its change says something about the curvature.",
    Mistake("mean-of-ratios", rate=lambda moved, change: np.mean(moved / change)):
        "You average the ratios of the single weights, so one whose slope hardly changed can ruin "
        "the rate. Minimize the stated sum.",
}  # fmt: skip

HINTS = (
    "The sum is a parabola in the rate. Set its slope to 0, and write the sums as dot products.",
    "Keep the old gradient until you have the new one. Then you have both changes.",
)
PROBLEM = Code(secant_descent, __doc__, draw, STATEMENT, MISTAKES, HINTS, points=3, cases=cases)
