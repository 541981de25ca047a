"""Naive Bayes with more than two states"""

import numpy as np

from ....checking import Mistake
from ....checking.problems import Code
from ...week09.draws import SHAPES, class_labels


def draw(rng):
    return {"states": int(rng.integers(3, 7)), "extra": int(rng.integers(2, 8))}


STATEMENT = """
Each feature has $L = <<states>>$ states. Smooth with <<extra>> imaginary examples for each class,
feature and state. Do not smooth the priors.
"""


def cases(rng, *, states):
    for n, d, k in SHAPES:
        yield rng.integers(states, size=(n, d)), class_labels(rng, n, k)


def category_weights(X, y, *, states, extra):
    code = X[:, :, None] == np.arange(states)
    members = np.eye(y.max() + 1)[y]
    sizes = members.sum(axis=0)  #: the sizes of the classes
    counts = code.reshape(len(X), -1).T @ members  #: the counts of the states
    totals = sizes + states * extra  #: the sizes with the imaginary examples
    chances = (counts + extra) / totals  #: the probabilities of the states
    weights = np.log(chances)  #: the feature weights
    biases = np.log(sizes / len(y))  #: the biases
    return np.vstack([biases, weights])


MISTAKES = {
    Mistake(
        "two-states-smoothed",
        totals=(lambda sizes, extra: sizes + 2 * extra, lambda sizes, extra: sizes + extra),
    ):
        "A feature's probabilities do not add up to 1. Every one of its states gets imaginary "
        "examples.",
    Mistake("share-of-all-examples", totals=lambda y, states, extra: len(y) + states * extra):
        "You divide by the number of all examples. These are probabilities within one class.",
    Mistake("states-as-coins", weights=lambda chances: np.log(chances / (1 - chances))):
        "You treat each state as a coin of its own. Exactly one state of a feature occurs, so the "
        "absent ones add no factor.",
    Mistake(
        "ordered-by-state",
        weights=lambda right, states, sizes: (
            right.reshape(-1, states, len(sizes)).swapaxes(0, 1).reshape(right.shape)
        ),
    ): "Your rows are grouped by state. Put all the states of the first feature first.",
    Mistake("prior-not-logged", biases=lambda sizes, y: sizes / len(y)):
        "Your biases are the priors themselves. The score is a logarithm.",
}  # fmt: skip
HINTS = (
    "Write a feature's probability as a product over its states, with the code as the exponents.",
    "Take the logarithm, and read off what multiplies each entry of the code.",
)
PROBLEM = Code(category_weights, __doc__, draw, STATEMENT, MISTAKES, HINTS, points=3, cases=cases)
