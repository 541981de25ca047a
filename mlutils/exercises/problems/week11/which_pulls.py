"""Read the pulls"""

from math import erfc

import numpy as np

from ....checking import Mistake
from ....checking.problems import ByHand
from ....formulas.logistic import sigmoid


def draw(rng):
    z, eps = np.linspace(-7, 4, 89), int(rng.integers(2, 6)) / 100
    p, slope = sigmoid(z), sigmoid(z) * sigmoid(-z)
    curves = {
        "logistic": 1 - p,
        "probit": np.sqrt(2 / np.pi) * np.exp(-(z**2) / 2) / np.vectorize(erfc)(-z / np.sqrt(2)),
        "flipped": (1 - 2 * eps) * slope / (eps + (1 - 2 * eps) * p),
        "poisson": 1 - np.exp(z),
        "squared": 1 - z,
        "floored": 1 - eps - (1 - 2 * eps) * sigmoid(-z),
    }
    order = rng.permutation(list(curves)).tolist()
    panel = {name: number for number, name in enumerate(order, start=1)}
    return {
        "eps": eps,
        "z": z,
        "curves": np.array([curves[name] for name in order]),
        "panel": panel,
    }


STATEMENT = r"Labels are flipped with the probability $\epsilon = <<eps>>$."


def which_pulls(*, panel):
    probit = panel["probit"]
    flipped = panel["flipped"]
    poisson = panel["poisson"]
    return probit, flipped, poisson


MISTAKES = {
    Mistake("probit-bounded", probit=lambda panel: panel["logistic"]):
        "Your panel for the probit levels off on the wrong side. There its loss grows like a "
        "square.",
    Mistake("probit-pushes-back", probit=lambda panel: panel["squared"]):
        "Your panel for the probit turns negative. A higher score never raises this loss.",
    Mistake("flips-change-nothing", flipped=lambda panel: panel["logistic"]):
        "Your panel for flipped labels keeps pulling, however wrong the score. That loss has a "
        "ceiling.",
    Mistake("probability-for-pull", flipped=lambda panel: panel["floored"]):
        "Your panel for flipped labels shows the probability of the label, and not the slope of "
        "its loss.",
    Mistake("count-like-a-label", poisson=lambda panel: panel["logistic"]):
        "Your panel for the count never turns negative. But a predicted mean can be too high for a "
        "count of 1.",
    Mistake("count-without-link", poisson=lambda panel: panel["squared"]):
        "Your panel for the count takes the score as the mean. A Poisson mean cannot fall below 0.",
}  # fmt: skip
HINTS = (
    "Ask what each loss does far to the left: level off, grow like a line, or like a square.",
    "With a canonical link, the pull is the target minus the predicted mean.",
)
PROBLEM = ByHand(
    which_pulls, __doc__, draw, STATEMENT, MISTAKES, HINTS, points=2, hands_out=("z", "curves")
)
