"""Break least squares with one example"""

import numpy as np

from ....checking.problems import Counterexample, Flaw

LABELS = np.array([0, 0, 0, 0, 1, 1, 1])
#: The line must be wrong by more than rounding.
MARGIN = 1e-6


def draw(rng):
    """Data that the line gets right, and from which one more example can take one or two."""
    while True:
        steps = np.cumsum(rng.integers(1, 4, len(LABELS)))
        x = int(rng.integers(-200, 200)) + int(rng.choice([-1, 1])) * steps
        if _errors(x, x[-1]) == 0 and all(len(_places(x, count)) > 2 for count in (1, 2)):
            return {"x": x, "y": LABELS}


STATEMENT = "`x = <<x>>` and `y = <<y>>`"


def _errors(x, new):
    """For each new example, how many of the old ones the least-squares line then gets wrong."""
    every, y = np.column_stack([np.tile(x, (np.size(new), 1)), new]), np.r_[LABELS, 1]
    centered = every - every.mean(axis=1, keepdims=True)
    heights = y.mean() + centered * (centered @ y / (centered**2).sum(axis=1))[:, None]
    return ((heights - 0.5) * (2 * y - 1) < -MARGIN)[:, :-1].sum(axis=1)


def _places(x, count):
    beyond = x[-1] + np.sign(x[-1] - x[0]) * np.arange(1, 100)
    return beyond[_errors(x, beyond) == count]


def dragging_point(*, x):
    return _places(x, 1)[1]


def measure(answer, x):
    return {"errors": int(_errors(x, answer)[0]), "beyond": (answer - x[-1]) * (x[-1] - x[0]) > 0}


FLAWS = {
    Flaw("not-beyond", lambda beyond: not beyond, lambda x: x[0]):
        "Your example must lie beyond all the others of class 1, where the old line is right about "
        "it.",
    Flaw(
        "too-near", lambda errors: errors == 0, lambda x: _places(x, 1)[0] * 0.01 + x[-1] * 0.99
    ): "The new line still gets all seven right. Your example's error is too small to turn it far.",
    Flaw("too-far", lambda errors: errors > 1, lambda x: _places(x, 2)[0]):
        "The new line gets <<errors>> of the seven wrong. Pull less hard, so that it loses just "
        "one.",
}  # fmt: skip

HINTS = (
    "The further out the example, the higher the old line there, and the larger its error.",
    "Fit the line for a range of places, and count each time where `(heights >= 0.5) != y`.",
)
PROBLEM = Counterexample(
    dragging_point,
    __doc__,
    draw,
    STATEMENT,
    FLAWS,
    HINTS,
    points=2,
    measure=measure,
    hands_out=("x", "y"),
)
