"""Derive: the step to the boundary"""

import numpy as np

from ...checking import Derivation, Mistake
from ...formulas.discriminant_steps import boundary_step
from ..shared.draws import Cases, Rng, scalars
from ..shared.operations import sum_of_squares


def cases(rng: Rng) -> Cases:
    return [(w0, w1, w2, *x) for w0, w1, w2, *x in scalars(rng, 5, 7) if w1 != -w2]


def steps(w0, w1, w2, x1, x2):
    bias = w0  #: the bias
    first = w1 * x1  #: the term with `x1`
    second = w2 * x2  #: the term with `x2`
    score = bias + first + second  #: the score of the point
    drop = sum_of_squares(np.array([w1, w2]))  #: the denominator
    return score / drop


MISTAKES = {
    Mistake("distance-for-step", drop=lambda right: np.sqrt(right)):
        "You divide by the length of (w1, w2), as for the signed distance, which comes next. s "
        "counts steps of that whole vector, so no square root appears.",
    Mistake("step-added", result=lambda right: -right):
        "The sign is reversed. The step is subtracted, so a positive score needs a positive s.",
    Mistake("bias-in-length", drop=lambda w0, right: right + w0**2):
        "The bias is in your denominator. The step changes only x1 and x2, so s never meets w0.",
    Mistake("not-squared"):
        "Each weight is in the denominator only once. The score multiplies the step s·w1 by w1.",
    Mistake("bias-not-divided", bias=lambda w0, w1, w2: w0 * (w1**2 + w2**2)):
        "The bias stands outside the fraction. The whole score is divided.",
    Mistake("bias-not-added", bias=(lambda: 0, lambda w0: -w0)):
        "The bias is missing or subtracted. On the boundary the whole score is 0, with w0 added.",
}  # fmt: skip

HINTS = (
    "A point is on the boundary when its score is 0.",
    "Write out w0 + w1·(x1 - s·w1) + w2·(x2 - s·w2), and collect the terms with s.",
    "The terms without s are the score of (x1, x2). Set the whole to 0, and solve for s.",
)
EXERCISE = Derivation(boundary_step, __doc__, cases, steps, MISTAKES, HINTS, points=1)
