"""Probabilities for new loans"""

from functools import cache, partial

import numpy as np

from .... import datasets
from ....checking.problems import DataTask, Flaw
from ....formulas.arrays import add_ones
from ....formulas.logistic import predict_proba
from ....formulas.scaling import standardize
from ....formulas.validation import assign_folds, cross_validate
from ...shared.losses import log_loss

KNOWN = 200
#: Any of these penalties reaches the goal, on standardized features.
SOUND = (10, 30, 100)
#: How much worse the next penalties outside that range must look in cross-validation.
MARGIN = 0.015


@cache
def _loans():
    return datasets.credit()


def _fit(X, y, lam):
    """The lesson's penalized fit, by Newton's method, which needs no SciPy."""
    w = np.zeros(X.shape[1])
    penalty = np.diag(np.append(0, np.full(len(w) - 1, lam)))
    for _ in range(6):
        p = predict_proba(w, X)
        w -= np.linalg.solve(X.T * p * (1 - p) @ X + penalty, X.T @ (p - y) + penalty @ w)
    return w


def _chances(X, y, X_new, lam):
    return predict_proba(_fit(add_ones(standardize(X, X)), y, lam), add_ones(standardize(X_new, X)))


def _points_to_sound(X, y, folds):
    weak, sound, strong = (
        cross_validate(partial(_fit, lam=lam), X, y, folds) for lam in (3, 30, 300)
    )
    return sound + MARGIN < min(weak, strong)


def draw(rng):
    """Draw until the usual λ = 1 and the baseline miss the goal, and validation finds a sound λ."""
    while True:
        rows = rng.permutation(len(_loans().y))
        X, X_new = np.split(_loans().X[rows], [KNOWN])
        y, y_new = np.split(_loans().y[rows], [KNOWN])
        usual, *sound = (log_loss(_chances(X, y, X_new, lam), y_new) for lam in (1, *SOUND))
        baseline, goal = log_loss(y.mean(), y_new), round(max(sound) + 0.006, 3)
        folds = assign_folds(KNOWN, 10, rng)
        if goal + 0.02 < min(usual, baseline) and _points_to_sound(X, y, folds):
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


def loan_chances(X, y, X_new):
    return _chances(X, y, X_new, 30)


def measure(answer, y, y_new):
    softer = 0.9 * answer + 0.1 * y.mean()
    return {"cost": log_loss(answer, y_new), "softer": log_loss(softer, y_new)}


FLAWS = {
    Flaw(
        "not-probabilities",
        lambda answer: (abs(answer - 0.5) > 0.5).any() or np.isin(answer, (0, 1)).all(),
        lambda X_new: np.zeros(len(X_new)),
    ): "Return probabilities, not labels or scores.",
    Flaw(
        "other-class",
        lambda answer, y_new: answer[y_new == 1].mean() < answer[y_new == 0].mean() - 0.05,
        lambda X, y, X_new: 1 - _chances(X, y, X_new, 30),
    ): "The bad risks get the lower probabilities. Return the probability of the label 1.",
    Flaw(
        "certain-and-wrong",
        lambda cost: np.isinf(cost),
        lambda y_new: np.append(1 - y_new[0], np.full(len(y_new) - 1, 0.3)),
    ):
        "A label that occurs gets the probability 0, so your cost is infinite. With no penalty, or "
        "unscaled features, a score can be so large that p rounds to 0 or 1.",
    Flaw(
        "too-sure",
        lambda cost, softer, goal: cost > max(goal, softer + 1e-09),
        lambda X, y, X_new: _chances(X, y, X_new, 1),
    ):
        "Your cost is <<cost:.3f>>, and would fall if every probability moved toward the base "
        "rate. The model is surer than it has reason to be. How did you choose λ?",
    Flaw(
        "short-of-the-goal",
        lambda cost, goal: cost > goal,
        lambda X, y, X_new: _chances(X, y, X_new, 10000),
    ):
        "Your cost is <<cost:.3f>>, and the goal is <<goal:.3f>>. The model makes too little of "
        "the features. Is the penalty too strong, or are they unscaled?",
}  # fmt: skip

HINTS = (
    "The amounts are in the thousands, and most other features are 0 or 1. Standardize them.",
    "Cross-validate λ over several powers of 10, then fit once more on all the known loans.",
)
PROBLEM = DataTask(
    loan_chances,
    __doc__,
    draw,
    STATEMENT,
    FLAWS,
    HINTS,
    points=3,
    measure=measure,
    hands_out=("X", "y", "X_new"),
)
