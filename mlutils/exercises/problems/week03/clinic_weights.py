"""Weights for a clinic"""

from functools import cache

import numpy as np

from .... import datasets
from ....checking.problems import DataTask, Flaw
from ....formulas.arrays import add_ones
from ....formulas.cross_entropy import stable_cost
from ....formulas.descent import gradient_descent
from ....formulas.scaling import original_weights, standardize

KNOWN = 150
#: How much more than the worked answer an answer may cost.
ROOM = 0.08


@cache
def _tumors():
    return datasets.tumors()


def _cost(w, X, y):
    return stable_cost(w, add_ones(X), y)


def draw(rng):
    rows = rng.permutation(len(_tumors().y))
    X, X_new = np.split(_tumors().X[rows], [KNOWN])
    y, y_new = np.split(_tumors().y[rows], [KNOWN])
    plain = gradient_descent(np.zeros(X.shape[1] + 1), add_ones(X), y, 1e-6, 200)
    return {
        "X": X,
        "y": y,
        "X_new": X_new,
        "y_new": y_new,
        "baseline": _cost(plain, X_new, y_new),
        "goal": round(_cost(clinic_weights(X, y), X_new, y_new) + ROOM, 3),
    }


STATEMENT = """
On the raw features, 200 steps at the stable rate $10^{-6}$ give weights that cost <<baseline:.3f>>
on the new tumors. Reach **<<goal:.3f>>** or less.
"""


def _on_scaled(X, y):
    return gradient_descent(np.zeros(X.shape[1] + 1), add_ones(standardize(X, X)), y, 0.5, 100)


def clinic_weights(X, y):
    return original_weights(_on_scaled(X, y), X.mean(axis=0), X.std(axis=0))


def measure(answer, X, y, X_new, y_new):
    return {
        "cost": _cost(answer, X_new, y_new),
        "seen": _cost(answer, X, y),
        "right": np.mean((add_ones(X) @ answer >= 0) == y),
        "if_halved": _cost(answer / 2, X_new, y_new),
        "if_scaled": _cost(answer, standardize(X, X), y),
    }


FLAWS = {
    Flaw("scaled-units", lambda seen, if_scaled: if_scaled < 0.3 < seen, _on_scaled):
        "These weights are good for standardized features, but the clinic applies them to raw ones "
        "(section 3.4).",
    Flaw(
        "too-sure",
        lambda cost, goal, right, if_halved: cost > max(goal, if_halved) and right > 0.95,
        lambda X, y: 30 * clinic_weights(X, y),
    ):
        "Your cost is <<seen:.3f>> on the known tumors, and <<cost:.3f>> on the new ones. The "
        "model is too sure. What happens to the weights when a boundary gets every known tumor "
        "right, and the search goes on?",
    Flaw(
        "short-of-the-goal",
        lambda cost, goal: cost > goal,
        lambda X, y: 0.01 * clinic_weights(X, y),
    ):
        "Your cost on the new tumors is <<cost:.3f>>, and the goal is <<goal:.3f>>. Even on the "
        "known ones it is <<seen:.3f>>. Plot the cost at each step, and check the bias after any "
        "change of units.",
}  # fmt: skip

HINTS = (
    "Search where the bowl is rounder, and convert the weights afterward.",
    "Fit on 100 of the known tumors, and watch the cost of the other 50 as the steps go by.",
)
PROBLEM = DataTask(
    clinic_weights,
    __doc__,
    draw,
    STATEMENT,
    FLAWS,
    HINTS,
    points=3,
    measure=measure,
    hands_out=("X", "y"),
)
