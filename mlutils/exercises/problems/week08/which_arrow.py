"""Read the directions"""

import numpy as np

from ....checking import Mistake
from ....checking.problems import ByHand
from ....formulas.arrays import center


def draw(rng):
    widths = np.array([1.7, 0.8])
    tilt = np.radians(rng.uniform(22, 28)) * rng.choice([-1, 1])
    d = 8 * np.array([np.cos(tilt), np.sin(tilt)])
    directions = {
        "gap": d,
        "fisher": d / widths**2,
        "narrow": [0, 1],
        "wide": [1, 0],
        "none": [-d[1], d[0]],
    }
    turn = rng.uniform(0, 2 * np.pi)
    rotation = np.array([[np.cos(turn), np.sin(turn)], [-np.sin(turn), np.cos(turn)]])
    order = rng.permutation(list(directions)).tolist()
    arrows = np.array([directions[name] for name in order])
    arrows *= np.sign(arrows @ d + 1e-09)[:, None] / np.linalg.norm(arrows, axis=1, keepdims=True)
    # Whitened, so that the clouds have exactly the stated widths.
    cloud = np.linalg.qr(center(rng.normal(size=(120, 2))))[0] * np.sqrt(120) * widths
    return {
        "X": np.vstack([cloud - d / 2, d / 2 - cloud]) @ rotation,
        "y": np.repeat([0, 1], 120),
        "arrows": arrows @ rotation,
        "number": {name: number for number, name in enumerate(order, start=1)},
    }


STATEMENT = "Both axes have the same scale, and both panels have the same axes."


def which_arrow(*, number):
    gap = number["gap"]
    scatter = number["narrow"]
    best = number["fisher"]
    worst = number["none"]
    return gap, scatter, best, worst


MISTAKES = {
    Mistake(
        "fisher-is-narrowest",
        scatter=lambda number: number["fisher"],
        best=lambda number: number["narrow"],
    ):
        "Fisher's direction is not the one with the least scatter. It gives up some narrowness for "
        "a wider gap.",
    Mistake(
        "fisher-joins-the-means",
        gap=lambda number: number["wide"],
        best=lambda number: number["gap"],
    ):
        "Your best arrow runs from one mean to the other. That is Fisher's choice only for round "
        "classes.",
    Mistake("widest-is-worst", worst=lambda number: number["wide"]):
        "Along the clouds the scatter is large, but some gap is left. The criterion can be lower "
        "still.",
    Mistake(
        "across-the-means",
        scatter=lambda number: number["none"],
        worst=lambda number: number["narrow"],
    ):
        "The scatter depends on the shape of each cloud, and the gap on their means. Your second "
        "and fourth arrows mix the two up.",
    Mistake("scatter-alone", best=lambda number: number["narrow"]):
        "Your best arrow has the least scatter, but the criterion has the gap in it too. Turning a "
        "little toward the other mean gains more than it costs.",
    Mistake("gap-alone", best=lambda number: number["gap"]):
        "Your best arrow has the widest gap, but the criterion divides by the scatter. These "
        "clouds are not round.",
    Mistake("gap-along-the-clouds", gap=lambda number: number["wide"]):
        "Your first arrow runs along each cloud. The gap depends only on the two means.",
    Mistake("narrow-across-the-means", scatter=lambda number: number["none"]):
        "Your second arrow is at right angles to the line between the means. The scatter depends "
        "only on the shape of each cloud.",
}  # fmt: skip

HINTS = (
    "Mark the two means, and the long axis of the clouds. Three answers follow from those alone.",
    "Fisher's direction is a compromise between a wide gap and a small scatter.",
)
PROBLEM = ByHand(
    which_arrow, __doc__, draw, STATEMENT, MISTAKES, HINTS, points=2, hands_out=("X", "y", "arrows")
)
