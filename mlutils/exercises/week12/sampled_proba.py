"""Predicting by sampling"""

import numpy as np

from ...checking import Exercise, Mistake
from ...formulas.logistic import sigmoid
from ...formulas.predictive import sampled_proba
from ..shared.draws import Cases, Rng, design, numbers
from ..shared.operations import average


def cases(rng: Rng) -> Cases:
    for count, n, d in ((3, 1, 1), (4, 3, 1), (5, 2, 2), (3, 6, 3), (7, 5, 2)):
        samples, X = numbers(rng, count, d + 1), design(rng, n, d)
        while abs(X @ samples.T).min() < 0.005:  # Rounding would decide a vote at a score of 0.
            X = design(rng, n, d)
        yield samples, X


def steps(samples, X):
    z = samples @ X.T  #: the scores
    p = sigmoid(z)  #: the samples' probabilities
    mean = average(p)  #: the mean over the samples
    return mean


MISTAKES = {
    Mistake(
        "averaged-too-early",
        z=(lambda right: right.mean(0)[None], lambda right: right.sum(0)[None]),
    ):
        "You merge the weights, or the scores, and then take one sigmoid. That is one model again, "
        "with no uncertainty left. Average the probabilities.",
    Mistake("wrong-axis", mean=(lambda p: p.mean(axis=1), lambda p: p.mean())):
        "You average over the rows of `X`. Give `mean` the samples' axis.",
    Mistake(
        "wrong-count", mean=(lambda p, X: p.sum(0) / len(X), lambda p, X: p.sum(0) / X.shape[1])
    ): "The sum is divided by the wrong count. There are T samples, the rows of `samples`.",
    Mistake("votes", p=lambda z: z >= 0):
        "You average the samples' predicted labels. Average their probabilities.",
    Mistake("no-sigmoid", p=(lambda z: z, lambda samples, X: sigmoid(samples) @ X.T)):
        "The scores do not go through the sigmoid. Turn each into a probability, then average.",
    Mistake("one-sample-only", mean=(lambda p: p[0], lambda p: p[-1])):
        "This is the prediction of a single sample. Average over all of them.",
    Mistake(
        "other-average", mean=(lambda p: np.median(p, 0), lambda p: np.exp(np.log(p).mean(0)))
    ): "You take the median, or average logarithms. Take the plain mean of the probabilities.",
}  # fmt: skip

HINTS = (
    "Let every sample predict every row of `X`. Then average over the samples.",
    "One matrix product gives all the scores, with shape (N, T).",
    "Take the sigmoid of `X @ samples.T`, and only then the mean along the samples' axis.",
)
EXERCISE = Exercise(sampled_proba, __doc__, cases, steps, MISTAKES, HINTS, points=1)
