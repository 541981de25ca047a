"""A descent that never ends"""

import numpy as np

from ....checking.problems import Counterexample, Flaw
from ....formulas.logistic import sigmoid


def draw(rng):
    return {"x": int(rng.integers(11, 60)) / 10}


STATEMENT = "Both examples have $x = <<x>>$."


def _bounce(score, x):
    return np.array([score / x, 2 * score / (x**2 * (sigmoid(score) - 0.5))])


def endless_bounce(*, x):
    return _bounce(2, x)


def measure(answer, x):
    start, rate = answer
    moved = start - rate * x * (sigmoid(start * x) - 0.5)
    return {"start": start, "score": start * x, "moved": moved}


FLAWS = {
    Flaw("starts-at-the-minimum", lambda score: abs(score) < 1 - 1e-09, lambda: (0, 1)):
        "Your first score is <<score:.2f>>, too near the minimum. Its size must be at least 1.",
    Flaw(
        "same-side", lambda start, moved: moved / start > -0.01, lambda x: _bounce(2, x) * [1, 0.2]
    ): "One step goes from <<start:.3f>> to <<moved:.3f>>, and so does not get past the minimum.",
    Flaw(
        "falls-short",
        lambda start, moved: moved / start > -0.99,
        lambda x: _bounce(2, x) * [1, 0.8],
    ):
        "One step goes from <<start:.3f>> to <<moved:.3f>>, lower on the far wall. This cost is no "
        "parabola, so use its true slope at your start.",
    Flaw(
        "flies-past", lambda start, moved: moved / start < -1.01, lambda x: _bounce(2, x) * [1, 2]
    ):
        "One step goes from <<start:.3f>> to <<moved:.3f>>, higher on the far wall. Is your slope "
        "the mean of error times feature over both examples?",
}  # fmt: skip

HINTS = (
    "Choose the start first, and work out the slope there.",
    "How long is a step from w to -w? The rate is what makes the slope into that step.",
)
PROBLEM = Counterexample(
    endless_bounce, __doc__, draw, STATEMENT, FLAWS, HINTS, points=2, measure=measure
)
