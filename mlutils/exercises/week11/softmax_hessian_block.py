"""One block of the Hessian"""

from ...checking import Exercise, Mistake
from ...formulas.link_steps import softmax_slope
from ...formulas.softmax import softmax, softmax_hessian_block
from ..shared.curvature import ALONG_COLUMNS, mean_outer_product
from ..shared.draws import Cases, Rng
from . import softmax_cost


def cases(rng: Rng) -> Cases:
    pairs = ((0, 0), (0, 1), (3, 1), (2, 2), (1, 4))
    for (W, X, _), (k, j) in zip(softmax_cost.cases(rng), pairs, strict=True):
        yield W, X, k, j


def steps(W, X, k, j):
    P = softmax(X @ W)  #: the probabilities
    pair = P[:, [k, j]]
    r = softmax_slope(*pair.T, int(k == j))  #: the factors r
    block = mean_outer_product(X, r)  #: the block
    return block


MISTAKES = {
    Mistake("minus-in-front", block=lambda right: -right):
        "Every sign is reversed. If your PRML has a minus in front of 4.110, that is a misprint.",
    Mistake("two-classes-only", pair=lambda W, X, k, j: softmax(X @ W[:, [k, j]])):
        "Your softmax sees only the scores of classes k and j. Its denominator needs all K.",
    Mistake("wrong-count", block=lambda W, X, right: right * len(X) / W.shape[1]):
        "You divide by the number of classes. The mean is over the N examples.",
    **ALONG_COLUMNS,
}  # fmt: skip

HINTS = (
    "It is week 10's Hessian, with another factor in place of p(1 - p).",
    "Example n's factor is the softmax's slope, made from columns k and j of the "
    "probabilities. In Python, `k == j` counts as 1 or 0.",
    "With the factors in an array `r` of shape (N,), `X.T * r` scales each example. "
    "Multiply that by `X`, and divide by N.",
)
EXERCISE = Exercise(softmax_hessian_block, __doc__, cases, steps, MISTAKES, HINTS, points=2)
