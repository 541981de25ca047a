"""Cross-validation"""

import numpy as np

from ...checking import Exercise, Mistake
from ...formulas.arrays import add_ones
from ...formulas.scaling import standardize
from ...formulas.validation import cross_validate, split_fold
from ..shared.draws import Array, Cases, Rng
from ..shared.operations import average
from ..shared.penalty import penalty
from .split_fold import folded_data, reordered


def quick_fit(X: Array, y: Array) -> Array:
    """fit(X, y) = X.T @ (y - 0.4) / len(y)"""
    return X.T @ (y - 0.4) / len(y)


def cases(rng: Rng) -> Cases:
    return [(quick_fit, *data) for data in folded_data(rng)]


def steps(fit, X, y, folds):
    held_out = np.unique(folds)
    costs = []
    for fold in held_out:
        parts = split_fold(X, y, folds, fold)
        X_train, X_val, y_train, y_val = parts
        w = fit(X_train, y_train)  #: the fitted weights
        z = X_val @ w
        losses = np.logaddexp(0, z) - y_val * z
        cost = losses.mean()  #: each fold's cost
        costs.append(cost)
    mean = average(np.array(costs))  #: the mean over the folds
    return mean


MISTAKES = {
    Mistake("measured-on-training", parts=reordered(0, 0, 2, 2)):
        "You measure each fit on the rows that it was trained on, which rewards overfitting. "
        "Measure it on the held-out fold.",
    Mistake(
        "fitted-on-the-fold",
        w=(
            lambda fit, X_val, y_val: fit(X_val, y_val),
            lambda fit, X, y: fit(add_ones(standardize(X, X)), y),
        ),
    ):
        "Your fit sees the held-out fold, so that fold is not new to it. Fit again in each round, "
        "on the training part alone.",
    Mistake("fitted-once", w=lambda fit, X, y, folds: fit(*split_fold(X, y, folds, 0)[::2])):
        "The weights of the first round serve for every fold, although they have seen the other "
        "folds. Fit again in each round.",
    Mistake("unpacked-out-of-order", parts=(reordered(0, 2, 1, 3), reordered(1, 0, 3, 2))):
        "The results of `split_fold` are mixed up. Both matrices come first, then both label "
        "arrays, with training before validation each time.",
    Mistake("fold-skipped", held_out=(lambda right: right[1:], lambda right: right[:-1])):
        "The first or last fold is never held out. Folds are numbered from 0, so there are "
        "`folds.max() + 1` of them.",
    Mistake("empty-folds", mean=lambda: np.nan):
        "Your result is `nan`, as for a mean of no losses. Do you hold out a fold that does not "
        "exist? `len(folds)` counts examples: read the number of folds from the values in `folds`.",
    Mistake("one-fold-only", mean=(lambda costs: costs[-1], lambda costs: min(costs))):
        "Only one fold counts, the last or the luckiest. Collect a cost in every round, and return "
        "their mean.",
    Mistake("costs-not-averaged", result=lambda costs: costs):
        "These are the costs of the folds. Return their mean.",
    Mistake(
        "weighted-by-size", mean=lambda costs, folds: np.average(costs, weights=np.bincount(folds))
    ):
        "You average over all the examples, so larger folds count for more. That is a sound "
        "estimate too, but this exercise gives each fold the same weight.",
    Mistake("divided-by-examples", mean=lambda costs, folds: sum(costs) / len(folds)):
        "You divide by the number of examples, `len(folds)`. Divide by the number of folds.",
    Mistake(
        "wrong-measure",
        losses=(
            lambda z, y_val: y_val == (z >= 0),
            lambda z, y_val: y_val != (z >= 0),
            lambda z, y_val: (z - y_val) ** 2 / 2,
        ),
    ): "You measure each fold by its accuracy, error rate or squared loss. Use the mean log loss.",
    Mistake("losses-summed-in-fold", cost=lambda losses: losses.sum()):
        "Each fold is measured by the sum of its losses. Take their mean.",
    Mistake("ones-added-again", z=lambda w, right: right + w[0]):
        "Your bias counts twice, as with a second column of ones. `split_fold` adds the ones "
        "itself.",
    Mistake("penalty-included", cost=lambda w, z, right: right + penalty(w, 1, len(z))):
        "Your validation cost includes a penalty, with lam = 1. The penalty is a device for "
        "training; predictions are judged by the log loss alone.",
    Mistake("fit-given-lam", w=lambda fit, X, y: fit(X, y, 1)):
        "`fit` takes the training rows and their labels only. Any `lam` is already inside it.",
}  # fmt: skip

HINTS = (
    "For each fold: split, fit on the training part, and measure on the validation part.",
    "`np.unique(folds)` lists the fold numbers, and your `split_fold` does the splitting.",
    "Collect `stable_cost(w, X_val, y_val)` for each fold, and return the mean of the list.",
)
EXERCISE = Exercise(cross_validate, __doc__, cases, steps, MISTAKES, HINTS, points=3)
