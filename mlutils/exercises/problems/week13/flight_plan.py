"""Decide, and say what it will cost"""

from functools import cache

import numpy as np

from ....checking.problems import DataTask, Flaw
from ....formulas.actions import cheapest_action
from .flight_folds import flight_folds
from .flights import daily_means, leakage, leaks, left_late, split, without_probes
from .late_chances import late_chances, worked

#: The share of the worked answer's saving over the baseline that an answer must reach.
REQUIRED = 0.78
#: Bounds on the interval's width, over the one that the known days call for.
#: Leaving out the luck of the known days gives about 0.82.
LEAST_WIDTH, MOST_WIDTH = 0.9, 1.8


def draw(rng):
    hold, extra, rebook = (int(rng.integers(*ends)) for ends in ((12, 17), (30, 41), (30, 35)))
    costs = np.array([[0, hold, rebook], [100, hold + extra, rebook]])
    y_new, actions = split()["y_new"], cheapest_action(worked(), costs)
    baseline = costs[y_new].mean(axis=0).min()
    best = costs[y_new, without_probes(actions)].mean()
    return split() | {
        "costs": costs,
        "actions": actions,
        "best": best,
        "needed": 2 * _reach(costs[split()["y"], cheapest_action(_known_chances(), costs)]),
        "baseline": baseline,
        "goal": round(baseline - REQUIRED * (baseline - best), 2),
        "on_time": " | ".join(map(str, costs[0])),
        "late": " | ".join(map(str, costs[1])),
    }


STATEMENT = """
| Cost in dollars | wait (action 0) | hold a seat (action 1) | rebook (action 2) |
|---|---|---|---|
| on time (class 0) | <<on_time>> |
| late (class 1) | <<late>> |

Taking the best single action for all new flights costs <<baseline:.2f>> a flight. Reach
**<<goal:.2f>>** or less.
"""


def _reach(paid):
    """Two standard errors of the gap between the known days' mean cost and the new days'."""
    known, new = (len(daily_means(split()[name])) for name in ("y", "y_new"))
    return 2 * daily_means(paid).std(ddof=1) * np.sqrt(1 / known + 1 / new)


def _out_of_fold(X, y):
    folds, p = flight_folds(X), np.zeros(len(y))
    for fold in np.unique(folds):
        held = folds == fold
        p[held] = late_chances(X[~held], y[~held], X[held])
    return p


@cache
def _known_chances():
    return _out_of_fold(split()["X"], split()["y"])


def flight_plan(X, y, X_new, *, costs):
    paid = costs[y, cheapest_action(_out_of_fold(X, y), costs)]
    actions = cheapest_action(late_chances(X, y, X_new), costs)
    return actions, paid.mean() - _reach(paid), paid.mean() + _reach(paid)


def measure(answer, costs, y_new, needed):
    chosen, low, high = answer
    paid = costs[y_new, without_probes(chosen).clip(0, 2).astype(int)]
    slack = (high - low) / 4  # Even an honest interval can just miss.
    return {
        "leaked": leaks(chosen),
        "cost": paid.mean(),
        "is_held": low - slack <= paid.mean() <= high + slack,
        "width": abs(high - low) / needed,
    }


FLAWS = {
    Flaw(
        "not-actions",
        lambda answer: not np.isin(answer[0], (0, 1, 2)).all(),
        lambda: (worked(), 0, 1),
    ): "The first result should hold an action for each flight: 0, 1 or 2.",
    **leakage(lambda X_new: (2 * left_late(X_new), 0, 1)),
    Flaw(
        "short-of-the-goal", lambda cost, goal: cost > goal, lambda: (2 * (worked() > 0.8), 0, 1)
    ):
        "Your actions cost <<cost:.2f>> a flight. The baseline is <<baseline:.2f>> and the goal "
        "<<goal:.2f>>. Do your thresholds come from your table of costs (section 13.6)? If so, "
        "improve the probabilities.",
    Flaw(
        "too-narrow",
        lambda width: width < LEAST_WIDTH,
        lambda actions, best: (actions, best - 0.5, best + 0.5),
    ):
        "The actions are good, but the interval has only <<width:.0%>> of the width that the daily "
        "costs call for. Flights of one day share their luck. And there is luck both in the known "
        "days and in the new ones.",
    Flaw("too-wide", lambda width: width > MOST_WIDTH, lambda actions: (actions, 0, 100)):
        "The actions are good, but the interval is <<width:.1f>> times as wide as it needs to be. "
        "It is for a mean over 61 days, not for one flight or one day.",
    Flaw("claim-missed", lambda is_held: not is_held, lambda actions, needed: (actions, 0, needed)):
        "The actions are good, but their cost lies far outside your interval. Estimate it from the "
        "true labels of flights that the model was not fitted to, and put the low end first.",
}  # fmt: skip

HINTS = (
    "Out-of-fold probabilities give actions, and so a cost, for every known flight.",
    "You predict one mean of daily costs from another. The variance of their difference is the "
    "sum of their variances.",
)
PROBLEM = DataTask(
    flight_plan,
    __doc__,
    draw,
    STATEMENT,
    FLAWS,
    HINTS,
    points=4,
    measure=measure,
    hands_out=("X", "y", "features"),
)
