"""Probabilities that the client can use"""

from functools import cache

import numpy as np

from ....checking.problems import DataTask, Flaw
from ....formulas.arrays import add_ones
from ....formulas.logistic import predict_proba, sigmoid
from ....formulas.newton import newton_step
from ....formulas.scaling import standardize
from ...shared.losses import log_loss
from .flights import leakage, leaks, left_late, split, without_probes

#: The share of the worked answer's gain over the baseline that an answer must reach.
REQUIRED = 0.8
#: Bounds on the miss in the mean probability and on Platt's slope, with room for 61 days' luck.
MOST_MISS, LEAST_SLOPE, MOST_SLOPE = 0.05, 0.7, 1.5


def _fit(X, y):
    w = np.zeros(X.shape[1])
    for _ in range(5):
        w = newton_step(w, X, y)
    return w


def _basis(X):
    column = dict(zip(split()["features"], X.T, strict=True))
    curved = np.column_stack([column[name] for name in ("hour", "temperature", "humidity")])
    airlines = column["airline"][:, None] == np.arange(7)
    recent = np.arcsinh(column["recent_delay"] / 10)
    return np.column_stack(
        [curved, curved**2, airlines, recent, column["wind"], column["visibility"]]
    )


def late_chances(X, y, X_new):
    known = _basis(X)
    w = _fit(add_ones(standardize(known, known)), y)
    return predict_proba(w, add_ones(standardize(_basis(X_new), known)))


@cache
def worked():
    return late_chances(split()["X"], split()["y"], split()["X_new"])


def draw(rng):
    y, y_new = split()["y"], split()["y_new"]
    baseline, best = log_loss(y.mean(), y_new), log_loss(without_probes(worked()), y_new)
    return split() | {
        "baseline": baseline,
        "goal": round(baseline - REQUIRED * (baseline - best), 3),
    }


STATEMENT = """
Giving every new flight the share of late ones among the known flights has a log loss of
<<baseline:.3f>>. Reach **<<goal:.3f>>** or less.
"""


def measure(answer, y_new):
    p = np.clip(without_probes(answer), 1e-12, 1 - 1e-12)
    return {"leaked": leaks(answer), "p": p, "mean": p.mean(), "loss": log_loss(p, y_new)}


def _platt_slope(p, y):
    return _fit(add_ones(np.log(p / (1 - p))[:, None]), y)[1]


def _rescaled(slope):
    z = np.log(worked() / (1 - worked()))
    return sigmoid(slope * (z + 0.9) - 0.9)


FLAWS = {
    Flaw(
        "not-probabilities",
        lambda answer: (abs(answer - 0.5) >= 0.5).any() and leaks(answer) == "",
        lambda: worked().round(),
    ):
        "Return probabilities strictly between 0 and 1. Yours are labels or scores, or are so sure "
        "that they round to 0 or 1.",
    **leakage(lambda X_new: 0.1 + 0.8 * left_late(X_new)),
    Flaw(
        "wrong-base-rate",
        lambda mean, y_new: abs(mean - y_new.mean()) > MOST_MISS,
        lambda: 1 - worked(),
    ):
        "Your probabilities have the mean <<mean:.2f>>, which is far from the share of late "
        "flights. Did you take the column of class 0, balance the classes (section 13.7), or "
        "prepare the new rows differently from the known ones?",
    Flaw(
        "features-unused",
        lambda p: np.ptp(p) < 0.01,
        lambda y, X_new: np.full(len(X_new), y.mean()),
    ): "Every flight gets almost the same probability. That is the baseline.",
    Flaw("too-sure", lambda p, y_new: _platt_slope(p, y_new) < LEAST_SLOPE, lambda: _rescaled(2)):
        "Your probabilities are too sure: on the new flights, Platt's slope is below 0.7 (section "
        "13.5). The log loss is <<loss:.3f>>. Does the model overfit, or count evidence twice?",
    Flaw(
        "too-unsure", lambda p, y_new: _platt_slope(p, y_new) > MOST_SLOPE, lambda: _rescaled(0.4)
    ):
        "Your probabilities stay too near their mean: on the new flights, Platt's slope is above "
        "1.5 (section 13.5). The log loss is <<loss:.3f>>. Is the penalty too strong?",
    Flaw(
        "short-of-the-goal",
        lambda loss, goal: loss > goal,
        lambda X_new: 0.016 * X_new[:, 2] + 0.03,
    ):
        "I find no leak, and the calibration will do. But the log loss is <<loss:.3f>>, and the "
        "goal is <<goal:.3f>>. Which columns are codes, have a long tail, or act along a curve?",
}  # fmt: skip

HINTS = (
    "Plot the share of late flights against each column. A linear score fits only straight lines.",
    "Give a code one 0/1 column for each value. Keep a change only if it helps on your folds.",
)
PROBLEM = DataTask(
    late_chances,
    __doc__,
    draw,
    STATEMENT,
    FLAWS,
    HINTS,
    points=4,
    measure=measure,
    hands_out=("X", "y", "features"),
)
