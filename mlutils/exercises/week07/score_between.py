"""Derive: the score between two points"""

from ...checking import Derivation, Mistake
from ...formulas.discriminant_steps import score_between
from ..shared.draws import Cases, Rng, probabilities, scalars


def cases(rng: Rng) -> Cases:
    return [(*ends, s) for ends, s in zip(scalars(rng, 2), probabilities(rng), strict=True)]


def steps(z_a, z_b, s):
    start = z_a  #: the score at the start of the path
    change = z_b - z_a  #: the change in the score from a to b
    return start + s * change


MISTAKES = {
    Mistake("direction-is-b", change=(lambda z_b: z_b, lambda z_a, z_b: z_a + z_b)):
        "Your path heads along b, or a + b. The way from a to b is their difference.",
    Mistake("start-cancels", result=lambda z_b, s: s * z_b):
        "`z_a` has dropped out, as when the parentheses in s·(b - a) are lost.",
    Mistake("midpoint-only", result=lambda z_a, z_b: (z_a + z_b) / 2):
        "This is the score halfway along. The fraction of the way is s.",
    Mistake("starts-at-b", start=lambda z_b: z_b): "You start from b. At s = 0 the point is a.",
    Mistake("same-share-for-both", result=lambda z_a, z_b, s: s * (z_a + z_b)):
        "Both ends have the factor s. As the share of b grows, that of a must shrink.",
    Mistake("ends-swapped", result=lambda z_b, s, change: z_b - s * change):
        "Your path runs from b to a. At s = 0 the point is a, so the score should be `z_a`.",
}  # fmt: skip

HINTS = (
    "The score of any point is wᵀ times that point. Put in a + s (b - a).",
    "Multiply out. The number s can be moved in front of a product.",
    "wᵀa is z_a and wᵀb is z_b. Test your result at s = 0 and at s = 1.",
)
EXERCISE = Derivation(score_between, __doc__, cases, steps, MISTAKES, HINTS, points=1)
