"""The boundary between two of K classes"""

import numpy as np

from ...checking import Exercise, Mistake
from ...checking.values import unit_length
from ...formulas.discriminants import pair_weights
from ..shared.draws import Cases, Rng, numbers
from ..shared.messages import common


def cases(rng: Rng) -> Cases:
    yield np.array([[1.0, 4.0], [2.0, -3.0], [-1.0, 0.5]]), 0, 1
    for rows, n_classes, j, k in ((4, 3, 2, 0), (5, 3, 1, 2), (5, 4, 3, 1), (6, 4, 0, 2)):
        W = numbers(rng, rows, n_classes)
        W[0] = rng.choice([-2.5, -1.2, 0.4, 1.5, 2.2], n_classes, replace=False)
        yield W, j, k


def steps(W, j, k):
    own = W[:, k]  #: the weights of class k
    rival = W[:, j]  #: the weights of class j
    difference = own - rival
    bias = difference[0]  #: the bias
    return np.r_[bias, difference[1:]]


MISTAKES = {
    Mistake("rows-for-columns", difference=lambda W, j, k: W[k] - W[j]):
        "You take rows of `W`. A row belongs to a feature; a class has a column.",
    Mistake(
        "one-score-only", difference=(lambda own: own, lambda rival: rival, lambda rival: -rival)
    ): "This is where one score is 0. Two classes meet where theirs are equal (section 7.4).",
    Mistake(
        "bias-treated-apart",
        bias=(lambda own: own[0], lambda own, rival: own[0] + rival[0], lambda: 1),
    ): "Your bias is not found as the other weights are. It is one of them: that of the feature 1.",
    Mistake("classes-from-one", difference=lambda W, j, k: W[:, k - 1] - W[:, j - 1]):
        "You take the columns before j and k. Classes are numbered from 0.",
    Mistake("bias-last", result=lambda right: np.roll(right, -1)): "The bias goes first, not last.",
    Mistake(
        "columns-scaled-first", difference=lambda own, rival: unit_length(own) - unit_length(rival)
    ): "You scale each class's weights to length 1 first, which moves the boundary.",
    Mistake(
        "weights-compared",
        difference=(lambda own, rival: own / rival, lambda own, rival: own > rival),
    ): "You divide or compare weight by weight. Bring both whole scores to one side of z_k > z_j.",
    Mistake("against-all-others", rival=lambda W, k: np.delete(W, k, 1).mean(axis=1)):
        "You set class k against all the other classes. Only class j matters for this boundary.",
    **common("bias-dropped", result=lambda right: right[1:]),
    Mistake("bias-not-kept", bias=(lambda: 0, lambda right: -right)):
        "Your bias is 0 or has the wrong sign. The classes' biases combine as other weights do.",
    Mistake("classes-swapped", difference=lambda right: -right):
        "The boundary is right, but your score is positive where j beats k.",
}  # fmt: skip

HINTS = (
    "Class k beats class j where z_k > z_j. Bring both scores to one side.",
    "Both scores are weights times the same x, so x can be taken out as a common factor.",
    "The weights of class k are the column `W[:, k]`, with its bias on top.",
)
EXERCISE = Exercise(
    pair_weights, __doc__, cases, steps, MISTAKES, HINTS, points=1, canonical=unit_length
)
