"""A direction from too few digits"""

from functools import cache

import numpy as np

from .... import datasets
from ....checking.problems import DataTask, Flaw
from ....formulas.fisher import fisher_criterion, within_scatter

KNOWN = 70
#: The share of the worked answer's gain over the baseline that an answer must reach.
REQUIRED = 0.6


@cache
def _digits():
    return datasets.digits()


def _difference(X, y):
    return X[y == 1].mean(axis=0) - X[y == 0].mean(axis=0)


def _unpenalized(X, y):
    return np.linalg.pinv(within_scatter(X, y), hermitian=True) @ _difference(X, y)


def _criterion(v, X, y):
    return len(y) * fisher_criterion(X @ v, y)


def draw(rng):
    """Draw until both of the lesson's directions miss the goal clearly."""
    while True:
        zeros, ones = np.sort(rng.choice(10, (2, 3), replace=False))
        rows = rng.permutation(np.flatnonzero(np.isin(_digits().y, [zeros, ones])))
        X, X_new = np.split(_digits().X[rows], [KNOWN])
        y, y_new = np.split(np.isin(_digits().y[rows], ones).astype(int), [KNOWN])
        baseline, plain, worked = (
            _criterion(way(X, y), X_new, y_new)
            for way in (_difference, _unpenalized, digit_direction)
        )
        if worked > 1.4 * baseline and plain < baseline:
            goal = round(baseline + REQUIRED * (worked - baseline), 1)
            data = {"X": X, "y": y, "X_new": X_new, "y_new": y_new}
            return data | {"zeros": zeros, "ones": ones, "baseline": baseline, "goal": goal}


STATEMENT = """
Class 0 is the digits `<<zeros>>`, and class 1 is `<<ones>>`. The difference of the means reaches
$NF = <<baseline:.1f>>$ on the new images. Reach **<<goal:.1f>>** or more.
"""


def digit_direction(X, y):
    S = within_scatter(X, y)
    return np.linalg.solve(S + np.trace(S) / len(S) * np.eye(len(S)), _difference(X, y))


def measure(answer, X, y, X_new, y_new):
    new, known = _criterion(answer, X_new, y_new), _criterion(answer, X, y)
    return {"gap": answer @ _difference(X_new, y_new), "new": new, "known": known}


FLAWS = {
    Flaw("wrong-way", lambda gap: gap <= 0, lambda X, y: -_difference(X, y)):
        "On the new images, class 1 does not have the larger mean projection.",
    Flaw("overfitted", lambda new, known, goal: new < goal and known > 4 * new, _unpenalized):
        "Your direction reaches <<known:.1f>> on the known images, but <<new:.1f>> on the new "
        "ones. It trusts directions in which 70 images happen to vary little. What cured that in "
        "week 5?",
    Flaw("short-of-the-goal", lambda new, goal: not new >= goal, _difference):
        "Your direction reaches <<new:.1f>>, and the goal is <<goal:.1f>>. The shape of the "
        "classes helps, but only if you trust it neither too little nor too much.",
}  # fmt: skip

HINTS = (
    "Fisher's direction is a least-squares fit (section 8.4), so it can be penalized like one.",
    "Add a multiple of the identity to the scatter matrix. Compare it in size with the diagonal.",
)
PROBLEM = DataTask(
    digit_direction,
    __doc__,
    draw,
    STATEMENT,
    FLAWS,
    HINTS,
    points=3,
    measure=measure,
    hands_out=("X", "y"),
)
