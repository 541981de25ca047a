"""Give a class a band of its own"""

import numpy as np

from ....checking.problems import Counterexample, Flaw
from ....formulas.softmax import softmax


def draw(rng):
    left = int(rng.integers(-6, 6))
    return {
        "left": left,
        "right": left + int(rng.integers(3, 8)),
        "peak": int(rng.integers(55, 96)) / 100,
    }


STATEMENT = """
Class 1 must win from $x = <<left>>$ to $x = <<right>>$. Halfway, its probability must be
<<peak>>. You may miss the ends by 0.05, and the probability by 0.01.
"""


def _weights(left, right, peak):
    slope = 2 * np.log(2 * peak / (1 - peak)) / (right - left)
    return slope * np.array([[left, 0, -right], [-1, 0, 1]])


def middle_band(*, left, right, peak):
    return _weights(left, right, peak)


def measure(answer, left, right):
    gains, rises = np.diff(answer)
    start, end = -gains / np.where(rises == 0, np.nan, rises)
    p = softmax(np.array([[1, (left + right) / 2]]) @ answer)[0, 1]
    return {"rises": rises, "start": start, "end": end, "p": p}


FLAWS = {
    Flaw("slopes-out-of-order", lambda rises: (rises <= 0).any(), lambda: [[0, 1, 0], [0, 1, 0]]):
        "The classes cannot win in this order. Far to the right the largest slope wins, and far to "
        "the left the smallest.",
    Flaw(
        "ends-missed",
        lambda start, end, left, right: max(abs(start - left), abs(end - right)) > 0.05,
        lambda left, right, peak: _weights(left + 1, right + 1, peak),
    ):
        "Your class 1 overtakes class 0 at <<start:.2f>>, and is overtaken by class 2 at "
        "<<end:.2f>>. A boundary lies where two scores are equal.",
    Flaw(
        "peak-missed",
        lambda p, peak: abs(p - peak) > 0.01 + 1e-09,
        lambda left, right, peak: _weights(left, right, peak / (2 - peak) + 0.01),
    ):
        "The band is right, but halfway the probability is <<p:.3f>>. Class 1 has two rivals "
        "there. Which change of the weights keeps every boundary?",
}  # fmt: skip
HINTS = (
    "Only differences matter, so class 1 may have the score 0. Where must the others cross 0?",
    "Multiplying all the weights by one number keeps the boundaries. Solve for that number.",
)
PROBLEM = Counterexample(
    middle_band, __doc__, draw, STATEMENT, FLAWS, HINTS, points=2, measure=measure
)
