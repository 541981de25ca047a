"""Prices from a few sales"""

from functools import cache

import numpy as np

from .... import datasets
from ....checking.problems import DataTask, Flaw
from ....formulas.arrays import add_ones
from ....formulas.ridge import ridge_weights
from ....formulas.scaling import standardize

KNOWN, HELD_OUT = 18, 1000
#: How many times the error of a sound penalty an answer may have.
ROOM = 1.05
LAMS = 10 ** np.arange(-3, 3.1, 0.25)
#: Other folds or another grid may choose any penalty whose validation error is this near the best.
NEAR = 1.25


@cache
def _houses():
    return datasets.houses()


def _rms(predicted, y):
    return np.sqrt(np.mean((predicted - y) ** 2))


def _ridge(X, y, X_new, lam):
    w = ridge_weights(add_ones(standardize(X, X)), y, lam)
    return add_ones(standardize(X_new, X)) @ w


def _plausible(X, y):
    """The penalties that leave-one-out cross-validation finds about as good as its best."""
    X = add_ones(standardize(X, X))
    penalty = np.diag(np.arange(X.shape[1]) > 0)
    hats = X @ np.linalg.solve(X.T @ X + LAMS[:, None, None] * penalty, X.T[None])
    # A row's miss when it is left out follows from its miss in the fit of all the rows.
    errors = np.linalg.norm((y - hats @ y) / (1 - hats.diagonal(axis1=1, axis2=2)), axis=1)
    return LAMS[errors <= NEAR * errors.min()]


def draw(rng):
    """Draw until the penalty matters, and any moderate or validated strength will do."""
    while True:
        rows = rng.choice(len(_houses().y), KNOWN + HELD_OUT, replace=False)
        X, X_new = np.split(_houses().X[rows], [KNOWN])
        y, y_new = np.split(_houses().y[rows] / 1000, [KNOWN])
        lams = 1e-6, 0.1, 1, 10, 30, 100, *_plausible(X, y)[[0, -1]]
        plain, *sound = (_rms(_ridge(X, y, X_new, lam), y_new) for lam in lams)
        baseline, goal = _rms(y.mean(), y_new), round(ROOM * max(sound), 1)
        if goal < 0.85 * min(plain, baseline):
            return {
                "X": X,
                "y": y,
                "X_new": X_new,
                "y_new": y_new,
                "baseline": baseline,
                "goal": goal,
            }


STATEMENT = """
Giving every house the mean of the known prices has an RMS error of <<baseline:.1f>>. Reach
**<<goal:.1f>>** or less.
"""


def prices_from_few_sales(X, y, X_new):
    return _ridge(X, y, X_new, 10)


def measure(answer, y_new):
    return {
        "error": _rms(answer, y_new),
        "offset": np.mean(answer - y_new),
        "spread": answer.std() / y_new.std(),
    }


FLAWS = {
    Flaw(
        "wrong-level",
        lambda error, goal, offset, spread: (
            error > goal and abs(offset) > max(0.6 * error, 60 * spread)
        ),
        lambda X, y, X_new: prices_from_few_sales(X, y, X_new) - 150,
    ):
        "Your prices are off by <<offset:.0f>> on average. Is there a bias, and is it free of the "
        "penalty?",
    Flaw(
        "too-rigid",
        lambda error, goal, spread: error > goal and spread < 0.5,
        lambda y_new: np.full(len(y_new), y_new.mean()),
    ):
        "Your RMS error is <<error:.1f>>, and the goal is <<goal:.1f>>. Your prices vary much less "
        "than real ones, which is the mark of underfitting.",
    Flaw(
        "short-of-the-goal",
        lambda error, goal: error > goal,
        lambda y_new: 3 * y_new - 2 * y_new.mean(),
    ):
        "Your RMS error is <<error:.1f>>, and the goal is <<goal:.1f>>. With so few sales, the "
        "weights follow the noise. Is your penalty strong enough, and are the features on one "
        "scale?",
}  # fmt: skip

HINTS = (
    "There are almost as many weights as houses. Which remedy of the lesson keeps every feature?",
    "To compare strengths, hold back one house, fit the others, and repeat that for each house.",
)
PROBLEM = DataTask(
    prices_from_few_sales,
    __doc__,
    draw,
    STATEMENT,
    FLAWS,
    HINTS,
    points=3,
    measure=measure,
    hands_out=("X", "y", "X_new"),
)
