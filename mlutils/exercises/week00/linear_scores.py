"""One score for each example"""

from ...checking import Exercise, Mistake
from ...formulas.arrays import add_ones, linear_scores
from ..shared.draws import weights_and_rows
from ..shared.messages import common


def steps(w, X):
    z = X @ w  #: the scores
    return z


MISTAKES = {
    Mistake("elementwise-product", z=lambda w, X: X * w):
        "`*` multiplies entry by entry and adds nothing up, so each example has D + 1 numbers, not "
        "one score. A matrix product multiplies and adds (section 0.4).",
    Mistake("bias-twice", z=lambda w, right: right + w[0]):
        "You add `w[0]` to the scores. The column of ones in `X` has already brought it in.",
    Mistake("bias-left-out", z=lambda w, right: right - w[0]):
        "The bias `w[0]` is missing from every score. Use all the weights and all the columns.",
    Mistake("wrong-axis", z=lambda w, X: (X * w).sum(axis=0)):
        "You add down the columns, one number for each feature. A score adds along a row.",
    Mistake(
        "first-features-only", z=(lambda w, X: X[:, :2] @ w[:2], lambda w, X: X[:, :3] @ w[:3])
    ): "Your score is written out for a fixed number of features. `X` may have any number.",
    Mistake("scores-summed", z=lambda right: 0 * right + right.sum()):
        "All the examples' scores are added into one number. Each example has its own.",
    **common("ones-added-again", result=lambda w, X: add_ones(X) @ w),
}  # fmt: skip

HINTS = (
    "Each score is one row of `X` times `w`, entry by entry, added up.",
    "That is a matrix product. In `A @ b`, the last axis of `A` must be as long as `b`.",
)
EXERCISE = Exercise(linear_scores, __doc__, weights_and_rows, steps, MISTAKES, HINTS, points=1)
