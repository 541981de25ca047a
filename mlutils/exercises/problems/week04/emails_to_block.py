"""Which emails to block"""

from functools import cache

import numpy as np

from .... import datasets
from ....checking.problems import DataTask, Flaw
from ....formulas.arrays import add_ones
from ....formulas.descent import gradient_descent
from ....formulas.logistic import predict_proba
from ....formulas.scaling import standardize

WORDS = (
    "free",
    "remove",
    "money",
    "000",
    "business",
    "your",
    "our",
    "hp",
    "george",
    "meeting",
    "edu",
)
KNOWN = 1500
#: The share of the worked answer's gain over the simpler rules that an answer must reach.
REQUIRED = 0.5


@cache
def _emails():
    return datasets.spam(*WORDS)


def _cost(blocked, y, price):
    return int(price * np.sum(blocked > y) + np.sum(blocked < y))


def _chances(X, y, X_new):
    w = gradient_descent(np.zeros(X.shape[1] + 1), add_ones(standardize(X, X)), y, 3, 100)
    return predict_proba(w, add_ones(standardize(X_new, X)))


def draw(rng):
    rows, price = rng.permutation(len(_emails().y)), int(rng.integers(10, 21))
    X, X_new = np.split((_emails().X[rows] > 0).astype(float), [KNOWN])
    y, y_new = np.split(_emails().y[rows], [KNOWN])
    worked = _cost(emails_to_block(X, y, X_new, price), y_new, price)
    simple = min(y_new.sum(), _cost(_chances(X, y, X_new) >= 0.5, y_new, price))
    return {
        "X": X,
        "y": y,
        "X_new": X_new,
        "y_new": y_new,
        "price": price,
        "baseline": int(y_new.sum()),
        "goal": round(simple - REQUIRED * (simple - worked)),
    }


STATEMENT = """
Blocking a real email has the `price` <<price>>. Blocking nothing costs <<baseline>> in all. Reach
**<<goal>>** or less.
"""


def emails_to_block(X, y, X_new, price):
    return (_chances(X, y, X_new) >= price / (price + 1)).astype(int)


def measure(answer, y_new, price):
    return {
        "cost": _cost(answer, y_new, price),
        "lost": int(np.sum(answer > y_new)),
        "missed": int(np.sum(answer < y_new)),
    }


FLAWS = {
    Flaw("not-decisions", lambda answer: not np.isin(answer, (0, 1)).all(), _chances):
        "Return decisions: 1 to block an email, and 0 to deliver it.",
    Flaw(
        "prices-swapped", lambda lost, missed: lost > 2 * missed, lambda X_new: np.ones(len(X_new))
    ):
        "You block <<lost>> real emails and miss only <<missed>> spams. Which error is the "
        "expensive one here?",
    Flaw(
        "too-many-blocked",
        lambda cost, goal, missed: cost > goal and cost > 2 * missed,
        lambda X, y, X_new: _chances(X, y, X_new) >= 0.5,
    ):
        "Your cost is <<cost>>, and the goal is <<goal>>. Most of it comes from <<lost>> real "
        "emails that you block. How sure must you be before blocking pays?",
    Flaw("short-of-the-goal", lambda cost, goal: cost > goal, lambda X_new: np.zeros(len(X_new))):
        "Your cost is <<cost>>, and the goal is <<goal>>. You let <<missed>> spams through. A "
        "threshold from prices needs good probabilities: has your fit converged?",
}  # fmt: skip

HINTS = (
    "First get probabilities. Then let the prices turn them into decisions.",
    "Blocking is predicting 1. Which of the two errors is the false positive?",
)
PROBLEM = DataTask(
    emails_to_block,
    __doc__,
    draw,
    STATEMENT,
    FLAWS,
    HINTS,
    points=3,
    measure=measure,
    hands_out=("X", "y", "X_new", "price"),
)
