"""The loss of a model that tunes itself"""

from functools import partial

import numpy as np

from ....checking import Mistake
from ....checking.problems import Code
from ....formulas.cross_entropy import stable_cost
from ....formulas.validation import cross_validate, split_fold


def draw(rng):
    return {"lams": int(rng.integers(10, 40)) * np.array([1, 4, 16]) / 100}


STATEMENT = "The candidates are `<<lams>>`."


def rough_fit(X, y, lam):
    penalty = lam * np.diag(np.arange(X.shape[1]) > 0)
    return np.linalg.solve(X.T @ X / 4 + penalty, X.T @ (y - 0.5))


def _losses(fit, X, y, folds, lams):
    return np.array([cross_validate(partial(fit, lam=lam), X, y, folds) for lam in lams])


def _held_out_losses(fit, X_train, y_train, X_val, y_val, lams):
    return np.array([stable_cost(fit(X_train, y_train, lam), X_val, y_val) for lam in lams])


def _rounds_disagree(X, y, folds, lams):
    """Whether every candidate wins a round, so that any other way to choose shows."""
    rests = (folds != fold for fold in np.unique(folds))
    winners = {_losses(rough_fit, X[r], y[r], folds[r], lams).argmin() for r in rests}
    return len(winners) == len(lams)


def _case(rng, n, d, n_folds):
    y, folds = rng.permutation(np.arange(n) % 2), rng.permutation(np.arange(n) % n_folds)
    return (rng.normal(size=(n, d)) + y[:, None]).round(1), y, folds


def cases(rng, *, lams):
    yield rough_fit, *_case(rng, 9, 1, 3)
    while not _rounds_disagree(*(case := _case(rng, 16, 2, 4)), lams):
        pass
    yield rough_fit, *case


def tuned_loss(fit, X, y, folds, *, lams):
    losses = []
    for fold in np.unique(folds):
        rest = folds != fold
        X_train, X_val, y_train, y_val = split_fold(X, y, folds, fold)
        merits = _losses(fit, X[rest], y[rest], folds[rest], lams)
        chosen = lams[merits.argmin()]
        loss = stable_cost(fit(X_train, y_train, chosen), X_val, y_val)
        losses.append(loss)
    return np.mean(losses)


MISTAKES = {
    Mistake(
        "chosen-on-all-rows", merits=lambda fit, X, y, folds, lams: _losses(fit, X, y, folds, lams)
    ):
        "This is your colleague's figure. Its λ was chosen with the help of the rows that then "
        "judge it.",
    Mistake(
        "chosen-on-held-out",
        merits=lambda fit, X_train, y_train, X_val, y_val, lams: _held_out_losses(
            fit, X_train, y_train, X_val, y_val, lams
        ),
    ): "Each round takes the λ that suits its held-out rows best. Those rows may only judge.",
    Mistake("same-penalty-throughout", chosen=lambda lams: lams[0]):
        "Every round takes the weakest penalty. That always wins on the rows that were fitted, so "
        "the choice needs held-out rows of its own.",
    Mistake("inner-loss-reported", loss=lambda merits: merits.min()):
        "You report the loss with which each λ won its search. A winner's own score is too good. "
        "Which rows has that search not seen?",
    Mistake("worst-chosen", chosen=lambda lams, merits: lams[merits.argmax()]):
        "You choose the λ with the highest loss.",
}  # fmt: skip

HINTS = (
    "Choosing λ learns from the labels, so it is a part of the fit. Which rows may a fit see?",
    "In each round, set the held-out fold aside. Then do on the rest all that your colleague did.",
)
PROBLEM = Code(tuned_loss, __doc__, draw, STATEMENT, MISTAKES, HINTS, points=3, cases=cases)
