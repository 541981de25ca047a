"""What the penalty moves"""

import numpy as np

from ....checking import Mistake
from ....checking.problems import ByHand


def draw(rng):
    middle, exponents = int(rng.integers(1, 4)), np.linspace(-2, 6, 81)
    kept = 1 / (1 + 10 ** (exponents - middle))
    curves = {
        "training": 0.25 + 0.75 * (1 - kept) ** 2,
        "length": kept,
        "penalty": 4 * kept * (1 - kept),
        "bias": np.ones_like(kept),
        "validation": 0.4 + 0.6 * ((kept - 0.55) / 0.55) ** 2,
        "floor": 0.4 + 0.6 * kept,
    }
    order = rng.permutation(list(curves)).tolist()
    panel = {name: number for number, name in enumerate(order, start=1)}
    return {
        "exponents": exponents,
        "curves": np.array([curves[name] for name in order]),
        "panel": panel,
        "count": 10**middle,
    }


STATEMENT = "The training set has <<count>> examples."


def which_ridge_curves(*, panel):
    training = panel["training"]
    length = panel["length"]
    bias = panel["bias"]
    penalty = panel["penalty"]
    return training, length, bias, penalty


MISTAKES = {
    Mistake("validation-for-training", training=lambda panel: panel["validation"]):
        "In your first panel some penalty lowers the error. On the training rows, nothing beats "
        "the fit with no penalty.",
    Mistake("weights-keep-a-floor", length=lambda panel: panel["floor"]):
        "In your second panel the weights level off above 0. What would they cost under a huge λ?",
    Mistake("bias-shrinks", bias=(lambda panel: panel["floor"], lambda panel: panel["length"])):
        "Your bias weight shrinks. It is not charged, and the features are centered. Write out its "
        "row of the normal equation.",
    Mistake("statistical-bias", bias=lambda panel: panel["training"]):
        "Your third panel could be the bias of section 5.3. The question is about the weight w₀.",
    Mistake("penalty-only-grows", penalty=lambda panel: panel["training"]):
        "Your penalty stays high as λ grows. But the weights answer by shrinking, and they are "
        "squared.",
}  # fmt: skip

HINTS = (
    "Work out each quantity at the two ends: for λ near 0, and for a huge λ.",
    "Under a huge λ, each weight is about a constant divided by λ (section 5.7).",
)
PROBLEM = ByHand(
    which_ridge_curves,
    __doc__,
    draw,
    STATEMENT,
    MISTAKES,
    HINTS,
    points=2,
    hands_out=("exponents", "curves"),
)
