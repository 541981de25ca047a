"""A checkerboard, away from the origin"""

import numpy as np

from ....checking.problems import Counterexample, Flaw


def draw(rng):
    corner = rng.integers(2, 9, 2) * rng.choice([-1, 1], 2)
    points = corner + np.array([[0, 0], [0, 1], [1, 0], [1, 1]])
    return {"points": points, "y": (np.array([0, 1, 1, 0]) + rng.integers(2)) % 2}


STATEMENT = "The points are `<<points>>`, and their labels are `<<y>>`."


def checkerboard_weights(*, points, y):
    a, b = points.mean(axis=0)
    return (2 * y[0] - 1) * np.array([a * b, -b, -a, 1])


def measure(answer, points, y):
    scores = np.column_stack([np.ones(4), points, points.prod(axis=1)]) @ answer
    return {"scores": scores, "wrong": int(((scores >= 0) != y).sum())}


def _right(points, y):
    return checkerboard_weights(points=points, y=y)


FLAWS = {
    Flaw("straight-boundary", lambda answer: answer[3] == 0, lambda: [1, 1, 1, 0]):
        "With no weight on the product the boundary is a line, and no line parts these points.",
    Flaw("classes-swapped", lambda wrong: wrong == 4, lambda points, y: -_right(points, y)):
        "Your boundary is right, but all four labels are the opposite of the true ones.",
    Flaw(
        "product-alone",
        lambda answer, wrong: wrong and (not answer[1:3].any()),
        lambda: [0, 0, 0, 1],
    ):
        "The product alone changes sign at the axes, and all four points lie in one quadrant. Move "
        "that cross to the middle of them.",
    Flaw("corners-wrong", lambda wrong: wrong > 0, lambda points, y: _right(points + 1, y)):
        "Your scores are <<scores>>, which gets <<wrong>> of the four wrong.",
}  # fmt: skip

HINTS = (
    "For four points around the origin, which single feature has the right sign on all of them?",
    "Measure both features from the middle of the square, then multiply out (as in exercise 8).",
)
PROBLEM = Counterexample(
    checkerboard_weights, __doc__, draw, STATEMENT, FLAWS, HINTS, points=2, measure=measure
)
