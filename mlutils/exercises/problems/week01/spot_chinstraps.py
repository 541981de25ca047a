"""Draw a boundary yourself"""

from functools import cache

import numpy as np

from .... import datasets
from ....checking.problems import DataTask, Flaw

KNOWN = 170
#: An answer may make this many more errors than the worked one.
SLACK = 7


@cache
def _penguins():
    return datasets.penguins("bill_length", "body_mass")


def draw(rng):
    rows = rng.permutation(len(_penguins().y))
    X, X_new = np.split(_penguins().X[rows], [KNOWN])
    y, y_new = np.split((_penguins().y[rows] == 1).astype(int), [KNOWN])
    goal = int((spot_chinstraps(X, y, X_new) != y_new).sum()) + SLACK
    return {
        "X": X,
        "y": y,
        "X_new": X_new,
        "y_new": y_new,
        "baseline": int(y_new.sum()),
        "goal": goal,
    }


STATEMENT = (
    "Always answering 0 makes <<baseline>> errors on the new penguins. Make **<<goal>>** or fewer."
)


def spot_chinstraps(X, y, X_new):
    angles = np.linspace(0, 2 * np.pi, 72, endpoint=False)
    directions = np.array([np.cos(angles), np.sin(angles)]) / X.std(axis=0)[:, None]
    scores = X @ directions
    cuts = np.quantile(scores, 1 - y.mean(), axis=0)
    best = ((scores >= cuts) != y[:, None]).sum(axis=0).argmin()
    return (X_new @ directions[:, best] >= cuts[best]).astype(int)


def measure(answer, y_new):
    return {"errors": int((answer != y_new).sum()), "missed": int((answer < y_new).sum())}


FLAWS = {
    Flaw(
        "not-labels", lambda answer: not np.isin(answer, (0, 1)).all(), lambda X_new: X_new[:, 0]
    ): "Return a label for each penguin, 0 or 1, and not a score or a probability.",
    Flaw(
        "classes-swapped",
        lambda errors, y_new, goal: len(y_new) - errors <= goal,
        lambda y_new: 1 - y_new,
    ): "Your boundary is good, but the Chinstraps are on its other side.",
    Flaw("one-class", lambda answer: np.ptp(answer) == 0, lambda X_new: X_new.sum(axis=1) > 0):
        "Every penguin gets the same label, so your boundary misses the data. The masses are about "
        "100 times the lengths, and their weight must make up for that.",
    Flaw("short-of-the-goal", lambda errors, goal: errors > goal, lambda X_new: X_new[:, 0] > 45):
        "You make <<errors>> errors, of which <<missed>> are missed Chinstraps, and may make "
        "<<goal>>. Plot your boundary on the known penguins. Does it use both features?",
}  # fmt: skip

HINTS = (
    "Plot the known penguins with `plots.scatter_classes`. Neither feature is enough alone.",
    "Pick two points on a good line, and turn them into weights. Or try many lines in a loop.",
)
PROBLEM = DataTask(
    spot_chinstraps,
    __doc__,
    draw,
    STATEMENT,
    FLAWS,
    HINTS,
    points=3,
    measure=measure,
    hands_out=("X", "y", "X_new"),
)
