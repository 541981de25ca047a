"""Ten classes from few examples"""

from functools import cache

import numpy as np

from .... import datasets
from ....checking.problems import DataTask, Flaw

EACH, HELD_OUT = 25, 1000
#: The share of the worked answer's gain over the baseline that an answer must reach.
REQUIRED = 0.5


@cache
def _digits():
    return datasets.digits()


def _nearest_mean(X, y, X_new):
    distances = [np.sum((X_new - X[y == k].mean(axis=0)) ** 2, axis=1) for k in range(10)]
    return np.argmin(distances, axis=0)


def draw(rng):
    digits = _digits()
    order = rng.permutation(len(digits.y))
    known = np.concatenate([order[digits.y[order] == k][:EACH] for k in range(10)])
    is_known = np.isin(order, known)
    old, new = order[is_known], order[~is_known][:HELD_OUT]
    X, y, X_new, y_new = digits.X[old], digits.y[old], digits.X[new], digits.y[new]
    baseline, worked = (
        int(np.sum(f(X, y, X_new) != y_new)) for f in (_nearest_mean, digits_from_few)
    )
    goal = round(baseline - REQUIRED * (baseline - worked))
    return {"X": X, "y": y, "X_new": X_new, "y_new": y_new, "baseline": baseline, "goal": goal}


STATEMENT = """
Choosing the class with the nearest mean makes <<baseline>> errors. Make **<<goal>>** or fewer.
"""


def digits_from_few(X, y, X_new):
    scores = []
    for k in range(10):
        deviations = X_new - X[y == k].mean(axis=0)
        covariance = np.cov(X[y == k].T, bias=True) + 5 * np.eye(X.shape[1])
        distances = np.sum(deviations @ np.linalg.inv(covariance) * deviations, axis=1)
        scores.append(-distances - np.linalg.slogdet(covariance)[1])
    return np.argmax(scores, axis=0)


def measure(answer, y_new):
    return {"errors": int(np.sum(answer != y_new))}


FLAWS = {
    Flaw(
        "not-labels", lambda answer: not np.isin(answer, range(10)).all(), lambda y_new: y_new - 0.5
    ): "Return a digit from 0 to 9 for each image, and not its score or probability.",
    Flaw("no-better-than-baseline", lambda errors, baseline: errors >= baseline, _nearest_mean):
        "You make <<errors>> errors, no fewer than the nearest mean. A pixel that hardly varied in "
        "25 images has a variance near 0, and can then veto its class.",
    Flaw(
        "short-of-the-goal",
        lambda errors, goal: errors > goal,
        lambda y_new, goal: (y_new + (np.arange(HELD_OUT) <= goal)) % 10,
    ):
        "You make <<errors>> errors. That beats the baseline, but not the goal of <<goal>>. Does "
        "each digit have a shape of its own in your model, and did you validate how much you "
        "regularize?",
}  # fmt: skip
HINTS = (
    "With 25 examples of 64 features, a class's covariance has no inverse (section 9.5).",
    "Add a multiple of the identity, as ridge regression does. Choose it by cross-validation.",
)
PROBLEM = DataTask(
    digits_from_few,
    __doc__,
    draw,
    STATEMENT,
    FLAWS,
    HINTS,
    points=3,
    measure=measure,
    hands_out=("X", "y", "X_new"),
)
