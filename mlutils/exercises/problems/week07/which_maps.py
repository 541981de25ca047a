"""Which maps are linear?"""

import numpy as np

from ....checking import Mistake
from ....checking.problems import ByHand


def draw(rng):
    turn, grid = rng.uniform(0, 2 * np.pi), np.linspace(-1, 1, 201)
    points = (grid + 1j * grid[:, None]) * np.exp(1j * turn)
    across, up, angle = points.real, points.imag, np.angle(points, deg=True)
    maps = {
        "wedges": np.digitize(angle, [-180, -45, 45]) - 1,
        "stripes": np.digitize(across, [-0.4, 0.3]),
        "tee": np.where(up > 0, 0, 1 + (across > 0)),
        "dented": np.digitize(angle, [-180, 50, 115]) - 1,
        "split": np.digitize(across, [-0.5, 0, 0.5]) % 3,
        "island": np.where(abs(points - 0.1) < 0.45, 0, 1 + (up > 0)),
    }
    order = rng.permutation(list(maps)).tolist()
    panel = {name: number for number, name in enumerate(order, start=1)}
    return {"grid": grid, "maps": np.array([maps[name] for name in order]), "panel": panel}


STATEMENT = "In each map, the borders that reach the edge go straight on."


def which_maps(*, panel):
    possible = [panel["wedges"], panel["stripes"]]
    convex = panel["tee"]
    order = sorted(possible)
    return *order, convex


MISTAKES = {
    Mistake(
        "dent-overlooked", convex=(lambda panel: panel["dented"], lambda panel: panel["island"])
    ):
        "Your third map has a region that is not convex. Find two of its points whose segment "
        "leaves it.",
    Mistake("two-pieces-overlooked", convex=lambda panel: panel["split"]):
        "In your third map one class has two pieces. The path between them leaves its region.",
    Mistake(
        "borders-must-meet",
        possible=lambda panel: [panel["wedges"], panel["tee"]],
        convex=lambda panel: panel["stripes"],
    ):
        "Borders need not meet: think of three straight scores over one feature. And if one class "
        "ties with both others along the same line, what do those two do there?",
    Mistake("straight-is-enough", possible=lambda panel: [panel["wedges"], panel["dented"]]):
        "Straight borders that meet in a point are not enough. Is each of the three regions "
        "convex?",
    Mistake(
        "convex-is-enough",
        possible=(
            lambda panel: [panel["wedges"], panel["tee"]],
            lambda panel: [panel["stripes"], panel["tee"]],
        ),
    ):
        "One of your first two maps has convex regions, but that is not enough. If one class ties "
        "with both others along the same line, what do those two do there?",
    Mistake(
        "meeting-is-impossible",
        possible=lambda panel: [panel["stripes"], panel["tee"]],
        convex=lambda panel: panel["wedges"],
    ):
        "Your third map is possible. Give each class the points that are nearest to a center of "
        "its own, and draw the borders.",
    Mistake("parallel-is-enough", possible=lambda panel: [panel["stripes"], panel["split"]]):
        "Parallel borders are not enough. In one of your first two maps, a class has two pieces.",
    Mistake("higher-first", order=lambda right: right[::-1]):
        "Give the lower of your first two numbers first.",
}  # fmt: skip

HINTS = (
    "Three of the maps have a region that is not convex. Rule those out first.",
    "Where two of the three pairs of scores are equal, so is the third pair (section 7.4).",
)
PROBLEM = ByHand(
    which_maps, __doc__, draw, STATEMENT, MISTAKES, HINTS, points=2, hands_out=("grid", "maps")
)
