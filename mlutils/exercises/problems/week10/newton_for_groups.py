"""Newton's method for groups"""

import numpy as np

from ....checking import Mistake
from ....checking.problems import Code
from ....formulas.arrays import add_ones
from ....formulas.logistic import sigmoid
from ....formulas.newton import halve_until_no_worse


def draw(rng):
    return {"start": int(rng.integers(30, 50)) / 10, "rounds": int(rng.integers(2, 4))}


STATEMENT = "Start with the bias at <<start>> and the other weights at 0. Take <<rounds>> steps."


def cases(rng):
    for n, d in ((3, 1), (4, 1), (5, 2), (7, 3)):
        sizes = rng.choice(np.arange(4, 30), n, replace=False)
        yield add_ones(rng.normal(size=(n, d)).round(2)), rng.integers(1, sizes), sizes


def _total_loss(w, X, ones, sizes):
    return sizes @ np.logaddexp(0, X @ w) - ones @ X @ w


def newton_for_groups(X, ones, sizes, *, start, rounds):
    counts = sizes
    hits = ones
    bias = start
    w = bias * np.eye(X.shape[1])[0]
    for _ in range(rounds):
        p = sigmoid(X @ w)  #: the probabilities
        slopes = X.T @ (counts * p - hits)
        r = counts * p * (1 - p)
        step = -np.linalg.solve((X.T * r) @ X, slopes)  #: the full Newton step
        landing = halve_until_no_worse(lambda v: _total_loss(v, X, hits, counts), w, step)
        w = landing
    return w


MISTAKES = {
    Mistake("started-from-zero", bias=lambda: 0):
        "You start with the bias at 0. Use the start that was given.",
    Mistake("no-halving", landing=lambda w, step: w + step):
        "You take every step in full, even one that raises the cost (section 10.7).",
    Mistake(
        "groups-count-alike",
        counts=lambda sizes: np.ones(len(sizes)),
        hits=lambda ones, sizes: ones / sizes,
    ):
        "You treat each group as one example, with its share as the label. A larger group holds "
        "more evidence.",
    Mistake("sizes-not-in-hessian", r=lambda p: p * (1 - p)):
        "The sizes of the groups are in your gradient, but not in your Hessian. Every member adds "
        "curvature.",
}  # fmt: skip
HINTS = (
    "Imagine one row for each member. Collect the equal terms of the cost, gradient and Hessian.",
    "The lesson's `halve_until_no_worse` takes your cost as a function of the weights alone.",
)
PROBLEM = Code(newton_for_groups, __doc__, draw, STATEMENT, MISTAKES, HINTS, points=3, cases=cases)
