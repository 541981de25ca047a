"""One model for each class"""

import numpy as np

from ...checking import Exercise, Mistake
from ...formulas.arrays import add_ones
from ...formulas.cross_entropy import gradient
from ...formulas.descent import fit_logistic, gradient_descent
from ...formulas.one_vs_all import train_one_vs_all
from ..shared.draws import Cases, Rng, between, design, labels
from ..shared.messages import common


def cases(rng: Rng) -> Cases:
    for n, d, k, steps in ((4, 1, 3, 1), (6, 2, 4, 2), (7, 3, 3, 4), (9, 2, 5, 3)):
        yield design(rng, n, d), labels(rng, n, k), k, between(rng, 0.3, 0.8), steps
    yield design(rng, 4, 1), np.array([0, 1, 1, 0]), 3, 0.5, 2


def steps(X, y, n_classes, rate, steps):
    W = np.zeros((X.shape[1], n_classes))
    trained = range(n_classes)
    for k in trained:
        start = W[:, k]
        targets = 1 * (y == k)  #: the labels for one model
        # The learner calls the course's descent. A keyword keeps its mistakes from being inherited.
        model = gradient_descent(start, X, targets, rate, steps=steps)  #: each model's weights
        W[:, k] = model
    return W


def trained_to_the_end(W, X, y, *_):
    return all(abs(gradient(w, X, y == k)).max() < 1e-3 for k, w in enumerate(W.T))


MISTAKES = {
    Mistake("labels-not-recoded", targets=lambda y: y):
        "Every model gets the original labels. Model k needs 1 for class k, and 0 for the rest.",
    Mistake("classes-from-one", targets=lambda y, k: y == k + 1):
        "Column k is trained for class k + 1, so class 0 has no model. Classes start at 0.",
    Mistake("rest-is-positive", targets=lambda y, k: y != k):
        "Every sign is reversed, as when the rest is labeled 1. In model k, class k is positive.",
    Mistake("plus-minus-labels", targets=lambda right: 2 * right - 1):
        "You label the rest -1. The log loss needs labels 0 and 1.",
    Mistake(
        "labels-half-recoded",
        targets=(
            lambda y, k: y * (y == k),
            lambda y, k: np.where(y == k, 1, y),
            lambda y, k: (y == k) | (y == 1),
        ),
    ): "Some examples keep their old label. Class k must become 1, and every other class 0.",
    Mistake(
        "labels-overwritten",
        targets=(
            lambda y, k: (y == 0) * (k <= 1),
            lambda y, k: y * (y == k) == k,
            lambda y, k: (y == k) * (k == 1),
        ),
    ):
        "You recode labels that are already recoded, by an earlier line or an earlier pass. Make "
        "the 0/1 labels from `y` in one comparison, under a name of their own.",
    Mistake("classes-ordered", targets=lambda y, k: y >= k):
        "Model k counts all the higher classes as positive too. The labels are only names.",
    Mistake("start-carried-over", start=lambda W, k: W[:, k - 1]):
        "Each model starts from the previous model's weights. Start every one from zeros.",
    Mistake("starts-from-ones", start=lambda right: right + 1): "Start from zeros, not from ones.",
    Mistake(
        "rest-left-out",
        model=lambda start, X, y, k, rate, steps: gradient_descent(
            start, X[y == k], np.ones(sum(y == k)), rate, steps
        ),
    ): "Model k sees only the examples of class k. It needs the others too, as its negative class.",
    Mistake(
        "classes-from-data",
        result=(lambda W, y: W[:, : y.max() + 1], lambda W, y, trained: W * np.isin(trained, y)),
    ): "A class with no examples gets no model. Take the classes from `n_classes`, not from `y`.",
    Mistake("class-untrained", trained=(lambda right: right[1:], lambda right: right[:-1])):
        "The first or last column is still zeros. `range(K)` gives all the classes, 0 to K - 1.",
    Mistake("last-class-dropped", result=lambda W: W[:, :-1]): "The last class has no column.",
    Mistake(
        "last-model-only",
        result=(lambda W: W[:, -1], lambda W, k, trained: W * np.equal(trained, k)),
    ): "Only the last model is kept. Store each one inside the loop, in its own column.",
    Mistake(
        "reshaped-for-transposed", result=(lambda W: W.T.reshape(W.shape), lambda W: W.T.ravel())
    ): "The models are joined end to end, or reshaped from that. Each should be a column.",
    **common(
        "ones-added-again", result=lambda X, given: train_one_vs_all(**given | {"X": add_ones(X)})
    ),
    Mistake(
        "trained-to-the-end", trained_to_the_end, model=lambda X, targets: fit_logistic(X, targets)
    ): "Each model is trained until its gradient vanishes. Use the given `rate` and `steps`.",
    Mistake("models-in-rows", result=lambda W: W.T):
        "Each model is a row. Model k belongs in column k, so that `X @ W` gives all the scores.",
}  # fmt: skip

HINTS = (
    "Loop over the classes. Each pass is one call of `gradient_descent`, on all of `X`.",
    "Only the labels change from pass to pass. `y == k` is true for class k, and "
    "`.astype(int)` makes ones and zeros of it.",
    "Make `W` with `np.zeros`, one row for each column of `X`, and fill `W[:, k]` in pass k.",
)
EXERCISE = Exercise(train_one_vs_all, __doc__, cases, steps, MISTAKES, HINTS, points=3)
