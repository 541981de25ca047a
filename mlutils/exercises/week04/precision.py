"""Precision"""

import numpy as np

from ...checking import Exercise, Mistake
from ...formulas.evaluation import precision
from ..shared.messages import common
from .counts import count, decisions, wrong_ratios


def steps(y, predicted):
    counts = count(y, predicted)
    found = counts["TP"]  #: the number of true positives
    group = found + counts["FP"]  #: the number predicted positive
    return found / group


MISTAKES = {
    Mistake("recall-for-precision", group=lambda y: y.sum()):
        "This is the recall. Precision divides by the examples that were predicted positive.",
    **wrong_ratios("FP"),
    **common("labels-as-positions", result=lambda y, predicted: np.mean(y[predicted])),
}  # fmt: skip

HINTS = (
    "Look only at the examples that were predicted 1. What fraction of them really are?",
    "`(y == 1) & (predicted == 1)` marks the true positives, and `np.sum` counts marks.",
)
EXERCISE = Exercise(precision, __doc__, decisions, steps, MISTAKES, HINTS, points=1)
