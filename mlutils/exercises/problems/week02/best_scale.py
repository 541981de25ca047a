"""How sure should the model be?"""

import numpy as np

from ....checking import Mistake
from ....checking.problems import Code
from ....formulas.logistic import sigmoid


def draw(rng):
    return {"top": int(rng.choice([5, 7, 9, 11, 13])), "rounds": int(rng.integers(7, 13))}


STATEMENT = "Begin with the interval from 0 to <<top>>, and halve it <<rounds>> times."


def cases(rng):
    for n in (4, 5, 7, 9, 12):
        z = np.sort(rng.uniform(0.3, 2.5, n).round(2)) * rng.choice([-1, 1], n)
        y = (z > 0).astype(int)
        y[1] = 1 - y[1]  # With no error, the best scale would be infinite.
        yield z, y


def best_scale(z, y, *, top, rounds):
    low, high = 0, top
    count = rounds
    for _ in range(count):
        middle = (low + high) / 2  #: the middle of the interval
        p = sigmoid(middle * z)  #: the probabilities
        slope = np.mean((p - y) * z)  #: the cost's slope with respect to the scale
        low, high = (low, middle) if slope > 0 else (middle, high)
    return (low + high) / 2


MISTAKES = {
    Mistake("wrong-half", slope=lambda right: -right):
        "You keep the wrong half. Where the cost is rising, its minimum lies to the left.",
    Mistake("feature-left-out", slope=lambda p, y: np.mean(p - y)):
        "Your slope is the mean error, which is the slope for a bias. What does the scale "
        "multiply?",
    Mistake("last-middle", result=lambda middle: middle):
        "You return the last point that you tried, which is an end of the last interval. Return "
        "its middle.",
    Mistake("one-round-more", count=lambda rounds: rounds + 1):
        "You halve the interval once too often.",
}  # fmt: skip

HINTS = (
    "The scale is the only weight of a model whose only feature is `z`. So you know its slope.",
    "The slope of a convex cost only rises. Its sign at the middle tells on which side it is 0.",
)
PROBLEM = Code(best_scale, __doc__, draw, STATEMENT, MISTAKES, HINTS, points=3, cases=cases)
