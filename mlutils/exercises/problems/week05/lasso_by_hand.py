"""The lasso's threshold"""

import numpy as np

from ....checking import Mistake
from ....checking.problems import ByHand


def draw(rng):
    c, reach = int(rng.choice([2, 4, 5])), int(rng.integers(3, 10))
    sizes = [reach + rng.integers(1, 9), -reach - rng.integers(1, 9), rng.integers(2, reach)]
    return {"c": c, "t": c * reach / 2, "m": rng.permutation(sizes) * rng.choice([-0.5, 0.5])}


STATEMENT = "Take $c = <<c>>$ and $t = <<t>>$, and each of `m = <<m>>` in turn."


def lasso_by_hand(*, c, t, m):
    reach = t / c
    moved = m - np.sign(m) * reach
    return tuple(np.where(abs(m) > reach, moved, 0))


MISTAKES = {
    Mistake("crosses-zero", result=lambda moved: tuple(moved)):
        "One of your weights has crossed 0. On that side the penalty's slope has the other sign, "
        "so your equation no longer holds.",
    Mistake("curvature-left-out", reach=lambda t: t):
        "You move each weight by t. A sharply curved cost resists the penalty more.",
    Mistake("large-weights-untouched", moved=lambda m: m):
        "You leave the large weights at m. The parabola is level there, but the penalty is not.",
    Mistake("always-subtracted", moved=lambda m, reach: m - reach):
        "Your negative weight moves away from 0. What is the slope of |w| on that side?",
    Mistake("ridge-for-lasso", result=lambda m, c, t: tuple(m * c / (c + t))):
        "You shrink each weight by a factor, as a penalty on squares does. The slope of |w| does "
        "not fade near 0.",
}  # fmt: skip

HINTS = (
    "Suppose that w is positive, so that |w| = w, and set the slope to 0. Then try a negative w.",
    "If both results contradict what you supposed, the cost falls to one point from both sides.",
)
PROBLEM = ByHand(lasso_by_hand, __doc__, draw, STATEMENT, MISTAKES, HINTS, points=2)
