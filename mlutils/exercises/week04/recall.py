"""Recall"""

import numpy as np

from ...checking import Exercise, Mistake
from ...formulas.evaluation import recall
from ..shared.messages import common
from .counts import UNFINISHED, count, decisions, wrong_ratios


def steps(y, predicted):
    counts = count(y, predicted)
    found = counts["TP"]  #: the number of true positives
    group = found + counts["FN"]  #: the number of real positives
    return found / group


QUESTION = "Of the examples with y = 1, what fraction are predicted 1 too (section 4.5)?"
MISTAKES = {
    Mistake("precision-for-recall", group=lambda predicted: predicted.sum()):
        "This is the precision. Recall divides by the examples that really are positive.",
    **wrong_ratios("result", "Your result", "TP / (TP + FN)", QUESTION),
    **UNFINISHED,
    **common("labels-as-positions", result=lambda y, predicted: np.mean(predicted[y])),
}  # fmt: skip

HINTS = (
    "Look only at the examples that really are 1. What fraction of them were found?",
    "The numerator is the same as for precision. The denominator does not involve `predicted`.",
)
EXERCISE = Exercise(recall, __doc__, decisions, steps, MISTAKES, HINTS, points=1)
