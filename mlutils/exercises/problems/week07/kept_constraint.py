"""What least squares keeps"""

import numpy as np

from ....checking import Mistake
from ....checking.problems import ByHand


def draw(rng):
    x = np.sort(rng.choice(np.arange(1, 7), 3, replace=False))
    return {"total": int(rng.integers(3, 20)), "x": x, "new": int(rng.integers(7, 15))}


STATEMENT = """
Every row of targets obeys $2 y_1 + 3 y_2 - y_3 = <<total>>$. The three training examples have
`x = <<x>>`, and the new one has $x = <<new>>$.
"""


def kept_constraint(*, total, x, new):
    bias = total
    slope = 0
    without = total * x.sum() / (x @ x) * new
    return bias, slope, bias + slope * new, without


MISTAKES = {
    Mistake("sum-is-always-one", bias=lambda: 1):
        "The scores of section 7.5 add up to 1 because their targets do. These targets obey "
        "another rule.",
    Mistake("bias-not-needed", without=lambda total: total):
        "Your last number says that the rule holds with no bias too. Can a line through the origin "
        "fit a constant?",
    Mistake("line-through-the-means", without=lambda total, x, new: total / x.mean() * new):
        "With no bias, the errors need not add up to 0. Use the normal equation for the one "
        "weight.",
    Mistake("weight-for-score", without=lambda right, new: right / new):
        "Your last number is the weight. The question asks for the score of the new example.",
}  # fmt: skip

HINTS = (
    "W is a fixed matrix times Y. So a combination of its columns fits that combination of Y's.",
    "You are fitting a target that is the same for every example: once with a bias, once without.",
)
PROBLEM = ByHand(kept_constraint, __doc__, draw, STATEMENT, MISTAKES, HINTS, points=2)
