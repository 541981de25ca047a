"""The predictive probability"""

import numpy as np
import scipy

from ...checking import Exercise, Mistake
from ...formulas.arrays import linear_scores
from ...formulas.logistic import sigmoid
from ...formulas.predictive import predictive_proba, score_variance
from ..shared.draws import Cases, Rng, weights_and_rows
from ..week09.draws import tilted_covariance


def cases(rng: Rng) -> Cases:
    return [(w, tilted_covariance(rng, len(w)), X) for w, X in weights_and_rows(rng)]


def steps(w, S, X):
    mu = linear_scores(w, X)  #: the mean scores
    v = score_variance(S, X)  #: the variances
    scale = np.pi / 8  #: the factor π / 8
    u = scale * v
    root = np.sqrt(1 + u)
    kappa = 1 / root  #: κ
    z = kappa * mu  #: the shrunken scores
    p = sigmoid(z)
    return p


MISTAKES = {
    Mistake("plug-in", kappa=lambda: 1):
        "This is the plug-in prediction, which ignores `S`. Shrink each score by its κ first.",
    Mistake(
        "kappa-outside",
        p=(lambda kappa, mu: kappa * sigmoid(mu), lambda kappa, mu: sigmoid(kappa * sigmoid(mu))),
    ): "κ multiplies a probability. It should multiply the score, which pulls p toward 0.5.",
    Mistake(
        "one-misplaced", root=(lambda u: (1 / 8 + u) ** 0.5, lambda u: u**0.5, lambda u: 1 + u**0.5)
    ): "The 1 in κ is missing or misplaced. It is added to π v / 8, under the root.",
    Mistake("not-converted-back", z=lambda scale, right: scale**0.5 * right):
        "You still have the factor c of exercise 8. Going back to a sigmoid divides it out.",
    Mistake("probit-kept", p=lambda z: scipy.special.ndtr(z)):
        "You still have the Φ of exercise 8. Section 12.8 turns it back into a sigmoid.",
    Mistake("no-sigmoid", p=lambda z: z): "This is the shrunken score. Apply the sigmoid.",
    Mistake(
        "one-variance-for-all",
        v=(lambda right: right.mean(), lambda w, S: w @ S @ w, lambda S: np.trace(S)),
    ): "All the rows share one variance. Each row x has its own, xᵀS x.",
    Mistake("square-root-lost", root=lambda u: 1 + u):
        "Your κ lacks its square root, so the scores shrink too much.",
    Mistake("kappa-inverted", kappa=lambda root: root):
        "Your scores grow with the variance, so doubt adds confidence. Divide by the square root.",
    Mistake("wrong-scale", scale=(lambda: 1, lambda: 8 / np.pi, lambda right: right**2)):
        "The factor on v in κ should be π / 8. That c² converts between the sigmoid and Φ.",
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
