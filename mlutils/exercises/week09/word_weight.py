"""Derive: the weight of a word"""

import numpy as np

from ...checking import Derivation, Mistake
from ...formulas.generative_steps import word_weight
from ..shared.draws import Cases, Rng, probabilities
from ..shared.messages import common


def cases(rng: Rng) -> Cases:
    return [tuple(probabilities(rng, 2)) for _ in range(6)]


def logit(m):
    return np.log(m / (1 - m))


def steps(m0, m1):
    presence = np.log(m1 / m0)  #: the part from the word's presence
    absence = np.log((1 - m0) / (1 - m1))  #: the part from the word's absence
    return presence + absence


MISTAKES = {
    Mistake("absent-words-ignored", absence=lambda: 0):
        "A word's arrival also removes what its absence added: x_j is in the factor 1 - x_j too.",
    Mistake("one-class-only", result=lambda m1: logit(m1)):
        "This is from the score of class 1 alone. Subtract that of class 0.",
    Mistake("bias-part", result=lambda absence: -absence):
        "This part has no x_j: it goes into the bias.",
    Mistake(
        "ratio-of-logs",
        result=(lambda m0, m1: logit(m1) / logit(m0), lambda m0, m1: np.log(m1) / np.log(m0)),
    ): "You divide logarithms. The scores are subtracted, and so are their factors of x_j.",
    Mistake("no-logarithm", result=(lambda right: np.exp(right), lambda m0, m1: m1 - m0)):
        "You compare probabilities or odds. The scores, and so the weight, are made of logarithms.",
    Mistake("odds-subtracted", result=lambda m0, m1: m1 / (1 - m1) - m0 / (1 - m0)):
        "You subtract the odds. The factor of x_j in each score is their logarithm.",
    Mistake("log-odds-added", result=lambda m0, m1: logit(m1) + logit(m0)):
        "You add the classes' log-odds. A word that is equally likely in both should get 0.",
    Mistake("bracket-lost", absence=lambda m0, right: right - 2 * np.log(1 - m0)):
        "ln(1 - m0) has a minus in class 0's factor, and that whole factor is subtracted.",
    **common("classes-swapped", result=lambda right: -right),
    Mistake("absence-sign", absence=lambda right: -right):
        "The terms with 1 - m have the wrong sign. In (1 - x_j) ln(1 - m), x_j has a minus.",
}  # fmt: skip

HINTS = (
    "The weight is how much z_1 - z_0 changes when x_j goes from 0 to 1.",
    "x_j appears twice in each class's score: once as x_j, and once inside 1 - x_j.",
    "In z_1 its factor is ln(m1) - ln(1 - m1). Subtract its factor in z_0.",
)
EXERCISE = Derivation(word_weight, __doc__, cases, steps, MISTAKES, HINTS, points=1)
