"""The most recall for a promised precision"""

import numpy as np

from ....checking import Mistake
from ....checking.problems import Code


def draw(rng):
    return {"percent": int(rng.choice([57, 59, 61, 63, 67, 69, 71, 73, 77, 79, 81, 83]))}


STATEMENT = "The precision must be at least <<percent>>%."


def cases(rng):
    yield np.array([1, 0, 0, 1]), np.array([0.9, 0.6, 0.4, 0.2])
    yield np.array([0, 1, 0]), np.array([0.8, 0.5, 0.3])
    yield np.array([1, 1, 0, 0, 0, 1]), np.array([0.9, 0.6, 0.6, 0.6, 0.6, 0.1])
    yield np.array([1, 0, 0, 0, 1]), np.array([0.9, 0.6, 0.6, 0.6, 0.6])
    yield np.array([0, 1, 1, 1, 1, 1, 1]), np.array([0.9, 0.8, 0.7, 0.5, 0.4, 0.3, 0.2])
    for n in (12, 60, 90, 99):
        p = rng.uniform(0.05, 0.95, n).round(2)
        yield np.r_[1, rng.random(n - 1) < p[1:]], p


def recall_at_precision(y, p, *, percent):
    flagged = p >= np.unique(p)[::-1, None]
    hits = flagged @ y
    precisions = hits / np.maximum(flagged.sum(axis=1), 1)
    recalls = hits / y.sum()
    allowed = precisions >= percent / 100
    return np.max(recalls * allowed)


def _one_at_a_time(order):
    return np.tri(len(order))[:, np.argsort(order)]


MISTAKES = {
    Mistake("stops-at-first-dip", allowed=lambda right: np.cumprod(right)):
        "You stop when the precision first falls short. It can rise again at a lower threshold.",
    Mistake(
        "ties-split",
        flagged=(
            lambda p: _one_at_a_time(np.argsort(-p, kind="stable")),
            lambda p: _one_at_a_time(np.argsort(p, kind="stable")[::-1]),
        ),
    ): "You flag one example at a time. No threshold can part examples with the same p.",
    Mistake("lowest-never-flagged", flagged=lambda p: p > np.unique(p)[::-1, None]):
        "You never try flagging every example. A threshold flags those at or above it.",
    Mistake("highest-threshold", result=lambda recalls, allowed: next(iter(recalls[allowed]), 0)):
        "You take the highest threshold that keeps the promise. A lower one catches more.",
}  # fmt: skip

HINTS = (
    "The predictions change only where the threshold passes one of the values in `p`.",
    "Try each of those, and keep the best recall among the ones that are precise enough.",
)
PROBLEM = Code(
    recall_at_precision, __doc__, draw, STATEMENT, MISTAKES, HINTS, points=3, cases=cases
)
