"""Read the boundary from the clouds"""

import numpy as np

from ....checking import Mistake
from ....checking.problems import ByHand


def draw(rng):
    long, tilt = rng.uniform(1.3, 1.7), rng.choice([-1, 1]) * rng.uniform(0.7, 0.9)
    circle, tilted = np.eye(2), np.array([[1.1, tilt], [tilt, 1.1]])
    flat, tall = np.diag([long, 0.2]), np.diag([0.2, long])
    pairs = {  # Half the gap between the means, and the two covariances.
        "round": (1.5, 0.7 * circle, 0.7 * circle),
        "tilted": (1.5, tilted, tilted),
        "tight_one": (1.5, long * circle, 0.25 * circle),
        "tight_zero": (1.5, 0.25 * circle, long * circle),
        "crossed": (0, flat, tall),
        "parabola": (1.5, 0.2 * circle, tall),
    }
    order = rng.permutation(list(pairs)).tolist()
    return {
        "means": np.array([[[-pairs[name][0], 0], [pairs[name][0], 0]] for name in order]),
        "covariances": np.array([pairs[name][1:] for name in order]),
        "panel": {name: number for number, name in enumerate(order, start=1)},
    }


STATEMENT = "Class 0 has the solid ellipse, and class 1 the dashed one. The priors are equal."


def which_gaussians(*, panel):
    slanted = panel["tilted"]
    enclosed = panel["tight_one"]
    crossing = panel["crossed"]
    return slanted, enclosed, crossing


MISTAKES = {
    Mistake("covariance-ignored", slanted=lambda panel: panel["round"]):
        "Your first panel has a straight boundary, but with round clouds the weights point from "
        "one mean to the other. What turns them?",
    Mistake("wide-class-enclosed", enclosed=lambda panel: panel["tight_zero"]):
        "In your second panel it is class 0 that is enclosed. Far from both means, which density "
        "has fallen less?",
    Mistake("open-curve", enclosed=lambda panel: panel["parabola"]):
        "The boundary of your second panel is curved, but open. To be enclosed, a class must be "
        "the tighter one in every direction.",
    Mistake("one-square-cancels", crossing=lambda panel: panel["parabola"]):
        "In your third panel the clouds are equally wide, so one square cancels and the boundary "
        "is a parabola.",
    Mistake(
        "unequal-but-straight",
        slanted=(lambda panel: panel["parabola"], lambda panel: panel["tight_zero"]),
    ):
        "The two ellipses of your first panel differ, so the squares do not cancel, and the "
        "boundary is curved.",
}  # fmt: skip
HINTS = (
    "A boundary is straight if the quadratic terms cancel. Section 9.4 gives its weights.",
    "For the others, walk far away from the means in each direction, and ask which class wins.",
)
PROBLEM = ByHand(
    which_gaussians,
    __doc__,
    draw,
    STATEMENT,
    MISTAKES,
    HINTS,
    points=2,
    hands_out=("means", "covariances"),
)
