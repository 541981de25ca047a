"""A valley by hand"""

import numpy as np

from ....checking import Mistake
from ....checking.problems import ByHand


def draw(rng):
    sharp, gentle = int(rng.integers(30, 90)), int(rng.integers(2, 9)) / 10
    return {"sharp": sharp, "gentle": gentle, "rate": int(rng.integers(2, 6)) / 1000}


STATEMENT = r"The cost is $J = <<gentle>>\,w_1^2 + <<sharp>>\,w_2^2$, and your rate is <<rate>>."


def valley_by_hand(*, sharp, gentle, rate):
    curvatures = 2 * np.array([gentle, sharp])
    limit = 2 / curvatures[1]
    factor = 1 - rate * curvatures[0]
    steps = np.log(0.01) / np.log(factor)
    return limit, steps


MISTAKES = {
    Mistake("coefficient-for-curvature", curvatures=lambda right: right / 2):
        "You take the coefficients for the curvatures. This cost has no ½, so differentiate it "
        "twice.",
    Mistake("limit-from-gentle", limit=lambda curvatures: 2 / curvatures[0]):
        "Your limit comes from the gently curved direction. The other one diverges long before.",
    Mistake("overshoot-for-divergence", limit=lambda right: right / 2):
        "Your limit is where steps begin to overshoot. A zigzag can still converge (section 3.2).",
    Mistake("steps-from-sharp", factor=lambda rate, curvatures: 1 - rate * curvatures[1]):
        "You count the steps of the weight that arrives first. The other is still on its way.",
    Mistake("constant-steps", steps=lambda factor: 0.99 / (1 - factor)):
        "You let every step be as long as the first. The steps shrink with the distance.",
}  # fmt: skip

HINTS = (
    "Each weight is on a parabola of its own. By what factor does one step multiply it?",
    "After k steps that factor has been applied k times. Take logarithms to solve for k.",
)
PROBLEM = ByHand(valley_by_hand, __doc__, draw, STATEMENT, MISTAKES, HINTS, points=2)
