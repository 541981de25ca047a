"""Week 0: the checker, shapes and broadcasting."""

from collections.abc import Iterator

import numpy as np
from numpy.random import Generator

from ..checking import Exercise, Mistake
from ..checking.exercise import Arguments
from ..formulas.arrays import add_ones, center, linear_scores, mean_square
from .draws import SIZES, numbers, weights_and_rows
from .week import Week


def _vectors(rng: Generator) -> Iterator[Arguments]:
    yield (np.array([1.0, -3.0]),)
    for n in (3, 4, 5, 8):
        yield (numbers(rng, n, high=4),)


def _tables(rng: Generator) -> Iterator[Arguments]:
    yield (np.array([[2.0, 10.0], [3.0, 20.0], [7.0, 60.0]]),)
    for n, d in SIZES:
        yield (numbers(rng, n, d, high=4),)


MEAN_SQUARE = Exercise(
    mean_square,
    title="The mean of the squares",
    points=1,
    cases=_vectors,
    hints=(
        "Two operations, and their order matters. Which one acts on each entry separately?",
        "`**` acts on every entry of an array, and `np.mean` turns an array into one number.",
        "The square belongs inside the parentheses of `np.mean(...)`.",
    ),
    mistakes=(
        Mistake(
            "square-of-mean",
            "You took the mean and then squared it, so positive and negative entries cancel "
            "first. Square each entry, then take the mean.",
            lambda x: np.mean(x) ** 2,
        ),
        Mistake(
            "sum-for-mean",
            "You added the squares up but did not divide by their number.",
            lambda x: mean_square(x) * len(x),
        ),
        Mistake(
            "not-squared",
            "The entries are not squared. A square is written `** 2`; `* 2` doubles.",
            np.mean,
        ),
        Mistake(
            "square-of-sum",
            "You added the entries up and squared the total. Square each entry first.",
            lambda x: np.sum(x) ** 2 / len(x),
        ),
        Mistake(
            "variance",
            "This is the variance: the mean is subtracted before squaring. Square the entries as "
            "they are.",
            np.var,
        ),
        Mistake(
            "absolute-values",
            "This is the mean of the absolute values. Square the entries instead.",
            lambda x: np.mean(abs(x)),
        ),
    ),
)

CENTER = Exercise(
    center,
    title="Centering each column",
    points=1,
    cases=_tables,
    hints=(
        "You need one mean for each column: an array of shape (D,).",
        "`axis` names the axis that disappears. Which one must go, to get from (N, D) to (D,)?",
        "Subtract `X.mean(axis=...)` from `X`. Broadcasting repeats it for every row.",
    ),
    mistakes=(
        Mistake(
            "grand-mean",
            "You subtracted one mean, that of the whole table. Each column has its own: "
            "give `mean` an `axis` (section 0.3).",
            lambda X: X - X.mean(),
        ),
        Mistake(
            "row-means",
            "You took the mean of each row, which mixes different features. `axis` names the axis "
            "that disappears, and here that should be the examples (section 0.3).",
            lambda X: X - X.mean(axis=1, keepdims=True),
        ),
        Mistake(
            "means-only",
            "These are the column means. Now subtract them from `X`.",
            lambda X: X.mean(axis=0),
        ),
        Mistake(
            "sum-for-mean",
            "You subtracted each column's sum, not its mean.",
            lambda X: X - X.sum(axis=0),
        ),
        Mistake(
            "standardized",
            "You also divided by the standard deviation. Only subtract the mean.",
            lambda X: center(X) / X.std(axis=0),
        ),
        Mistake(
            "divided-by-mean",
            "You divided by the column means. Centering subtracts them.",
            lambda X: X / X.mean(axis=0),
        ),
        Mistake(
            "first-column-mean",
            "Every column has had the first column's mean subtracted. Each needs its own.",
            lambda X: X - X[:, 0].mean(),
        ),
    ),
)

ADD_ONES = Exercise(
    add_ones,
    title="A column of ones",
    points=1,
    cases=_tables,
    hints=(
        "Make the new column first. It needs one entry for each row of `X`.",
        "`np.ones(n)` makes n ones, and `len(X)` is the number of rows.",
        "Give `np.column_stack` a list of two things, in the order they should stand.",
    ),
    mistakes=(
        Mistake(
            "ones-last",
            "Your ones are the last column. They go first, where they meet the bias `w[0]`.",
            lambda X: np.roll(add_ones(X), -1, axis=1),
        ),
        Mistake(
            "row-of-ones",
            "You added a row, which is one more example. Each example needs one more entry.",
            lambda X: add_ones(X.T).T,
        ),
        Mistake(
            "zeros-for-ones",
            "Your new column holds zeros, which would cancel the bias they multiply.",
            lambda X: np.insert(X, 0, 0, axis=1),
        ),
        Mistake(
            "column-overwritten",
            "Your ones have replaced the first feature. The result should be one column wider.",
            lambda X: add_ones(X[:, 1:]),
        ),
        Mistake(
            "one-added",
            "You added 1 to every entry. The ones go into a new column.",
            lambda X: X + 1,
        ),
        Mistake(
            "block-of-ones",
            "You added as many columns of ones as `X` has columns. One is enough.",
            lambda X: np.hstack([np.ones_like(X), X]),
        ),
    ),
)

LINEAR_SCORES = Exercise(
    linear_scores,
    title="One score for each example",
    points=1,
    cases=weights_and_rows,
    hints=(
        "Each score is one row of `X` times `w`, entry by entry, added up.",
        "That is a matrix product. In `A @ b`, the last axis of `A` must be as long as `b`.",
    ),
    mistakes=(
        Mistake(
            "elementwise-product",
            "`*` multiplies entry by entry and adds nothing up, so each example still has D + 1 "
            "numbers. A matrix product does both (section 0.4).",
            lambda w, X: X * w,
        ),
        Mistake(
            "bias-twice",
            "You added `w[0]` on top. The column of ones in `X` has already brought it in.",
            lambda w, X: linear_scores(w, X) + w[0],
        ),
        Mistake(
            "bias-left-out",
            "The bias `w[0]` is missing from every score. Use all the weights and all the columns.",
            lambda w, X: linear_scores(w, X) - w[0],
        ),
        Mistake(
            "wrong-axis",
            "You added down the columns, which gives a number for each feature. "
            "A score adds along a row.",
            lambda w, X: (X * w).sum(axis=0),
        ),
    ),
)

WEEK = Week("00_start", "Getting started", (MEAN_SQUARE, CENTER, ADD_ONES, LINEAR_SCORES))
