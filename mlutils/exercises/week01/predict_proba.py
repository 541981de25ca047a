"""From features to a probability"""

import numpy as np

from ...checking import Exercise, Mistake
from ...formulas.arrays import add_ones, linear_scores
from ...formulas.logistic import predict_proba, sigmoid
from ..shared.draws import weights_and_rows
from ..shared.messages import common


def steps(w, X):
    z = linear_scores(w, X)  #: the scores
    p = sigmoid(z)  #: the probabilities
    return p


MISTAKES = {
    Mistake("no-sigmoid", p=lambda z: z):
        "You have the scores, which can be any number, where the probabilities belong. The sigmoid "
        "is missing (section 1.4).",
    Mistake("other-class", p=lambda right: 1 - right):
        "Your probability is that of class 0, which falls as the score grows. Look for a minus "
        "sign too many, or too few, on the way into the sigmoid.",
    Mistake("sigmoid-twice", p=lambda right: sigmoid(right)):
        "The sigmoid is applied twice. A probability has been through it once already.",
    Mistake("labels-for-probabilities", p=lambda z: 1.0 * (z >= 0)):
        "You have the predicted labels, 0 or 1, where the probabilities belong.",
    Mistake("sigmoid-too-early", p=lambda w, X: sigmoid(X) @ w):
        "You apply the sigmoid to the features, then weight them. The weighted sum comes first.",
    Mistake("summed-after-sigmoid", p=lambda w, X: sigmoid(X * w).sum(axis=1)):
        "You apply the sigmoid to each product, then add. Add first: one score, one sigmoid.",
    **common("ones-added-again", result=lambda w, X: add_ones(X) @ w),
    Mistake("both-classes", result=lambda p: np.column_stack([1 - p, p])):
        "You return a column for each class. Return only the probability of class 1.",
}  # fmt: skip

HINTS = (
    "Two steps: a score for each row, then a probability for each score.",
    "The scores are a matrix product, as in week 0. `X` already has its column of ones.",
    "Pass the scores to your `sigmoid`.",
)
EXERCISE = Exercise(predict_proba, __doc__, weights_and_rows, steps, MISTAKES, HINTS, points=1)
