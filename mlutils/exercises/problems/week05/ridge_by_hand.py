"""A ridge fit by hand"""

import numpy as np

from ....checking import Mistake
from ....checking.problems import ByHand
from ....formulas.arrays import add_ones


def draw(rng):
    x, y = (np.sort(rng.choice(np.arange(1, top), 3, replace=False)) for top in (7, 13))
    return {"x": x, "y": y, "lam": int(rng.integers(2, 9))}


STATEMENT = r"The feature is `x = <<x>>`, the targets are `y = <<y>>`, and $\lambda = <<lam>>$."


def ridge_by_hand(*, x, y, lam):
    X = add_ones(x[:, None])
    ridge = np.diag([0, lam])
    w = np.linalg.solve(X.T @ X + ridge, X.T @ y)
    return w[0], w[1]


MISTAKES = {
    Mistake("bias-penalized", ridge=lambda lam: lam * np.eye(2)):
        "Your penalty includes the bias. It is exempt (section 5.5).",
    Mistake("lam-over-n", ridge=lambda right: right / 3):
        "You add λ / N to sums. Both terms of the cost have the divisor N, so it cancels.",
    Mistake("lam-times-n", ridge=lambda right: right * 3):
        "You add λ to means, which makes the penalty N times too strong.",
    Mistake("bias-is-mean", w=lambda right, y: [y.mean(), right[1]]):
        "The bias is the mean target only if the feature is centered. This one is not.",
    Mistake("bias-of-plain-fit", w=lambda right, x, y: [np.polyfit(x, y, 1)[1], right[1]]):
        "Your bias is that of the fit with no penalty. It is not charged, but it must still adjust "
        "to the smaller slope.",
}  # fmt: skip

HINTS = (
    "Write out the two equations of section 5.7. They need the sums of x, x², y and xy.",
    "The first equation says that the line passes through the mean of x and the mean of y.",
)
PROBLEM = ByHand(ridge_by_hand, __doc__, draw, STATEMENT, MISTAKES, HINTS, points=2)
