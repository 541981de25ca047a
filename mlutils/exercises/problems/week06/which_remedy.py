"""Read the learning curves"""

import numpy as np

from ....checking import Mistake
from ....checking.problems import ByHand

#: The errors in percent at the end of the training and validation curves.
ENDS = {"variance": (3, 16), "bias": (22, 24), "both": (16, 30), "good": (5, 7), "swapped": (19, 6)}


def draw(rng):
    sizes = np.linspace(40, 400, 19)
    order = rng.permutation(list(ENDS)).tolist()
    spread = (400 / sizes) ** 0.5 - 1
    curves = []
    for name in order:
        low, high = sorted(ENDS[name])
        pair = [low * (1 - 0.4 * spread), high + 6 * spread]
        curves.append(pair[::-1] if name == "swapped" else pair)
    panel = {name: number for number, name in enumerate(order, start=1)}
    return {
        "sizes": sizes,
        "curves": np.array(curves),
        "panel": panel,
        "goal": int(rng.integers(10, 13)),
    }


STATEMENT = "Every team needs an error below <<goal>>% on new examples."


def which_remedy(*, panel):
    data = panel["variance"]
    features = panel["bias"]
    both = panel["both"]
    mislabeled = panel["swapped"]
    return data, features, both, mislabeled


MISTAKES = {
    Mistake(
        "remedies-swapped",
        data=lambda panel: panel["bias"],
        features=lambda panel: panel["variance"],
    ):
        "Your first two are the wrong way around. More data closes a gap between the curves, and "
        "does not lower the training error.",
    Mistake("gap-alone", data=lambda panel: panel["both"], both=lambda panel: panel["variance"]):
        "A gap is not enough for more data to reach the goal. The curves will meet above the "
        "present training error, so compare that with the goal.",
    Mistake(
        "curves-have-met", features=lambda panel: panel["both"], both=lambda panel: panel["bias"]
    ): "In your third panel the curves have nearly met, so it shows no high variance.",
    Mistake("goal-already-met", features=lambda panel: panel["good"]):
        "Your second team has met its goal. Curves that are close mean high bias only if both are "
        "high.",
    Mistake("too-good-to-be-true", mislabeled=lambda panel: panel["good"]):
        "Low errors are no sign of a slip. Which of the two curves should rise with more examples?",
    Mistake(
        "labels-trusted",
        data=lambda panel: panel["swapped"],
        mislabeled=lambda panel: panel["variance"],
    ):
        "Look at the line styles of your first team. Would a model do better on new examples than "
        "on its own?",
    Mistake("needs-no-more-data", data=lambda panel: panel["good"]):
        "Your first team has already met its goal. Compare the end of its validation curve with "
        "the dotted line.",
    Mistake("data-cures-bias", data=(lambda panel: panel["bias"], lambda panel: panel["both"])):
        "Your first team misses the goal even on its training examples, and more examples only "
        "raise that error.",
    Mistake(
        "gap-overlooked", features=(lambda panel: panel["both"], lambda panel: panel["variance"])
    ): "Your second team has a wide gap between its curves, which is high variance.",
    Mistake("variance-alone", both=lambda panel: panel["variance"]):
        "Your third team fits its training examples well, so it shows no high bias.",
}  # fmt: skip

HINTS = (
    "Read two things from each panel: the height of the training error, and the gap above it.",
    "With more examples the two curves move toward each other. Where could they meet?",
)
PROBLEM = ByHand(
    which_remedy,
    __doc__,
    draw,
    STATEMENT,
    MISTAKES,
    HINTS,
    points=2,
    hands_out=("sizes", "curves", "goal"),
)
