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
    Mistake("measured-on-training", parts=reordered((0, 0, 2, 2))):
        "You measure on the training rows, which rewards overfitting. Use the held-out fold.",
    Mistake("fitted-on-the-fold", w=lambda fit, X_val, y_val: fit(X_val, y_val)):
        "You fit on the held-out fold. Fit on the training part.",
    Mistake("fitted-on-all-rows", w=lambda fit, X, y: fit(add_ones(standardize(X, X)), y)):
        "You fit on all the rows, so no fold is new to the fit. Fit on each round's training part.",
    Mistake("fitted-once", w=lambda fit, X, y, folds: fit(*split_fold(X, y, folds, 0)[::2])):
        "You keep the first round's weights, which have seen the other folds. Fit in each round.",
    Mistake("unpacked-out-of-order", parts=reordered((0, 2, 1, 3), (1, 0, 3, 2))):
        "You mix up the results of `split_fold`: matrices come before labels, and training first.",
    Mistake("fold-skipped", held_out=(lambda right: right[1:], lambda right: right[:-1])):
        "The first or last fold is never held out. Folds are numbered from 0, so there are "
        "`folds.max() + 1` of them.",
    Mistake("empty-folds", mean=lambda: np.nan):
        "Your result is `nan`, as for a mean of no losses. Do you hold out a fold that does not "
        "exist? `len(folds)` counts examples, not folds.",
    Mistake("one-fold-only", mean=(lambda costs: costs[-1], lambda costs: min(costs))):
        "Only the last or the luckiest fold counts. Return the mean of every round's cost.",
    Mistake(
        "weighted-by-size", mean=lambda costs, folds: np.average(costs, weights=np.bincount(folds))
    ): "Larger folds count for more in your mean. This exercise gives each the same weight.",
    Mistake("divided-by-examples", mean=lambda costs, folds: sum(costs) / len(folds)):
        "You divide by the number of examples, `len(folds)`. Divide by the number of folds.",
    Mistake(
        "wrong-measure",
        losses=(lambda z, y_val: y_val == (z >= 0), lambda z, y_val: y_val != (z >= 0)),
    ): "You measure each fold by its accuracy or error rate. Use the mean log loss.",
    Mistake("squared-loss", losses=lambda z, y_val: (z - y_val) ** 2 / 2):
        "You measure each fold by its squared loss. Use the log loss.",
    Mistake("losses-summed-in-fold", cost=lambda losses: losses.sum()):
        "Each fold is measured by the sum of its losses. Take their mean.",
    Mistake("ones-added-again", z=lambda w, right: right + w[0]):
        "Your bias counts twice, as with a second column of ones. `split_fold` adds them itself.",
    Mistake("penalty-included", cost=lambda w, z, right: right + penalty(w, 1, len(z))):
        "Your validation cost includes a penalty. That is for training: judge by the loss alone.",
    Mistake("fit-given-lam", w=lambda fit, X, y: fit(X, y, 1)):
        "`fit` takes the training rows and their labels only. Any `lam` is already inside it.",
}  # fmt: skip

HINTS = (
    "For each fold: split, fit on the training part, and measure on the validation part.",
    "`np.unique(folds)` lists the fold numbers, and your `split_fold` does the splitting.",
    "Collect `stable_cost(w, X_val, y_val)` for each fold, and return the mean of the list.",
)
EXERCISE = Exercise(cross_validate, __doc__, cases, steps, MISTAKES, HINTS, points=3)
