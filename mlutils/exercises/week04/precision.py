"""Precision"""

import numpy as np

from ...checking import Exercise, Mistake
from ...formulas.evaluation import precision
from ..shared.messages import common
from .counts import UNFINISHED, count, decisions, wrong_ratios


def steps(y, predicted):
    counts = count(y, predicted)
    found = counts["TP"]  #: the number of true positives
    group = found + counts["FP"]  #: the number predicted positive
    return found / group


QUESTION = "Of the examples predicted 1, what fraction have y = 1 too (section 4.5)?"
MISTAKES = {
    Mistake("recall-for-precision", group=lambda y: y.sum()):
        "This is the recall. Precision divides by the examples that were predicted positive.",
    **wrong_ratios("result", "Your result", "TP / (TP + FP)", QUESTION),
    **UNFINISHED,
    **common("labels-as-positions", result=lambda y, predicted: np.mean(y[predicted])),
}  # fmt: skip

HINTS = (
    "Look only at the examples that were predicted 1. What fraction of them really are?",
    "`(y == 1) & (predicted == 1)` marks the true positives, and `np.sum` counts marks.",
)
EXERCISE = Exercise(precision, __doc__, decisions, steps, MISTAKES, HINTS, points=1)
