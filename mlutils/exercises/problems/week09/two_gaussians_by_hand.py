"""From a sigmoid back to two Gaussians"""

import numpy as np

from ....checking import Mistake
from ....checking.problems import ByHand


def draw(rng):
    """The bias is chosen so that neither class is very rare."""
    a, b = rng.choice([3, 4, 5, 6], 2, replace=False).tolist()
    c = int(rng.choice([-2, -1, 1, 2]))
    mean0, v = rng.choice([-3, -2, -1, 1, 2, 3], 2), rng.choice([-1, -0.5, 0.5, 1], 2)
    middle = mean0 + np.array([[a, c], [c, b]]) @ v / 2
    bias = round(rng.choice([-1, 1]) * rng.uniform(0.5, 2) - v @ middle, 1)
    return {"a": a, "b": b, "c": c, "mean0": mean0, "v": v, "bias": bias}


STATEMENT = r"""
The bias is $w_0 = <<bias>>$, and the other weights are `<<v>>`. Class 0 has the mean `<<mean0>>`.

$$\boldsymbol{\Sigma} = \begin{pmatrix} <<a>> & <<c>> \\ <<c>> & <<b>> \end{pmatrix}$$
"""


def two_gaussians_by_hand(*, a, b, c, mean0, v, bias):
    covariance = np.array([[a, c], [c, b]])
    gap = covariance @ v
    middle = mean0 + gap / 2
    log_odds = bias + v @ middle
    prior = 1 / (1 + np.exp(-log_odds))
    return *(mean0 + gap), prior


MISTAKES = {
    Mistake("inverted-again", gap=lambda covariance, v: np.linalg.solve(covariance, v)):
        "You multiply the weights by the inverse of the covariance. They already hold that "
        "inverse, so undo it.",
    Mistake("diagonal-only", covariance=lambda a, b: np.diag([a, b])):
        "You use only the two variances, as if the features were independent.",
    Mistake("classes-swapped", gap=lambda right: -right):
        "Your mean lies on the wrong side of that of class 0. The score grows toward class 1.",
    Mistake("bias-is-prior-odds", log_odds=lambda bias: bias):
        "You take the bias for the log odds of the priors. It has a part from the means too.",
    Mistake("square-of-gap", middle=lambda gap: gap / 2):
        "Your formula for the bias has the square of the difference of the means. It needs the "
        "difference of their squares.",
    Mistake("one-prior-only", prior=lambda log_odds: np.exp(log_odds)):
        "Your last number is the ratio of the two priors. Turn those odds into a probability.",
    Mistake("other-prior", prior=lambda right: 1 - right):
        "Your last number is the prior of class 0.",
}  # fmt: skip
HINTS = (
    "The score is ln(prior × density) of class 1, minus that of class 0. Its squares cancel.",
    "Find the mean first. Halfway between the means the densities are equal: what is the score?",
)
PROBLEM = ByHand(two_gaussians_by_hand, __doc__, draw, STATEMENT, MISTAKES, HINTS, points=3)
