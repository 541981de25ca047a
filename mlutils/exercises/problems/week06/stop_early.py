"""Stop early"""

import numpy as np

from ....checking import Mistake
from ....checking.problems import Code
from ....formulas.cross_entropy import gradient, stable_cost
from ...shared.draws import between, design, labels


def draw(rng):
    return {"rate": between(rng, 0.8, 1.6), "patience": int(rng.integers(3, 8))}


STATEMENT = "Use the learning rate <<rate>> and a patience of <<patience>> steps."
MOST_STEPS = 30


def cases(rng, *, rate, patience):
    """Validation labels that are unrelated, then partly wrong, then those of the training rows."""
    for n, d in ((4, 1), (6, 2), (7, 3)):
        X, y = design(rng, n, d), labels(rng, n)
        yield X, y, design(rng, 3, d), labels(rng, 3)
        yield X, y, X, np.append(1 - y[0], y[1:])
    yield X, y, X, 1 - y
    yield X, y, X, y
    yield _setback(rng, rate, patience)


def _setback(rng, rate, patience):
    """A case whose first step overshoots, whose second improves, and which then stops early."""
    while True:
        case = X, y, X_val, y_val = (
            design(rng, 5, 2) * [1, 3, 3],
            labels(rng, 5),
            design(rng, 3, 2),
            labels(rng, 3),
        )
        first = -rate * gradient(np.zeros(3), X, y)
        second = first - rate * gradient(first, X, y)
        recovers = stable_cost(second, X_val, y_val) < np.log(2) < stable_cost(first, X_val, y_val)
        if recovers and stop_early(*case, rate=rate, patience=patience)[1] < MOST_STEPS:
            return case


def stop_early(X, y, X_val, y_val, *, rate, patience):
    w = np.zeros(X.shape[1])
    best, lowest = w, np.log(2)
    step, waited = 0, 0
    wait = patience
    while step < MOST_STEPS and waited < wait:
        step += 1
        w = w - rate * gradient(w, X, y)
        loss = stable_cost(w, X_val, y_val)  #: the validation loss
        if loss < lowest:
            best, lowest = w, loss
            restart = 0
            waited = restart
        else:
            waited += 1
    return best, step


MISTAKES = {
    Mistake("last-weights", result=lambda w, step: (w, step)):
        "You return the last weights, which have been getting no better for a while. Keep the best "
        "ones.",
    Mistake("best-step-returned", result=lambda best, step, waited: (best, step - waited)):
        "You return the step of the best weights. Count all the steps taken, with the wait after "
        "it.",
    Mistake("training-loss-watched", loss=lambda w, X, y: stable_cost(w, X, y)):
        "You watch the training loss, which goes on falling while the model overfits.",
    Mistake("waits-too-long", wait=lambda patience: patience + 1):
        "You wait one step longer than the patience allows.",
    Mistake("no-patience", wait=lambda: 1):
        "You stop at the first step that does not improve. The loss may yet fall again.",
    Mistake("wait-not-restarted", restart=lambda waited: waited):
        "You count every step that brought no new lowest loss. Only those in a row count.",
}  # fmt: skip

HINTS = (
    "Keep three things: the lowest validation loss so far, its weights, and the steps since then.",
    "Measure the zeros before the loop. Set the count back to 0 at each new lowest loss.",
)
PROBLEM = Code(stop_early, __doc__, draw, STATEMENT, MISTAKES, HINTS, points=3, cases=cases)
