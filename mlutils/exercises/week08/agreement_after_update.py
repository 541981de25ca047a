"""Derive: what one update does"""

from ...checking import Derivation, Mistake
from ...formulas.discriminant_steps import agreement_after_update
from ..shared.draws import Cases, Rng, between, scalars


def cases(rng: Rng) -> Cases:
    for t, (z,) in zip((1, -1) * 3, scalars(rng, 1), strict=True):
        yield -t * abs(z), t, between(rng, 1.3, 3)


def steps(z, t, length):
    before = t * z  #: the agreement before the update
    rise = length**2  #: the rise that the update brings
    return before + rise


MISTAKES = {
    Mistake("score-only", result=lambda t, right: t * right):
        "You have the new score. The agreement is the label times that.",
    Mistake("label-once", rise=lambda t, right: t * right):
        "The added term needs two factors t: one from the update, and one from the agreement.",
    Mistake("length-not-squared", rise=lambda length: length): "xᵀx is the square of the length.",
    Mistake("old-score-without-label", before=lambda z: z):
        "The old score has lost its factor t. It is `z` that is given, not the old agreement.",
}  # fmt: skip

HINTS = (
    "The new weights are w + t·x. Find the score they give to x, then multiply it by t.",
    "The new score is wᵀx + t·xᵀx. Write both products with `z` and `length`.",
    "xᵀx is the squared length, and t² is 1 for either label.",
)
SYMBOLS = {"length": r"\lVert \mathbf{x} \rVert"}
EXERCISE = Derivation(
    agreement_after_update, __doc__, cases, steps, MISTAKES, HINTS, points=1, symbols=SYMBOLS
)
