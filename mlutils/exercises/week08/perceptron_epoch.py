"""One epoch of the perceptron"""

import numpy as np
from numpy.linalg import norm

from ...checking import Exercise, Mistake
from ...formulas.arrays import add_ones
from ...formulas.perceptron import perceptron_epoch
from ..shared.draws import Cases, Rng, labels


def cases(rng: Rng) -> Cases:
    # Whole numbers and halves are exact in floating point, so a tie is a tie for every answer.
    yield np.array([0.5, -1.0]), add_ones(np.array([[2.0], [1.0], [3.0]])), np.array([1, -1, 1])
    X = add_ones(np.array([[2.0, 1.0], [-1.0, 3.0], [1.0, 2.0], [3.0, -2.0]]))
    yield np.zeros(3), X, np.array([1, -1, 1, 1])
    yield np.zeros(3), X, np.array([-1, 1, -1, -1])
    yield np.array([1.0, 0.5, 2.0]), X[1:2], np.array([-1])  # The demos pass single rows.
    yield np.array([0.5, 1.0, -0.5]), X, np.array([1, 1, -1, 1])
    for n, d in ((5, 2), (6, 3), (9, 1)):
        X = add_ones(rng.integers(-3, 4, (n, d)))
        yield rng.integers(-4, 5, d + 1) / 2, X, 2 * labels(rng, n) - 1


def barely_right(rng: Rng) -> Cases:
    for label in (1, -1):
        yield label * np.array([-1.9995, 1.0]), np.array([[1.0, 2.0]]), np.array([label])


def steps(w, X, t):
    start = w
    weights, updates = start, 0
    visits = range(len(t))
    for n in visits:
        x = X[n]
        label = t[n]
        z = weights @ x  #: the score
        threshold = 0
        wrong = label * z <= threshold
        rate = 1
        update = label * x  #: the update
        weights = weights + wrong * rate * update
        updates += wrong
    return weights


MISTAKES = {
    Mistake("zero-is-correct", wrong=lambda z, label: label * z < 0):
        "A score of exactly 0 causes no update, so weights that start at zero never move. Count it "
        "as a mistake.",
    Mistake("zero-has-a-side", z=(lambda right: right or 1, lambda right: right or -1)):
        "A score of exactly 0 passes as right for one label. In training it is a mistake for both.",
    Mistake("margin-demanded", threshold=(lambda: 0.01, lambda: 0.99, lambda: 1)):
        "You also update on rows that are right by only a little. The threshold is exactly 0.",
    Mistake("all-at-once", z=lambda w, x: w @ x):
        "Every row is judged by the starting weights. Update before you score the next row.",
    Mistake("label-missing-from-update", update=lambda x: x):
        "You add the row whatever its label is. For the label -1 the score must go down.",
    Mistake("row-missing-from-update", update=lambda label: label):
        "You add the label alone to every weight. The step is the label times the row.",
    Mistake("label-missing-from-test", wrong=lambda z: z <= 0):
        "You test the score alone, but a negative score is right for the label -1.",
    Mistake(
        "correct-rows-update",
        wrong=(lambda: True, lambda right: not right, lambda z, label: label * z >= 0),
    ): "You update on rows that are right. A mistake is a row whose agreement is 0 or less.",
    Mistake("step-doubled", rate=(lambda: 2, lambda z, label: abs(label - np.sign(z)))):
        "Your steps are twice too long, as with label minus prediction, which is ±2 for a mistake.",
    Mistake(
        "zero-one-prediction",
        wrong=(lambda z, label: (z >= 0) != label, lambda z, label: (z > 0) != label),
    ): "Every label -1 causes an update, as when a prediction of 0 or 1 is compared with it.",
    Mistake("labels-converted", label=(lambda right: max(right, 0), lambda right: 2 * right - 1)):
        "You convert the labels, which turns -1 into 0 or -3. They are -1 and +1 already.",
    Mistake(
        "bias-treated-apart",
        update=(lambda right: np.r_[0, right[1:]], lambda right: np.r_[2 * right[0], right[1:]]),
    ): "Your bias moves twice, or never. The column of ones updates it like every other weight.",
    Mistake(
        "step-scaled",
        rate=(lambda: 0.001, lambda: 0.01, lambda: 0.1, lambda: 0.5, lambda x: 1 / norm(x)),
    ): "Your steps are scaled down, by a learning rate or the row's length. Add the whole of t·x.",
    Mistake("step-times-score", rate=(lambda z: abs(z), lambda z: -abs(z), lambda z: 1 + abs(z))):
        "Your step grows with the score. The agreement only decides whether to update.",
    Mistake("stops-at-first-mistake", wrong=lambda updates, right: right and (not updates)):
        "You stop after the first update. An epoch goes on through all the rows.",
    Mistake("stops-at-first-correct", wrong=lambda n, updates, right: right and updates == n):
        "You stop at the first row that is right. Skip that row, and go on to the next.",
    Mistake("starts-from-zero", start=lambda w: 0 * w):
        "You start from zero weights. Start from `w`, so that one epoch can follow another.",
    Mistake("updates-not-kept", visits=lambda w, X, t: np.flatnonzero(t * (X @ w) <= 0)[-1:]):
        "Only the last mistake leaves a trace. Each update must build on the one before.",
    Mistake("last-row-only", visits=lambda: [-1]):
        "Only the last row counts. Is the test after the loop?",
    Mistake("row-skipped", visits=(lambda right: right[1:], lambda right: right[:-1])):
        "The first or last row is never visited. `range(n)` runs from 0 to n - 1.",
    Mistake("rows-reversed", visits=lambda right: right[::-1]): "You visit the rows backward.",
    Mistake("weights-scaled", result=lambda right: right / norm(right)):
        "You scale the result to length 1, which changes what the next update does to it.",
    Mistake("update-subtracted", update=lambda right: -right):
        "Your update goes uphill. The gradient is -t·x, and a step goes against the gradient.",
}  # fmt: skip

HINTS = (
    "Loop over the rows. Each is judged by the weights as they are at that moment.",
    "A row is a mistake when its label times its score is 0 or less. Only then update `w`.",
    "Add the label times the row. `w = w + ...` makes a new array, while `w += ...` would "
    "change the caller's.",
)
EXERCISE = Exercise(
    perceptron_epoch, __doc__, cases, steps, MISTAKES, HINTS, points=3, edge_cases=barely_right
)
