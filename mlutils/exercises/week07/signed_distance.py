"""The signed distance"""

import numpy as np

from ...checking import Exercise, Mistake
from ...formulas.arrays import add_ones, linear_scores
from ...formulas.discriminants import signed_distance
from ...formulas.logistic import sigmoid
from ..shared.draws import Cases, Rng, weights_and_rows
from ..shared.messages import common


def cases(rng: Rng) -> Cases:
    yield np.array([-5.0, 3.0, 4.0]), add_ones(np.array([[3.0, 4.0], [-3.0, 1.0]]))
    yield from weights_and_rows(rng)


def steps(w, X):
    z = linear_scores(w, X)  #: the scores
    normal = w[1:]  #: the normal
    length = np.linalg.norm(normal, axis=-1)  #: the length of the normal
    return z / length


MISTAKES = {
    Mistake("bias-in-length", normal=lambda w: w):
        "Your length includes the bias, which is no part of the boundary's normal (section 7.2).",
    Mistake("score-only", length=lambda: 1):
        "These are scores, not distances: they double with the weights, yet the boundary stays.",
    Mistake("bias-left-out"): "The bias stays out of the length, but it belongs in the score.",
    Mistake("weights-left-out", normal=(lambda w: w[:-1], lambda w: w[[1, 2]], lambda w: w[[1]])):
        "Your length leaves out some feature's weight. The normal has every weight but `w[0]`.",
    Mistake("absolute-values-for-length", length=lambda normal: abs(normal).sum()):
        "You add up absolute values. A length is the square root of a sum of squares.",
    Mistake("probability-for-score", z=lambda right: sigmoid(right)):
        "You use the probability. It is the score that grows in step with the distance.",
    Mistake("bias-not-divided", result=lambda w, z, length: w[0] + (z - w[0]) / length):
        "The bias is added after the division. The whole score is divided.",
    Mistake("bias-subtracted", z=lambda w, right: right - 2 * w[0]): "The bias has the wrong sign.",
    Mistake("normal-times-ones", z=lambda w, X: X @ w[1:]):
        "`X` has its ones, so it goes with all of `w`. Only the length leaves out the bias.",
    Mistake(
        "length-of-data", normal=(lambda X: X, lambda X: X[:, 1:], lambda X: X.ravel(), lambda z: z)
    ): "Your length is that of the examples or their scores. It should be that of the normal.",
    Mistake("side-only", result=lambda z: np.sign(z)): "This is the side, without the distance.",
    Mistake("origin-only", z=lambda w: w[0]): "Your score is the bias alone, as at the origin.",
    **common("ones-added-again", z=lambda w, X: add_ones(X) @ w),
    Mistake("squared-length", length=lambda right: right**2):
        "You divide by the squared length of the normal. A distance needs the length itself.",
}  # fmt: skip

HINTS = (
    "The distance is the score, divided by the length of the normal.",
    "The score uses every weight. The normal leaves one of them out.",
    "The normal is `w[1:]`, and `np.linalg.norm` gives its length.",
)
EXERCISE = Exercise(signed_distance, __doc__, cases, steps, MISTAKES, HINTS, points=2)
