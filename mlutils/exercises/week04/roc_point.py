"""One point of the ROC curve"""

import numpy as np

from ...checking import Exercise, Mistake
from ...formulas.evaluation import roc_point
from ...formulas.logistic import sigmoid
from ..shared.draws import Cases, Rng
from ..shared.messages import common
from .counts import count, rankings, ratio, wrong_ratios


def cases(rng: Rng) -> Cases:
    return [(y, p, float(np.median(p[:5]))) for y, p in rankings(rng)]


def steps(y, p, threshold):
    flagged = p >= threshold  #: the decisions
    counts = count(y, flagged)
    FP = counts["FP"]  #: the number of false positives
    TP = counts["TP"]  #: the number of true positives
    negatives = np.sum(y == 0)  #: the number of negatives
    positives = np.sum(y == 1)  #: the number of positives
    first = FP / negatives  #: the false positive rate
    second = TP / positives  #: the true positive rate
    return first, second


QUESTION = "Of the examples with y = {}, what fraction are predicted 1?"
MISTAKES = {
    Mistake("tie-to-class-0", flagged=lambda p, threshold: p > threshold):
        "You predict 0 where p equals the threshold. In this course a tie goes to class 1.",
    Mistake("threshold-ignored", flagged=lambda p: p >= 0.5):
        "You always cut at 0.5. Use the `threshold` that you are given.",
    Mistake("comparison-reversed", flagged=lambda right: ~right):
        "These are the fractions predicted 0. Predict 1 where p is at or above the threshold.",
    Mistake("sigmoid-twice", flagged=lambda p, threshold: sigmoid(p) >= threshold):
        "`p` goes through the sigmoid before the comparison. It already holds probabilities.",
    Mistake("divided-by-all", negatives=lambda y: len(y), positives=lambda y: len(y)):
        "You divide both counts by N. Each rate is a fraction of its own true class.",
    Mistake("class-sizes-swapped", negatives=lambda y: sum(y), positives=lambda y: sum(1 - y)):
        "You divide each count by the other class's size. Each rate is about its own true class.",
    **wrong_ratios("first", "Your first number", "FP / (TN + FP)", QUESTION.format(0)),
    **wrong_ratios("second", "Your second number", "TP / (TP + FN)", QUESTION.format(1)),
    Mistake("counts-for-rates", negatives=lambda: 1, positives=lambda: 1):
        "These are the counts FP and TP. Divide each by the size of its true class.",
    Mistake("precision-and-recall", first=ratio("TP", "TP + FP")):
        "Your first number is the precision, not the fraction of the negatives that are flagged.",
    Mistake("precision-for-recall", second=ratio("TP", "TP + FP")):
        "Your second number is the precision. The true positive rate is the recall.",
    Mistake("errors-swapped", result=lambda y, flagged: roc_point(flagged, y, 1)):
        "FP and FN have changed places. A false positive is flagged although y = 0.",
    Mistake("probabilities-averaged", result=lambda y, p: (p[y == 0].mean(), p[y == 1].mean())):
        "These are the two classes' mean probabilities. Turn `p` into decisions first.",
    **common(
        "labels-as-positions", result=lambda y, flagged: (flagged[1 - y].mean(), flagged[y].mean())
    ),
}  # fmt: skip

HINTS = (
    "First turn the probabilities into decisions. Then look at each true class by itself.",
    "Both numbers are the fraction predicted 1: first among the examples with y = 0, then "
    "among those with y = 1.",
    "`a[y == 0]` keeps the entries of `a` that belong to class 0, and the mean of an array "
    "of truth values is the fraction that is true.",
)
EXERCISE = Exercise(roc_point, __doc__, cases, steps, MISTAKES, HINTS, points=2)
