"""One-vs-one with soft votes"""

from itertools import combinations

import numpy as np

from ....checking import Mistake
from ....checking.problems import Code
from ....formulas.arrays import add_ones
from ...shared.draws import between, numbers


def draw(rng):
    return {"cap": between(rng, 0.5, 1.5)}


STATEMENT = "The cap is <<cap>>."


def cases(rng):
    for n, d, k in ((5, 1, 2), (9, 2, 3), (14, 2, 4)):
        y = rng.permutation(np.append(np.arange(n - 1) % k, 0))
        yield (numbers(rng, n, d) + 2 * y[:, None]).round(1), y, numbers(rng, 5, d, high=3) + k - 1


def soft_votes(X, y, X_new, *, cap):
    totals = np.zeros((len(X_new), y.max() + 1))
    for j, k in combinations(range(y.max() + 1), 2):
        rows = (y == j) | (y == k)
        targets = np.where(y[rows] == k, 1.0, -1.0)  #: a pair's targets
        w = np.linalg.pinv(add_ones(X[rows])) @ targets  #: a pair's weights
        length = np.linalg.norm(w[1:])  #: the length of the normal
        distances = add_ones(X_new) @ w / length  #: the signed distances
        votes = np.clip(distances, -cap, cap)  #: the capped distances
        against = -votes
        totals[:, k] += votes
        totals[:, j] += against
    return totals


MISTAKES = {
    Mistake("zero-one-targets", targets=lambda right: (right + 1) / 2):
        "With the targets 0 and 1, the boundary is not where the score is 0 (section 7.6).",
    Mistake("scores-for-distances", length=lambda: 1):
        "You vote with the scores, which have other units for each pair. Use the distances.",
    Mistake("bias-in-length", length=lambda w: np.linalg.norm(w)):
        "The bias is in your length. It is no part of the normal (section 7.2).",
    Mistake("capped-on-one-side", votes=lambda distances, cap: np.minimum(distances, cap)):
        "You cap only the positive distances. The negative ones need the same limit.",
    Mistake("one-class-credited", against=lambda: 0):
        "Each contest changes the total of only one of its two classes.",
}  # fmt: skip

HINTS = (
    "Loop over the pairs j < k. Pick their rows with a mask, and give them the targets -1 and +1.",
    "`signed_distance` is positive on the side of the target +1. `np.clip` applies the cap.",
)
PROBLEM = Code(soft_votes, __doc__, draw, STATEMENT, MISTAKES, HINTS, points=3, cases=cases)
