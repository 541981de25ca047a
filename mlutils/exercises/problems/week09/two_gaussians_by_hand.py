"""From two Gaussians to a sigmoid"""

import numpy as np

from ....checking import Mistake
from ....checking.problems import ByHand


def draw(rng):
    a, b = rng.choice([2, 3, 4, 5], 2, replace=False).tolist()
    mean0, mean1 = rng.choice([-3, -2, -1, 1, 2, 3, 4], (2, 2), replace=False)
    c, prior = int(rng.choice([-2, -1, 1, 2])), float(rng.choice([0.1, 0.2, 0.3, 0.8, 0.9]))
    return {"a": a, "b": b, "c": c, "mean0": mean0, "mean1": mean1, "prior": prior}


STATEMENT = r"""
Class 0 has the mean `<<mean0>>`. Class 1 has the mean `<<mean1>>` and the prior <<prior>>.

$$\boldsymbol{\Sigma} = \begin{pmatrix} <<a>> & <<c>> \\ <<c>> & <<b>> \end{pmatrix}.$$
"""


def two_gaussians_by_hand(*, a, b, c, mean0, mean1, prior):
    covariance = np.array([[a, c], [c, b]])
    inverse = np.linalg.inv(covariance)
    weights = inverse @ (mean1 - mean0)
    from_means = -weights @ (mean0 + mean1) / 2
    from_priors = np.log(prior / (1 - prior))
    return from_means + from_priors, weights[0], weights[1]


MISTAKES = {
    Mistake("no-inverse", inverse=lambda covariance: covariance):
        "You multiply by the covariance, and not by its inverse. A feature with a wide spread "
        "should count less.",
    Mistake("diagonal-only", covariance=lambda a, b: np.diag([a, b])):
        "You divide each gap by its own variance, as if the features were independent.",
    Mistake("priors-left-out", from_priors=lambda: 0): "Your bias is the one for equal priors.",
    Mistake("one-prior-only", from_priors=lambda prior: np.log(prior)):
        "Your bias has the prior of class 1 alone. The score is a difference between two classes.",
    Mistake(
        "square-of-gap", from_means=lambda weights, mean0, mean1: -weights @ (mean1 - mean0) / 2
    ):
        "Your bias has the square of the difference of the means. It needs the difference of their "
        "squares.",
    Mistake("classes-swapped", result=lambda right: tuple(-np.array(right))):
        "This is the score of class 0. It should grow toward the mean of class 1.",
}  # fmt: skip
HINTS = (
    "The score is the log-odds: ln(prior × density) of class 1, minus that of class 0.",
    "Test your bias. Halfway between the means, only the priors should be left in the score.",
)
PROBLEM = ByHand(two_gaussians_by_hand, __doc__, draw, STATEMENT, MISTAKES, HINTS, points=3)
