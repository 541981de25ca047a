"""The nearest border"""

import numpy as np

from ....checking import Mistake
from ....checking.problems import ByHand


def draw(rng):
    """The nearest border is not the runner-up's."""
    while True:
        W, x = rng.integers(-5, 6, (3, 3)), rng.choice([-3, -2, 2, 3], 2)
        third, second, first = np.argsort(np.append(1, x) @ W)
        gaps = W[:, [first]] - W[:, [second, third]]
        leads, lengths = np.append(1, x) @ gaps, np.linalg.norm(gaps[1:], axis=0)
        if leads[0] > 0 and lengths.all() and leads[0] / lengths[0] > 1.1 * leads[1] / lengths[1]:
            rows = r" \\ ".join(" & ".join(map(str, row)) for row in W)
            return {"W": W, "x": x, "rows": rows}


STATEMENT = r"""
$$\mathbf{W} = \begin{pmatrix} <<rows>> \end{pmatrix}$$

The point is `<<x>>`.
"""


def nearest_border(*, W, x):
    z = np.append(1, x) @ W
    winner = z.argmax()
    rivals = np.delete(np.arange(3), winner)
    gaps = W[:, [winner]] - W[:, rivals]
    lengths = np.linalg.norm(gaps[1:], axis=0)
    distances = (z[winner] - z[rivals]) / lengths
    nearest = distances.argmin()
    return winner, rivals[nearest], distances[nearest]


MISTAKES = {
    Mistake("runner-up", nearest=lambda z, rivals: z[rivals].argmax()):
        "You take the class with the second highest score. Scores are not distances: a large lead "
        "can shrink quickly.",
    Mistake("bias-in-length", lengths=lambda gaps: np.linalg.norm(gaps, axis=0)):
        "The bias is in your length. It is no part of the normal (section 7.2).",
    Mistake("lead-for-distance", lengths=lambda: 1):
        "This is the winner's lead in score. Turn each lead into a distance before you compare "
        "them.",
    Mistake("length-squared", lengths=lambda right: right**2):
        "You divide by the squared length. That counts steps of the normal, not units of distance.",
}  # fmt: skip

HINTS = (
    "The border between two classes is where their scores are equal (section 7.4).",
    "The winner has two rivals. Find the distance to each of those two lines.",
)
PROBLEM = ByHand(nearest_border, __doc__, draw, STATEMENT, MISTAKES, HINTS, points=2)
