"""Fit the lasso"""

import numpy as np

from ....checking import Mistake
from ....checking.problems import Code
from ...shared.draws import design, numbers


def draw(rng):
    return {"lam": int(rng.integers(11, 40)) / 10}


STATEMENT = r"The strength is $\lambda = <<lam>>$."


def cases(rng):
    for n, d, sweeps in ((3, 1, 1), (4, 2, 1), (5, 2, 2), (6, 3, 2), (7, 4, 3), (4, 5, 3)):
        X = design(rng, n, d)
        w = np.r_[3, 4, numbers(rng, d - 1)] * rng.choice([-1, 1], d + 1)
        yield X, (X @ w + numbers(rng, n)).round(1), sweeps


def lasso_sweeps(X, y, sweeps, *, lam):
    w = np.zeros(X.shape[1])
    for _ in range(sweeps):
        before = w.copy()  # noqa: F841
        for j, x in enumerate(X.T):
            left = y - X @ w + w[j] * x  #: what the other weights leave unexplained
            curvature = x @ x
            free = x @ left / curvature  #: the best weight with no penalty
            reach = lam / curvature if j else 0
            best = np.sign(free) * max(abs(free) - reach, 0)
            w[j] = best
    return w


MISTAKES = {
    Mistake("bias-penalized", reach=lambda lam, curvature: lam / curvature):
        "You shrink the bias too. It goes to its best value with no penalty.",
    Mistake("own-part-removed", left=lambda X, y, w: y - X @ w):
        "You fit a weight to errors from which its own old value has been subtracted. That gives "
        "its change, and not its new value.",
    Mistake("all-at-once", left=lambda X, y, before, j, x: y - X @ before + before[j] * x):
        "Each weight sees the others as they were before the sweep. Use their newest values.",
    Mistake("features-taken-as-scaled", curvature=lambda y: len(y)):
        "You take the mean square of each column to be 1. These features are not standardized.",
    Mistake(
        "threshold-without-curvature",
        reach=(lambda lam, j: lam * (j > 0), lambda lam, j, y: lam / len(y) * (j > 0)),
    ): "Every weight has the same threshold. It depends on the curvature along that weight.",
    Mistake("lam-times-n", reach=lambda right, y: right * len(y)):
        "Your penalty is N times too strong. Both terms of the cost have the divisor N.",
    Mistake("crosses-zero", best=lambda free, reach: free - np.sign(free) * reach):
        "A small weight is pushed past 0. It must stop there.",
}  # fmt: skip

HINTS = (
    "With the others fixed, the cost is a parabola in one weight, plus a multiple of its size. "
    "Find that parabola's curvature and lowest point.",
    "The lowest point is a regression, with no bias, of what the others leave unexplained "
    "on this one column. Then move it toward 0, but not past 0.",
)
PROBLEM = Code(lasso_sweeps, __doc__, draw, STATEMENT, MISTAKES, HINTS, points=4, cases=cases)
