"""Unmask the vowels"""

from functools import cache

import numpy as np

from .... import datasets
from ....checking.problems import DataTask, Flaw
from ....formulas.arrays import add_ones
from ....formulas.discriminants import least_squares_weights, one_hot
from ....formulas.regularized import polynomial_features

SOUNDS = 6


@cache
def _speakers():
    return datasets.vowels(), datasets.vowels(split="test")


def _predicted(X, y, X_new, degree):
    W = least_squares_weights(add_ones(polynomial_features(X, degree)), one_hot(y, SOUNDS))
    return (add_ones(polynomial_features(X_new, degree)) @ W).argmax(axis=1)


def draw(rng):
    """Draw until straight scores miss the goal clearly."""
    while True:
        chosen = np.sort(rng.choice(11, SOUNDS, replace=False))
        (X, y), (X_new, y_new) = (
            (
                part.X[np.isin(part.y, chosen), :2],
                chosen.searchsorted(part.y[np.isin(part.y, chosen)]),
            )
            for part in _speakers()
        )
        baseline, *curved = (100 * np.mean(_predicted(X, y, X_new, d) != y_new) for d in (1, 3, 4))
        goal = round(max(curved)) + 4
        if goal + 6 < baseline:
            return {
                "X": X,
                "y": y,
                "X_new": X_new,
                "y_new": y_new,
                "baseline": baseline,
                "goal": goal,
            }


STATEMENT = """
Least squares on the two features gets <<baseline:.1f>>% of the new recordings wrong. Get at most
**<<goal>>%** wrong.
"""


def unmask_vowels(X, y, X_new):
    return _predicted(X, y, X_new, 3)


def measure(answer, y_new):
    counts = (answer[:, None] == np.arange(SOUNDS)).sum(axis=0)
    return {
        "error": 100 * np.mean(answer != y_new),
        "counts": counts,
        "rarest": int(counts.argmin()),
    }


FLAWS = {
    Flaw(
        "not-labels", lambda answer, counts: counts.sum() < len(answer), lambda X_new: X_new[:, 0]
    ): "Return a label from 0 to 5 for each recording, not a score.",
    Flaw(
        "class-masked",
        lambda error, goal, counts: error > goal and counts.min() < 15,
        lambda y_new: 0 * y_new,
    ):
        "You get <<error:.1f>>% wrong. Each vowel occurs 42 times, but your predictions have the "
        "counts <<counts>>. Where does class <<rarest>> lie, compared with the others (section "
        "7.7)?",
    Flaw(
        "short-of-the-goal", lambda error, goal: error > goal, lambda y_new: (y_new + 1) % SOUNDS
    ):
        "You get <<error:.1f>>% wrong, and the goal is <<goal>>%. Compare with your training "
        "error: is the model too stiff, or has it learned these speakers by heart?",
}  # fmt: skip

HINTS = (
    "Plot the classes, and count how often least squares predicts each of them.",
    "A class in the middle needs a score that rises and falls again, or another loss.",
)
PROBLEM = DataTask(
    unmask_vowels,
    __doc__,
    draw,
    STATEMENT,
    FLAWS,
    HINTS,
    points=3,
    measure=measure,
    hands_out=("X", "y", "X_new"),
)
