"""The predictive probability"""

import numpy as np
import scipy

from ...checking import Exercise, Mistake
from ...formulas.arrays import linear_scores
from ...formulas.logistic import sigmoid
from ...formulas.predictive import predictive_proba, score_variance
from ..shared.draws import Cases, Rng, weights_and_rows
from .posterior import covariance


def cases(rng: Rng) -> Cases:
    return [(w, covariance(rng, len(w)), X) for w, X in weights_and_rows(rng)]


def steps(w, S, X):
    mu = linear_scores(w, X)  #: the mean scores
    v = score_variance(S, X)  #: the variances
    scale = np.pi / 8  #: the factor π / 8
    root = np.sqrt(1 + scale * v)
    kappa = 1 / root  #: κ
    z = kappa * mu  #: the shrunken scores
    p = sigmoid(z)
    return p


MISTAKES = {
    Mistake("plug-in", kappa=lambda: 1):
        "This is the plug-in prediction, which ignores `S`. Shrink each score by its κ first.",
    Mistake("square-root-lost", root=lambda right: right**2):
        "Your κ lacks its square root, so the scores shrink too much.",
    Mistake("kappa-inverted", kappa=lambda root: root):
        "Your scores grow with the variance, so doubt makes the model more confident. Divide by "
        "the square root.",
    Mistake(
        "kappa-outside",
        p=(lambda kappa, mu: kappa * sigmoid(mu), lambda kappa, mu: sigmoid(kappa * sigmoid(mu))),
    ):
        "κ multiplies a probability. It should multiply the score `X @ w`, which pulls the "
        "probability toward 0.5.",
    Mistake(
        "scale-wrong",
        scale=(lambda: 1, lambda: 8 / np.pi, lambda right: right**2, lambda right: right**0.5),
    ):
        "The factor on v in your κ is missing or wrong. It is c² = π / 8 as it stands, which "
        "converts between the sigmoid and Φ.",
    Mistake(
        "one-misplaced",
        root=(
            lambda v: np.sqrt((1 + np.pi * v) / 8),
            lambda scale, v: np.sqrt(scale * v),
            lambda scale, v: 1 + np.sqrt(scale * v),
        ),
    ): "The 1 in κ is missing or misplaced. It is added to π v / 8, under the root.",
    Mistake(
        "not-converted-back",
        p=(
            lambda z: scipy.special.ndtr(z),
            lambda scale, z: scipy.special.ndtr(scale**0.5 * z),
            lambda scale, z: sigmoid(scale**0.5 * z),
        ),
    ):
        "You still have Φ, or the factor c, of exercise 8. Section 12.8 turns Φ back into a "
        "sigmoid, which divides c out.",
    Mistake("no-sigmoid", p=lambda z: z):
        "This is the shrunken score. The sigmoid turns it into a probability.",
    Mistake(
        "one-variance-for-all",
        v=(
            lambda right: right.mean(),
            lambda right: right.sum(),
            lambda w, S: w @ S @ w,
            lambda S: np.trace(S),
        ),
    ): "All the rows share one variance. Each row x has its own, xᵀS x.",
}  # fmt: skip

HINTS = (
    "For each row you need the mean of the score, its variance, and then κ.",
    "The means are `X @ w`, and `score_variance(S, X)` gives the variances.",
    "κ is 1 over the square root of 1 + π v / 8. It multiplies the mean inside the sigmoid.",
)
EXERCISE = Exercise(
    predictive_proba,
    __doc__,
    cases,
    steps,
    MISTAKES,
    HINTS,
    points=2,
    tolerance=1e-3,
    if_inexact="It is slightly off, as when π is rounded. `np.pi` has all its digits.",
)
