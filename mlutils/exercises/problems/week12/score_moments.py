"""From the weights to the score"""

import numpy as np

from ....checking import Mistake
from ....checking.problems import ByHand
from ...shared.draws import numbers


def draw(rng):
    first, second = rng.choice([1.5, 2, 2.5, 3, 4], 2, replace=False)
    S = np.diag([first, second]) + numbers(rng, 1)[0] * (1 - np.eye(2))
    x = int(rng.choice([-4, -3, -2, 2, 3, 4]))
    return {"w": numbers(rng, 2), "S": S, "rows": str(S.tolist()), "x": x}


STATEMENT = "The weights have the mean `<<w>>` and the covariance `<<rows>>`, and $x = <<x>>$."


def score_moments(*, w, S, x):
    shared = S[0, 1]
    mixed = 2 * x * shared
    of_slope = x**2 * S[1, 1]
    surest = -shared / S[1, 1]
    return w[0] + w[1] * x, S[0, 0] + mixed + of_slope, shared + x * S[1, 1], surest


MISTAKES = {
    Mistake("weights-independent", shared=lambda: 0):
        "You use only the diagonal of S. The two weights are not independent.",
    Mistake("covariance-ignored", mixed=lambda: 0):
        "You add the variances as if the two weights were independent. They have a covariance.",
    Mistake("covariance-once", mixed=lambda right: right / 2):
        "The covariance stands in two entries of S, and your variance counts only one.",
    Mistake("factor-not-squared", of_slope=lambda x, S: x * S[1, 1]):
        "Multiplying a variable by x multiplies its variance by x².",
    Mistake("surest-at-zero", surest=lambda: 0):
        "At x = 0 the score is the bias. Elsewhere, an error in the slope can cancel one in the "
        "bias.",
    Mistake("surest-at-boundary", surest=lambda w: -w[0] / w[1]):
        "Your last number is where the mean score is 0. The variance depends on S alone.",
}  # fmt: skip

HINTS = (
    "Write (z, w1) as a matrix T times (w0, w1). Its covariance is T S Tᵀ.",
    "The variance of the score is a parabola in x.",
)
PROBLEM = ByHand(score_moments, __doc__, draw, STATEMENT, MISTAKES, HINTS, points=2)
