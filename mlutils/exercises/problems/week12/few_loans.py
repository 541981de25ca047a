"""Many weights and few examples"""

from functools import cache

import numpy as np

from .... import datasets
from ....checking.problems import DataTask, Flaw
from ....formulas.arrays import add_ones
from ....formulas.laplace import laplace_covariance, laplace_log_evidence, log_joint
from ....formulas.predictive import predictive_proba
from ....formulas.regularized import regularized_gradient
from ....formulas.scaling import standardize
from ...shared.losses import TINY, log_loss

KNOWN = 120
#: The share of the worked answer's gain over the baseline that an answer must reach.
REQUIRED = 0.6

_loans = cache(datasets.credit)


def _evidence_and_chances(X, y, X_new, lam):
    rows = add_ones(standardize(X, X))
    w = np.zeros(rows.shape[1])
    for _ in range(6):
        S = laplace_covariance(w, rows, lam)
        w = w - S @ regularized_gradient(w, rows, y, lam) * len(y)
    evidence = laplace_log_evidence(log_joint(w, rows, y, lam), S)
    return evidence, predictive_proba(w, S, add_ones(standardize(X_new, X)))


def few_loans(X, y, X_new):
    fits = [_evidence_and_chances(X, y, X_new, lam) for lam in (1, 3, 10, 30, 100)]
    return max(fits, key=lambda fit: fit[0])[1]


def draw(rng):
    """A sample from which much can be learned, but not with the usual λ = 1."""
    while True:
        rows = rng.permutation(len(_loans().y))
        X, X_new = np.split(_loans().X[rows], [KNOWN])
        y, y_new = np.split(_loans().y[rows], [KNOWN])
        baseline, worked = (
            log_loss(y.mean(), y_new, TINY),
            log_loss(few_loans(X, y, X_new), y_new, TINY),
        )
        goal = round(baseline - REQUIRED * (baseline - worked), 3)
        usual = log_loss(_evidence_and_chances(X, y, X_new, 1)[1], y_new, TINY)
        if baseline - worked > 0.05 and usual > goal:
            return {
                "X": X,
                "y": y,
                "X_new": X_new,
                "y_new": y_new,
                "baseline": baseline,
                "goal": goal,
            }


STATEMENT = """
Giving every new loan the share of bad risks among the known ones costs <<baseline:.3f>>. Reach
**<<goal:.3f>>** or less.
"""


def measure(answer, y_new):
    errors = int(np.sum((answer > 0.5) != y_new))
    expected = np.minimum(answer, 1 - answer).sum()
    return {"cost": log_loss(answer, y_new, TINY), "errors": errors, "expected": expected}


FLAWS = {
    Flaw(
        "not-probabilities",
        lambda answer: (abs(answer - 0.5) > 0.5).any(),
        lambda X_new: X_new[:, 0],
    ): "Some of your numbers lie outside 0 to 1. Return probabilities, not scores.",
    Flaw(
        "classes-swapped",
        lambda errors, y_new: errors > 0.6 * len(y_new),
        lambda y_new: 0.9 - 0.8 * y_new,
    ): "Most of your predictions are wrong. Return the probability of class 1, a bad risk.",
    Flaw(
        "too-sure",
        lambda cost, goal, errors, expected: cost > goal and errors > 1.25 * expected,
        lambda X, y, X_new: few_loans(X, y, X_new).round(),
    ):
        "Your cost is <<cost:.3f>>. Your probabilities expect <<expected:.0f>> errors, and make "
        "<<errors>>, so they are too sure. What does the evidence say about your prior?",
    Flaw(
        "short-of-the-goal", lambda cost, goal: cost > goal, lambda X_new: np.full(len(X_new), 0.35)
    ):
        "Your cost is <<cost:.3f>>, and the goal is <<goal:.3f>>. Does your prior suit every "
        "feature's unit? Is it too narrow, or too wide?",
}  # fmt: skip

HINTS = (
    "With 25 weights and 120 loans, the prior matters. One λ suits all only on a common scale.",
    "Standardize. Then let the evidence choose λ, and average over the weights.",
)
PROBLEM = DataTask(
    few_loans,
    __doc__,
    draw,
    STATEMENT,
    FLAWS,
    HINTS,
    points=3,
    measure=measure,
    hands_out=("X", "y", "X_new"),
)
