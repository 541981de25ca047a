"""Plan the validation"""

import numpy as np

from ....checking.problems import DataTask, Flaw
from .flights import DAY, split

FEWEST, MOST = 3, 20


def draw(rng):
    return split()


STATEMENT = (
    "`X` holds the known flights, `y` is 1 for a late one, and `features` names the columns."
)


def flight_folds(X):
    return np.unique(X[:, DAY], return_inverse=True)[1] % 5


def measure(answer, X):
    _, sizes = np.unique(answer, return_counts=True)
    days, _ = np.unique(np.column_stack([X[:, DAY], answer]), axis=0).T
    divided = int((np.unique(days, return_counts=True)[1] > 1).sum())
    return {"count": len(sizes), "ratio": sizes.max() / sizes.min(), "divided": divided}


FLAWS = {
    Flaw("fold-count", lambda count: not FEWEST <= count <= MOST, lambda X: X[:, DAY]):
        "The number of your folds is <<count>>. It should be from 3 to 20.",
    Flaw("day-divided", lambda divided: divided > 0, lambda X: np.arange(len(X)) % 5):
        "On <<divided>> days, your folds divide the flights of one day. One storm delays them all, "
        "so a model can score well by recognizing the day. On a new day that is of no help.",
    Flaw("uneven-folds", lambda ratio: ratio > 2, lambda X: np.minimum(flight_folds(X), 2)):
        "Your largest fold is <<ratio:.1f>> times the size of your smallest, and may be twice.",
}  # fmt: skip

HINTS = (
    "A held-out fold should differ from the rest in the way that new flights differ from yours.",
    "Compute the share of late flights on each day. Does it vary more than chance would explain?",
)
PROBLEM = DataTask(
    flight_folds,
    __doc__,
    draw,
    STATEMENT,
    FLAWS,
    HINTS,
    points=2,
    measure=measure,
    hands_out=("X", "y", "features"),
)
