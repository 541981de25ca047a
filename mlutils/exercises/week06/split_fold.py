"""Holding out one fold"""

import numpy as np

from ...checking import Exercise, Mistake
from ...checking.steps import Alternative
from ...formulas.arrays import add_ones
from ...formulas.scaling import standardize
from ...formulas.validation import assign_folds, split_fold
from ..shared.draws import Cases, Rng, labels


def folded_data(rng: Rng) -> Cases:
    """`X, y, folds`, with unequal folds and no repeats in a column, so that every part varies."""
    for n, d, n_folds in ((5, 1, 2), (7, 2, 3), (11, 3, 4), (8, 2, 3)):
        X = np.column_stack([rng.choice(np.arange(2.0, 30), n, replace=False) for _ in range(d)])
        yield X, labels(rng, n), assign_folds(n, n_folds, rng)


def cases(rng: Rng) -> Cases:
    for X, y, folds in folded_data(rng):
        yield X, y, folds, int(folds.max()) - len(y) % 2


def reordered(*orders: tuple[int, ...]) -> tuple[Alternative, ...]:
    return tuple(lambda right, order=order: tuple(right[i] for i in order) for order in orders)


def steps(X, y, folds, fold):
    held = folds == fold
    kept = folds != fold
    source = X[kept]
    scaled = standardize(X, source)
    train = scaled[kept]  #: the scaled training rows
    val = scaled[held]  #: the scaled validation rows
    X_train = add_ones(train)
    X_val = add_ones(val)
    return X_train, X_val, y[kept], y[held]


MISTAKES = {
    Mistake("scaled-before-splitting", source=lambda X: X):
        "Your means and standard deviations come from all the rows, so the validation rows leak "
        "into the training. Take them from the training rows only (section 6.5).",
    Mistake("training-scaled-by-all", train=lambda X, kept: standardize(X[kept], X)):
        "The training rows are scaled by all the rows, so the validation rows leak into them.",
    Mistake("scaled-by-validation", source=lambda X, held: X[held]):
        "You scale by the validation rows' means and deviations. Use the training rows'.",
    Mistake("validation-scaled-by-itself", val=lambda X, held: standardize(X[held], X[held])):
        "The validation rows are scaled by their own means and standard deviations. The weights "
        "expect the training rows' scaling, so use that for both.",
    Mistake("not-scaled", scaled=lambda X: X): "Neither matrix is standardized.",
    Mistake("training-not-scaled", train=lambda X, kept: X[kept]):
        "The training rows are not standardized. Both matrices need the same scaling.",
    Mistake("validation-not-scaled", val=lambda X, held: X[held]):
        "The validation rows are not scaled. If you do call `standardize` on them, its second "
        "argument has been standardized already, and so changes nothing.",
    Mistake(
        "scaling-arguments-swapped", val=lambda X, held, source: standardize(source, X[held])
    ): "Your `X_val` holds training rows. The first argument of `standardize` is what gets scaled.",
    Mistake(
        "ones-missing", X_train=(lambda train: train, lambda right: right), X_val=lambda val: val
    ): "A column of ones is missing. Add it to both matrices, after standardizing.",
    Mistake("zeros-for-ones"):
        "Your first column is zeros, as when the ones are standardized too. Add them afterward.",
    Mistake("trained-on-the-fold", held=lambda right: ~right, kept=lambda right: ~right):
        "You train on the one fold and validate on the others. It is the other way around.",
    Mistake("fold-left-in-training", kept=lambda right: np.ones_like(right)):
        "Your training rows are all the rows, the held-out fold included. Leave it out.",
    Mistake("row-numbers-inverted", kept=lambda held: ~np.flatnonzero(held)):
        "`~` turns a row number n into -n - 1. It means 'the others' only on True and False.",
    Mistake("mask-of-integers", held=lambda right: 1 * right, kept=lambda right: 1 * right):
        "NumPy reads your mask of 0s and 1s as row numbers. Keep it True and False.",
    Mistake("results-out-of-order", result=reordered((0, 2, 1, 3), (1, 0, 3, 2), (0, 1, 3, 2))):
        "Your results are out of order. Return both matrices, then both labels, training first.",
    Mistake("labels-not-returned", result=lambda right: right[:2]): "Return the labels too.",
}  # fmt: skip

HINTS = (
    "`folds == fold` is true for the validation rows, and `~` turns such a mask around.",
    "Call `standardize` twice. Its second argument is the same both times: the raw training rows.",
    "Call `add_ones` last, on each of the two scaled matrices.",
)
EXERCISE = Exercise(split_fold, __doc__, cases, steps, MISTAKES, HINTS, points=2)
