"""Probabilities for new loans"""

from functools import cache

import numpy as np

from .... import datasets
from ....checking.problems import DataTask, Flaw
from ....formulas.arrays import add_ones
from ....formulas.logistic import predict_proba
from ....formulas.scaling import standardize

KNOWN = 200
#: Any of these penalties reaches the goal, on standardized features.
SOUND = (10, 30, 100)


@cache
def _loans():
    return datasets.credit()


def _cost(p, y):
    return -np.mean(np.log(np.where(y == 1, p, 1 - p)))


def _chances(X, y, X_new, lam):
    """The lesson's penalized fit, by Newton's method, which needs no SciPy."""
    X, X_new = add_ones(standardize(X, X)), add_ones(standardize(X_new, X))
    w = np.zeros(X.shape[1])
    penalty = np.diag(np.append(0, np.full(len(w) - 1, lam)))
    for _ in range(6):
        p = predict_proba(w, X)
        w -= np.linalg.solve(X.T * p * (1 - p) @ X + penalty, X.T @ (p - y) + penalty @ w)
    return predict_proba(w, X_new)


def draw(rng):
    """Draw until the usual λ = 1 and the baseline both miss the goal clearly."""
    while True:
        rows = rng.permutation(len(_loans().y))
        X, X_new = np.split(_loans().X[rows], [KNOWN])
        y, y_new = np.split(_loans().y[rows], [KNOWN])
        usual, *sound = (_cost(_chances(X, y, X_new, lam), y_new) for lam in (1, *SOUND))
        baseline, goal = _cost(y.mean(), y_new), round(max(sound) + 0.006, 3)
        if goal + 0.02 < min(usual, baseline):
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
    return {"cost": _cost(answer, y_new), "softer": _cost(softer, y_new)}


FLAWS = {
    Flaw(
        "not-probabilities",
        lambda answer: (abs(answer - 0.5) >= 0.5).any(),
        lambda X_new: np.zeros(len(X_new)),
    ): "Return probabilities strictly between 0 and 1, not labels or scores.",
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
