"""Learn from wrong labels"""

from functools import cache

import numpy as np

from .... import datasets
from ....checking.problems import DataTask, Flaw
from ....formulas.arrays import add_ones
from ....formulas.logistic import predict_proba
from ....formulas.scaling import standardize
from ...shared.losses import TINY, log_loss

FEATURES = ("radius", "texture", "concave_points")
KNOWN = 300
#: The share of the worked answer's gain over the baseline that an answer must reach.
REQUIRED = 0.5
#: A variant in which the method gains less than this is drawn again.
LEAST_GAIN = 0.08


@cache
def _tumors():
    return datasets.tumors(*FEATURES)


def _fitted(X, y, X_new, eps):
    X, X_new = (add_ones(standardize(rows, X)) for rows in (X, X_new))
    w = np.zeros(X.shape[1])
    for _ in range(150):
        p = predict_proba(w, X)
        recorded = eps + (1 - 2 * eps) * p
        errors = (recorded - y) / (recorded * (1 - recorded)) * (1 - 2 * eps) * p * (1 - p)
        w = w - 2 * X.T @ errors / len(y)
    return predict_proba(w, X_new)


def draw(rng):
    while True:
        eps, rows = int(rng.integers(15, 26)) / 100, rng.permutation(len(_tumors().y))
        X, X_new = np.split(_tumors().X[rows], [KNOWN])
        true, y_new = np.split(_tumors().y[rows], [KNOWN])
        y = np.where(rng.permutation(KNOWN) < round(eps * KNOWN), 1 - true, true)
        baseline, worked = (
            log_loss(_fitted(X, y, X_new, flips), y_new, TINY) for flips in (0, eps)
        )
        if baseline - worked > LEAST_GAIN:
            goal = round(baseline - REQUIRED * (baseline - worked), 3)
            return {
                "eps": eps,
                "X": X,
                "y": y,
                "X_new": X_new,
                "y_new": y_new,
                "baseline": baseline,
                "goal": goal,
            }


STATEMENT = """
A share of <<eps>> of the labels was flipped. Logistic regression on the recorded labels costs
<<baseline:.3f>>. Reach **<<goal:.3f>>** or less.
"""


def chances_despite_flips(X, y, X_new, *, eps):
    return _fitted(X, y, X_new, eps)


def measure(answer, y_new):
    return {
        "cost": log_loss(answer, y_new, TINY),
        "sure": int((abs(answer - y_new) == 1).sum()),
        "doubt": 0.5 - abs(answer - 0.5).max(),
    }


FLAWS = {
    Flaw("not-probabilities", lambda doubt: doubt < 0, lambda X_new: X_new[:, 0]):
        "Some of your numbers lie outside 0 to 1. Return probabilities.",
    Flaw("sure-and-wrong", lambda sure: sure > 0, lambda y_new: 0 * y_new):
        "You gave the true label a probability of exactly 0 for <<sure>> of the new tumors, so the "
        "cost is infinite. Did you round, or did your weights run away? A loss with a ceiling does "
        "not hold them back.",
    Flaw(
        "recorded-for-true",
        lambda cost, goal, doubt, eps: cost > goal and abs(doubt - eps) < 0.01,
        lambda y_new, eps: eps + 0 * y_new,
    ):
        "Your cost is <<cost:.3f>>, and your probabilities stay <<eps>> away from 0 and 1. Those "
        "are the chances of a recorded label. The new labels are true.",
    Flaw(
        "no-better-than-baseline",
        lambda cost, baseline: cost > baseline - 0.001,
        lambda y_new: 0 * y_new + 0.5,
    ):
        "Your cost on the new tumors is <<cost:.3f>>, no better than the baseline. A model that "
        "believes every label takes the flips for overlap, and stays too unsure. One with huge "
        "weights is too sure.",
    Flaw(
        "short-of-the-goal",
        lambda cost, goal: cost > goal,
        lambda y_new, goal: abs(
            1 - y_new - np.r_[1, np.full(len(y_new) - 1, np.exp(-goal - 0.005))]
        ),
    ):
        "Your cost on the new tumors is <<cost:.3f>>. That beats the baseline, but not the goal of "
        "<<goal:.3f>>. Has your fit converged, or have its weights grown very large?",
}  # fmt: skip
HINTS = (
    "Fit the probability of the recorded label (section 11.8), but predict that of the true one.",
    "Standardize the features. A cost with a ceiling invites huge weights, so add a small penalty.",
)
PROBLEM = DataTask(
    chances_despite_flips,
    __doc__,
    draw,
    STATEMENT,
    FLAWS,
    HINTS,
    points=3,
    measure=measure,
    hands_out=("X", "y", "X_new"),
)
