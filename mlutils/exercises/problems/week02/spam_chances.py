"""Probabilities for new emails"""

from functools import cache

import numpy as np

from .... import datasets
from ....checking.problems import DataTask, Flaw
from ...shared.losses import log_loss

WORDS = ("free", "remove", "money", "000", "business", "hp", "george", "meeting", "edu")
KNOWN, HELD_OUT = 150, 1500
#: The share of the worked answer's gain over the baseline that an answer must reach.
REQUIRED = 0.75


@cache
def _emails():
    return datasets.spam(*WORDS)


def draw(rng):
    columns = [*rng.choice(5, 2, replace=False), *(5 + rng.choice(4, 2, replace=False))]
    rows = rng.permutation(len(_emails().y))[: KNOWN + HELD_OUT]
    X, X_new = np.split((_emails().X[rows][:, columns] > 0).astype(float), [KNOWN])
    y, y_new = np.split(_emails().y[rows], [KNOWN])
    baseline, worked = log_loss(y.mean(), y_new), log_loss(spam_chances(X, y, X_new), y_new)
    return {
        "words": ", ".join(f"“{WORDS[column]}”" for column in columns),
        "X": X,
        "y": y,
        "X_new": X_new,
        "y_new": y_new,
        "baseline": baseline,
        "goal": round(baseline - REQUIRED * (baseline - worked), 3),
    }


STATEMENT = """
The columns are the words <<words>>. Giving every new email the share of spam among the known ones
costs <<baseline:.3f>>. Reach **<<goal:.3f>>** or less.
"""


def spam_chances(X, y, X_new):
    alike = (X_new[:, None] == X).all(axis=2)
    return (alike @ y + 0.5) / (alike.sum(axis=1) + 1)


def measure(answer, y_new):
    return {"cost": log_loss(answer, y_new), "sure": int((abs(answer - y_new) == 1).sum())}


FLAWS = {
    Flaw(
        "not-probabilities",
        lambda answer: (abs(answer - 0.5) > 0.5).any(),
        lambda X_new: X_new.sum(axis=1),
    ): "Some of your numbers lie outside 0 to 1. Return probabilities, not scores or counts.",
    Flaw("sure-and-wrong", lambda sure: sure > 0, lambda X_new: X_new[:, 0]):
        "You gave the true label a probability of exactly 0 for <<sure>> of the new emails, so the "
        "cost is infinite. What never happened in 150 emails can still happen.",
    Flaw(
        "no-better-than-baseline",
        lambda cost, baseline: cost > baseline - 1e-09,
        lambda y, X_new: np.full(len(X_new), y.mean()),
    ):
        "Your cost on the new emails is <<cost:.3f>>, no better than the baseline. Either the "
        "words go unused, or the model is too sure.",
    Flaw(
        "short-of-the-goal",
        lambda cost, goal: cost > goal,
        lambda X, y, X_new: 0.8 * y.mean() + 0.2 * spam_chances(X, y, X_new),
    ):
        "Your cost on the new emails is <<cost:.3f>>. That beats the baseline, but not the goal of "
        "<<goal:.3f>>. Do you use all four words?",
}  # fmt: skip

HINTS = (
    "Four words make only 16 kinds of email. For one kind alone, which p has the lowest cost?",
    "Some kinds are rare or absent among the known emails. Keep their p away from 0 and 1.",
)
PROBLEM = DataTask(
    spam_chances,
    __doc__,
    draw,
    STATEMENT,
    FLAWS,
    HINTS,
    points=3,
    measure=measure,
    hands_out=("X", "y", "X_new"),
)
