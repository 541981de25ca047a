"""A round of IRLS by hand"""

import numpy as np

from ....checking import Mistake
from ....checking.problems import ByHand
from ....formulas.logistic import sigmoid
from ...shared.draws import labels


def draw(rng):
    x, y = rng.choice([-3, -2, -1, 1, 2, 3], 3, replace=False), labels(rng, 3)
    w = int(rng.choice([-9, -8, -7, -6, -5, -4, 4, 5, 6, 7, 8, 9])) / 10
    return {"x": x, "y": y, "w": w}


STATEMENT = "The feature is `x = <<x>>`, the labels are `y = <<y>>`, and now $w = <<w>>$."


def irls_by_hand(*, x, y, w):
    z = w * x
    p = sigmoid(z)
    r = p * (1 - p)
    u = z + (y - p) / r
    counts = r
    new = np.sum(counts * x * u) / np.sum(counts * x**2)
    return u[0], new


MISTAKES = {
    Mistake("unweighted-fit", counts=lambda: 1):
        "You fit the working responses by ordinary least squares. Some examples should count more "
        "than others.",
    Mistake("inverse-weights", counts=lambda r: 1 / r):
        "The examples that the model is surest of count the most in your fit. They should count "
        "the least.",
    Mistake("y-minus-p", u=lambda z, y, p, r: z - (y - p) / r):
        "Your working responses move away from the labels. A label of 1 asks for a higher score.",
    Mistake("score-left-out", u=lambda y, p, r: (y - p) / r):
        "These are the changes, of the score and of the weight. Add what was there before.",
    Mistake("error-not-rescaled", u=lambda z, y, p: z + y - p):
        "You add an error in probability to a score. The tangent's slope converts one to the "
        "other.",
    Mistake("step-for-weight", new=lambda right, w: right - w):
        "Your second number is the step. The question asks where it lands.",
}  # fmt: skip
HINTS = (
    "Make a table with a row for each example, and columns for z, p, r and u (section 10.6).",
    "With one weight, the matrices of weighted least squares are single numbers.",
)
PROBLEM = ByHand(irls_by_hand, __doc__, draw, STATEMENT, MISTAKES, HINTS, points=2)
