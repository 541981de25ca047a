"""What the softmax's and the probit's cost have in common with week 2's, and with each other."""

from ...checking import Mistake
from ..week02 import cost

LOSS_MISTAKES = {
    **{one: text for one, text in cost.MISTAKES.items() if one.id in ("minus-lost", "log-of-mean")},
    Mistake(
        "wrong-for-large-scores",
        lambda result, w, X, y: abs(X @ w).max() > 15,
        result=lambda right: right if right < 15 else 2 * right,
    ):
        "It is right for moderate scores, but not for large ones. Compute the logarithm straight "
        "from the scores, with no probability and no patch in between.",
}  # fmt: skip
