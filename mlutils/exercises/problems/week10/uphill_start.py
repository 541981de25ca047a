"""Make Newton's method climb"""

import numpy as np

from ....checking.problems import Counterexample, Flaw
from ....formulas.logistic import sigmoid

LEAST, MOST = 1.1, 1.3


def draw(rng):
    return {"ones": int(rng.choice(np.r_[4:46, 55:97]))}


STATEMENT = "Of 100 examples, <<ones>> are in class 1."


def measure(answer, ones):
    share, p = ones / 100, sigmoid(answer)
    with np.errstate(all="ignore"):
        landing = answer - (p - share) / (p * sigmoid(-answer))
        before, after = (
            share * np.logaddexp(0, -w) + (1 - share) * np.logaddexp(0, w)
            for w in (answer, landing)
        )
    return {"landing": landing, "before": before, "after": after, "ratio": after / before}


def _start_for(ratio, ones):
    starts = np.linspace(0, 8, 801) * np.sign(ones - 50)
    return starts[abs(measure(starts, ones)["ratio"] - ratio).argmin()]


def uphill_start(*, ones):
    return _start_for((LEAST + MOST) / 2, ones)


FLAWS = {
    Flaw("downhill", lambda ratio: ratio <= 1, lambda: 0):
        "The step lands on <<landing:.3g>>, and takes the cost from <<before:.3g>> to "
        "<<after:.3g>>. Start where the cost is still steep, but hardly curved.",
    Flaw("barely-uphill", lambda ratio: ratio < LEAST, lambda ones: _start_for(1.05, ones)):
        "The step lands on <<landing:.3g>>, and takes the cost from <<before:.3g>> to "
        "<<after:.3g>>. That is uphill, but by less than 10%.",
    Flaw("far-uphill", lambda ratio: not ratio <= MOST, lambda: 9):
        "The step lands on <<landing:.3g>>, and takes the cost from <<before:.3g>> to "
        "<<after:.3g>>. That is more than 30%. The trouble begins closer to the minimum.",
}  # fmt: skip
HINTS = (
    "With only a bias, the slope is p minus the share of class 1, and the curvature is p(1 - p).",
    "Write the step and the cost in a cell of your own, and try starts away from the minimum.",
)
PROBLEM = Counterexample(
    uphill_start, __doc__, draw, STATEMENT, FLAWS, HINTS, points=2, measure=measure
)
