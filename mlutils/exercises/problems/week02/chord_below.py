"""Break convexity"""

import numpy as np

from ....checking.problems import Counterexample, Flaw
from ....formulas.logistic import sigmoid
from ...shared.draws import numbers

MARGIN, WIDEST = 0.05, 6


def draw(rng):
    x, bias = numbers(rng, 1, low=1.5, high=4)[0], numbers(rng, 1, low=2, high=9)[0]
    return {"x": x, "bias": bias, "y": int(rng.integers(2))}


STATEMENT = "The example has $x = <<x>>$ and $y = <<y>>$, and the bias is held at $w_0 = <<bias>>$."


def _weights_for(wrongness, x, bias, y):
    """The weights at which the score is this far on the wrong side."""
    return (np.array(wrongness) * (1 - 2 * y) - bias) / x


def chord_below(*, x, bias, y):
    return _weights_for([0, 5], x, bias, y)


def measure(answer, x, bias, y):
    first, middle, last = (sigmoid(bias + x * np.linspace(*answer, 3)) - y) ** 2
    return {"curve": middle, "chord": (first + last) / 2, "width": abs(x * np.ptp(answer))}


FLAWS = {
    Flaw(
        "too-wide",
        lambda width: width > WIDEST + 1e-09,
        lambda x, bias, y: _weights_for([0, 20], x, bias, y),
    ): "The scores at your two weights are <<width:.1f>> apart, and may be 6 at most.",
    Flaw(
        "convex-side",
        lambda curve, chord: curve < chord - 0.001,
        lambda x, bias, y: _weights_for([-4, 0], x, bias, y),
    ):
        "Halfway, the chord is at <<chord:.3f>> and the loss at <<curve:.3f>>, so the loss bends "
        "upward here. On which side does it level off at a ceiling?",
    Flaw(
        "too-flat",
        lambda curve, chord: curve < chord + MARGIN,
        lambda x, bias, y: _weights_for([8, 12], x, bias, y),
    ):
        "Halfway, the chord is at <<chord:.3f>> and the loss at <<curve:.3f>>. The loss is almost "
        "straight between your weights. Put the bend between them.",
}  # fmt: skip

HINTS = (
    "Sketch the squared error against the score. It is an S, with one bend of each kind.",
    "Choose two scores around the bend that turns downward, then solve for the weights.",
)
PROBLEM = Counterexample(
    chord_below, __doc__, draw, STATEMENT, FLAWS, HINTS, points=2, measure=measure
)
