"""Read the slopes"""

import numpy as np

from ....checking import Mistake
from ....checking.problems import ByHand
from ....formulas.logistic import sigmoid


def draw(rng):
    z = np.linspace(-6, 6, 61)
    p, y = sigmoid(z), int(rng.integers(2))
    curves = {
        "log": p - y,
        "log_other": p - (1 - y),
        "squared": 2 * (p - y) * p * (1 - p),
        "squared_other": 2 * (p - (1 - y)) * p * (1 - p),
        "reversed": y - p,
        "sigmoid": p * (1 - p),
    }
    order = rng.permutation(list(curves)).tolist()
    panel = {name: number for number, name in enumerate(order, start=1)}
    return {"y": y, "z": z, "curves": np.array([curves[name] for name in order]), "panel": panel}


STATEMENT = "Your example has the label $y = <<y>>$."


def which_slopes(*, panel):
    log = panel["log"]
    squared = panel["squared"]
    second = panel["sigmoid"]
    return log, squared, second


MISTAKES = {
    Mistake(
        "labels-swapped",
        log=lambda panel: panel["log_other"],
        squared=lambda panel: panel["squared_other"],
    ):
        "Your two slopes belong to the other label. A loss falls as the score moves toward the "
        "true class.",
    Mistake("y-minus-p", log=lambda panel: panel["reversed"]):
        "Your panel for the log loss has the wrong sign. Does this example's loss rise or fall as "
        "its score grows?",
    Mistake("other-label", log=lambda panel: panel["log_other"]):
        "Your panel for the log loss belongs to the other label. The slope must vanish where the "
        "model is sure and right.",
    Mistake("squared-other-label", squared=lambda panel: panel["squared_other"]):
        "Your panel for the squared error belongs to the other label. Both losses fall in the same "
        "direction.",
    Mistake(
        "losses-swapped", log=lambda panel: panel["squared"], squared=lambda panel: panel["log"]
    ): "You have swapped the two losses. Which has a plateau where the model is sure and wrong?",
    Mistake("curvature-lopsided", second=lambda panel: panel["squared_other"]):
        "Your panel for the second derivative is lopsided. The label drops out when you "
        "differentiate again, so it must look the same from both sides.",
}  # fmt: skip

HINTS = (
    "Ask of each curve what happens at the two ends: sure and right, and sure and wrong.",
    "Then ask for its sign. In which direction does the loss fall?",
)
PROBLEM = ByHand(
    which_slopes, __doc__, draw, STATEMENT, MISTAKES, HINTS, points=2, hands_out=("z", "curves")
)
