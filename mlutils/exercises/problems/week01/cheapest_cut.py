"""Train a classifier by trying everything"""

import numpy as np

from ....checking import Mistake
from ....checking.problems import Code


def draw(rng):
    return {"miss": int(rng.integers(5, 12)), "alarm": int(rng.integers(2, 5))}


STATEMENT = "A missed example of class 1 costs <<miss>>, and a false alarm costs <<alarm>>."


def cases(rng, *, miss, alarm):
    yield np.array([4.0, 1.0, 2.0, 7.0]), np.array([0, 0, 1, 1])
    for n in (6, 8, 11, 15, 20, 25):
        x = rng.integers(1, n, n).astype(float)
        x[:2] = 0, n
        yield x, (x + rng.normal(0, n / 3, n) > n / 2).astype(int)
    # The cuts at 0.5 and 2.5 cost the same.
    yield (
        np.repeat([0.0, 1, 2, 3], [1, alarm, miss, 1]),
        np.repeat([0, 1, 0, 1], [1, alarm, miss, 1]),
    )
    yield np.array([1.0, 2, 2, 2, 3]), np.array([0, 0, 0, 1, 1])
    yield np.array([1.0, 1, 2, 3]), np.array([1, 1, 0, 1])


def cheapest_cut(x, y, *, miss, alarm):
    values = np.unique(x)  #: the distinct values
    cuts = (values[:-1] + values[1:]) / 2  #: the cuts
    misses = (x[y == 1] < cuts[:, None]).sum(axis=1)  #: the misses
    alarms = (x[y == 0] >= cuts[:, None]).sum(axis=1)  #: the false alarms
    costs = miss * misses + alarm * alarms  #: the costs
    best = costs.argmin()
    return cuts[best], costs[best]


MISTAKES = {
    Mistake("errors-count-alike", costs=lambda misses, alarms: misses + alarms):
        "You count the errors. The two kinds have different prices.",
    Mistake(
        "prices-swapped", costs=lambda misses, alarms, miss, alarm: alarm * misses + miss * alarms
    ): "The two prices have changed places. A miss is an example of class 1 below the cut.",
    Mistake("last-of-equals", best=lambda costs: len(costs) - 1 - costs[::-1].argmin()):
        "Of cuts with the same cost, you keep the highest. Keep the lowest.",
    Mistake("repeated-values", values=lambda x: np.sort(x)):
        "Where a value is repeated, you put a cut right on it. Take each value once.",
    Mistake("cut-on-a-value", cuts=lambda values: values[1:]):
        "Your cuts lie on the values. Put each halfway between two neighbors.",
}  # fmt: skip

HINTS = (
    "`np.unique(x)` gives the distinct values in order. List the cuts first.",
    "For each cut, predict with `x >= cut`, and count the two kinds of error apart.",
)
PROBLEM = Code(cheapest_cut, __doc__, draw, STATEMENT, MISTAKES, HINTS, points=3, cases=cases)
