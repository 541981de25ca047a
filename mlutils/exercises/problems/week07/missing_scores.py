"""Several constraints at once"""

import numpy as np

from ....checking import Mistake
from ....checking.problems import ByHand


def draw(rng):
    a, b = rng.choice(np.arange(1, 10), (2, 3), replace=False)
    codes = np.column_stack([np.eye(3, 2, dtype=int), a, -b])
    z = np.array([rng.integers(7, 10), -rng.integers(1, 5)]) / 10
    return {"codes": codes, "z": z, "listed": ", ".join(f"`{row}`" for row in codes.tolist())}


STATEMENT = """
The three rows of targets are <<listed>>. The new example's first two scores are `<<z>>`.
"""


def missing_scores(*, codes, z):
    shares = np.append(z, 1 - z.sum())
    return tuple(shares @ codes[:, 2:])


MISTAKES = {
    Mistake("winners-targets", shares=lambda: np.array([1, 0, 0])):
        "These are the targets of the likeliest class. Scores need not equal any class's targets.",
    Mistake("constant-left-out", shares=lambda z: np.append(z, 0)):
        "Your rule fails for the third class, whose first two targets are 0. It needs a constant.",
    Mistake("constant-added", shares=lambda z: np.append(z, 1)):
        "Your rule fits the third class, but not the other two. The constant is added for them as "
        "well.",
    Mistake("scores-clipped", shares=lambda z: np.array([z[0], 0, 1 - z[0]])):
        "You treat the negative score as 0. Scores are not probabilities, and the rules hold as "
        "they are.",
}  # fmt: skip

HINTS = (
    "Find numbers with y₃ = α + β y₁ + γ y₂ for all three classes. Begin with the third class.",
    "Do the same for y₄. Whatever linear rule all the targets obey, the scores obey too.",
)
PROBLEM = ByHand(missing_scores, __doc__, draw, STATEMENT, MISTAKES, HINTS, points=2)
