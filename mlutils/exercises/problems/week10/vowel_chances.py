"""A class in the middle"""

from functools import cache

import numpy as np

from .... import datasets
from ....checking.problems import DataTask, Flaw
from ....formulas.arrays import add_ones
from ....formulas.basis import gaussian_basis
from ....formulas.cross_entropy import gradient
from ....formulas.logistic import predict_proba
from ....formulas.newton import hessian
from ....formulas.scaling import standardize
from ...shared.losses import TINY, log_loss

#: Vowels that have others on every side.
INNER = (3, 5, 6, 10)
KNOWN = 400
#: The share of the worked answer's gain over the baseline that an answer must reach.
REQUIRED = 0.5


@cache
def _sounds():
    parts = datasets.vowels(), datasets.vowels(split="test")
    return np.vstack([part.X[:, :2] for part in parts]), np.concatenate([part.y for part in parts])


def _fitted(X, y, X_new, lam):
    X, w = add_ones(X), np.zeros(X.shape[1] + 1)
    penalty = lam / len(y) * np.diag(np.arange(len(w)) > 0)
    for _ in range(10):
        w = w - np.linalg.solve(hessian(w, X) + penalty, gradient(w, X, y) + penalty @ w)
    return predict_proba(w, add_ones(X_new))


def draw(rng):
    sounds, vowels = _sounds()
    vowel, rows = rng.choice(INNER), rng.permutation(len(vowels))
    X, X_new = np.split(sounds[rows], [KNOWN])
    y, y_new = np.split(1 * (vowels[rows] == vowel), [KNOWN])
    baseline, worked = (
        log_loss(_fitted(X, y, X_new, 0), y_new, TINY),
        log_loss(vowel_chances(X, y, X_new), y_new, TINY),
    )
    goal = round(baseline - REQUIRED * (baseline - worked), 3)
    return {"X": X, "y": y, "X_new": X_new, "y_new": y_new, "baseline": baseline, "goal": goal}


STATEMENT = """
Logistic regression on the two features costs <<baseline:.3f>>. Reach **<<goal:.3f>>** or less.
"""


def vowel_chances(X, y, X_new):
    centers = np.indices((5, 5)).reshape(2, -1).T - 2
    bumps, new_bumps = (gaussian_basis(standardize(rows, X), centers, 1) for rows in (X, X_new))
    return _fitted(bumps, y, new_bumps, 0.1)


def _is_linear(p, X_new):
    """Whether the log-odds of `p` are a linear function of the two features."""
    z, rows = np.log(p.clip(1e-300) / (1 - p).clip(1e-300)), add_ones(X_new)
    return np.allclose(rows @ np.linalg.lstsq(rows, z)[0], z, atol=1e-6)


def measure(answer, y_new):
    return {"cost": log_loss(answer, y_new, TINY), "sure": int((abs(answer - y_new) == 1).sum())}


FLAWS = {
    Flaw(
        "not-probabilities",
        lambda answer: (abs(answer - 0.5) > 0.5).any(),
        lambda X_new: X_new[:, 0],
    ): "Some of your numbers lie outside 0 to 1. Return probabilities, not scores.",
    Flaw("sure-and-wrong", lambda sure: sure > 0, lambda y_new: 0 * y_new):
        "You gave the true label a probability of exactly 0 for <<sure>> of the new sounds, so the "
        "cost is infinite. Did you round, or did your weights run away (section 10.8)?",
    Flaw(
        "straight-boundary",
        lambda answer, X_new, cost, goal: (
            cost > goal and np.ptp(answer) > 0 and _is_linear(answer, X_new)
        ),
        lambda X, y, X_new: _fitted(X, y, X_new, 1),
    ):
        "Your cost on the new sounds is <<cost:.3f>>, and your score is linear in the two "
        "features, like the baseline's. No penalty can bend it. On which sides of class 1 do the "
        "other sounds lie?",
    Flaw(
        "no-better-than-baseline",
        lambda cost, baseline: cost > baseline - 1e-06,
        lambda y_new: 0 * y_new + 0.5,
    ):
        "Your cost on the new sounds is <<cost:.3f>>, no better than the baseline. Either your "
        "boundary cannot close, or the model is too sure. Compare with your cost on the known "
        "sounds.",
    Flaw(
        "short-of-the-goal",
        lambda cost, goal: cost > goal,
        lambda y_new, goal: abs(1 - y_new - np.exp(-goal - 0.002)),
    ):
        "Your cost on the new sounds is <<cost:.3f>>. That beats the baseline, but not the goal of "
        "<<goal:.3f>>. Hold some known sounds out, and use them to choose the basis and the "
        "penalty.",
}  # fmt: skip
HINTS = (
    "Plot the known sounds. Which basis functions could draw a curve around class 1?",
    "Give the new rows exactly the basis of the known ones. With many functions, add a penalty.",
)
PROBLEM = DataTask(
    vowel_chances,
    __doc__,
    draw,
    STATEMENT,
    FLAWS,
    HINTS,
    points=3,
    measure=measure,
    hands_out=("X", "y", "X_new"),
)
