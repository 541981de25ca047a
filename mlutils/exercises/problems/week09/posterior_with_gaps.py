"""Measurements that are missing"""

import numpy as np

from ....checking import Mistake
from ....checking.problems import Code
from ...shared.draws import numbers
from ...week09.draws import tilted_covariance, unequal_priors


def draw(rng):
    return {"gap": -int(rng.integers(70, 100))}


STATEMENT = "A missing measurement is recorded as <<gap>>."


def cases(rng, *, gap):
    for n, d, k in ((2, 3, 2), (4, 3, 2), (5, 4, 3)):
        X = numbers(rng, n, d, high=3)
        X[np.arange(1, n), np.arange(1, n) % d] = gap
        X[3:, 2] = gap
        yield X, unequal_priors(rng, k), numbers(rng, k, d), tilted_covariance(rng, d)


def posterior_with_gaps(X, priors, means, covariance, *, gap):
    rows = []
    for x in X:
        known = x != gap
        deviations = (x - means)[:, known]  #: the deviations from the means
        inverse = np.linalg.inv(covariance[known][:, known])  #: the inverse covariance
        densities = np.exp(-np.sum(deviations @ inverse * deviations, axis=1) / 2)
        joint = priors * densities
        rows.append(joint / joint.sum())
    return np.array(rows)


MISTAKES = {
    Mistake(
        "inverted-before-cutting",
        inverse=lambda covariance, known: np.linalg.inv(covariance)[known][:, known],
    ):
        "You cut down the inverse of the whole covariance. That treats a missing feature as known, "
        "and equal to each class's mean. Cut first, then invert.",
    Mistake(
        "gap-filled",
        known=lambda x: np.full(len(x), True),
        deviations=(
            lambda x, gap, means: np.where(x == gap, 0, x) - means,
            lambda x, gap, means, priors: np.where(x == gap, priors @ means, x) - means,
            lambda x, gap, means: np.where(x == gap, means.mean(axis=0), x) - means,
        ),
    ):
        "You fill the gap with a value, which then counts as evidence. Nothing was measured, so "
        "leave the feature out.",
    Mistake("priors-left-out", joint=lambda densities: densities):
        "These are the posteriors for equal priors.",
}  # fmt: skip
HINTS = (
    "Take one row at a time, with a mask of the features that it has.",
    "`covariance[mask][:, mask]` keeps rows and columns. Then apply Bayes' rule as usual.",
)
PROBLEM = Code(
    posterior_with_gaps, __doc__, draw, STATEMENT, MISTAKES, HINTS, points=3, cases=cases
)
