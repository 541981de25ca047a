"""The mistake bound"""

import numpy as np
from numpy.linalg import norm

from ...checking import Exercise, Mistake
from ...formulas.arrays import add_ones
from ...formulas.perceptron import mistake_bound
from ..shared.draws import Cases, Rng, problem


def cases(rng: Rng) -> Cases:
    X = add_ones(np.array([[2.0, 2.0], [-1.0, 0.0], [0.0, 3.0], [1.0, -1.0]]))
    yield np.array([-2.0, 2.0, 3.0]), X, np.array([1, -1, 1, -1])
    yield np.array([2.0, -2.0, -3.0]), X, np.array([-1, 1, -1, 1])
    for n, d in ((3, 1), (5, 2), (6, 3), (8, 4)):
        w, X, _ = problem(rng, n, d)
        yield w, X, np.where(X @ w > 0, 1, -1)


def steps(w, X, t):
    lengths = norm(X, axis=1)  #: the lengths of the rows
    radius = lengths.max()  #: R
    length = norm(w)  #: the length of `w`
    agreements = t * (X @ w)  #: the agreements
    least = agreements.min()  #: the smallest agreement
    margin = least / length  #: the margin
    return (radius / margin) ** 2


MISTAKES = {
    Mistake("weights-not-scaled", length=lambda: 1):
        "Your bound shrinks when `w` is scaled up, yet the boundary stays. Scale `w` to length 1.",
    Mistake("bias-left-out-of-length", length=lambda w: norm(w[1:])):
        "Your length of `w` omits the bias. The proof treats it like any weight (section 8.7).",
    Mistake("ones-left-out-of-radius", lengths=lambda X: norm(X[:, 1:], axis=1)):
        "Your R leaves out the column of ones. An update adds the whole row, 1 included.",
    Mistake("labels-left-out", agreements=lambda w, X: X @ w):
        "Your margin comes from the lowest score. Multiply each score by its label first.",
    Mistake(
        "not-the-closest",
        least=(lambda agreements: agreements.max(), lambda agreements: agreements.mean()),
    ): "Your margin is the largest or the mean. The proof needs what every example has at least.",
    Mistake(
        "not-row-lengths",
        lengths=(lambda X: norm(X), lambda X: norm(X, axis=0), lambda X: abs(X), lambda X: X),
    ): "Your R measures the whole matrix, a column or one entry. Take the length of each row.",
    Mistake(
        "not-the-longest", radius=(lambda lengths: min(lengths), lambda lengths: lengths.mean())
    ): "Your R is the shortest or mean length. It must cover every update, so take the longest.",
    Mistake("one-class-only", least=lambda agreements, t: agreements[t > 0].min()):
        "Your margin comes from one class only. The closest example may be in either.",
    Mistake("absolute-values-for-length", length=lambda w: abs(w).sum()):
        "You add up absolute values. A length is the square root of a sum of squares.",
    Mistake("rounded", result=(lambda right: np.floor(right), lambda right: np.ceil(right))):
        "Your bound is rounded to a whole number. Return the ratio as it is.",
    Mistake(
        "ratio-for-each-row",
        result=lambda lengths, agreements, length: max(lengths / agreements * length) ** 2,
    ): "You pair each row's length with its own agreement. R and the margin are found separately.",
    Mistake("margin-returned", result=lambda margin: margin): "This is the margin, not the bound.",
    Mistake("not-squared", result=lambda radius, margin: radius / margin):
        "This is R over the margin, which bounds the square root of the number of updates.",
    Mistake(
        "partly-squared",
        result=(lambda radius, right: right / radius, lambda margin, right: right * margin),
    ): "Only one of R and the margin is squared. The square covers the whole ratio.",
}  # fmt: skip

HINTS = (
    "Find R and the margin separately. One is a largest value over the rows, one a smallest.",
    "R is the greatest length of a row of `X`. The margin is the least agreement, once `w` is "
    "scaled to length 1.",
    "`np.linalg.norm(X, axis=1)` gives the rows' lengths, and `t * (X @ w)` their agreements.",
)
EXERCISE = Exercise(mistake_bound, __doc__, cases, steps, MISTAKES, HINTS, points=2)
