"""Mend a cross-validation"""

import numpy as np

from ....checking import Mistake
from ....checking.problems import Bug, Mend
from ....formulas.arrays import add_ones
from ....formulas.cross_entropy import stable_cost
from ....formulas.validation import split_fold
from ...shared.draws import between


def draw(rng):
    return {"least": between(rng, 0.3, 0.9)}


STATEMENT = """
The gap must be larger than <<least>> in size. <<symptom>>

```python
<<code>>
```
"""
LISTING = """
def screened_loss(fit, X, y, folds):
    losses = []
    for fold in np.unique(folds):
        X_train, X_val, y_train, y_val = split_fold(X, y, folds, fold)
        rows, labels = X_train, y_train
        gaps = rows[labels == 1].mean(axis=0) - rows[labels == 0].mean(axis=0)
        keep = np.abs(gaps) > <<least>>
        keep[0] = True
        w = fit(X_train[:, keep], y_train)
        losses.append(stable_cost(w, X_val[:, keep], y_val))
    return np.mean(losses)
"""
TOO_GOOD = "On thousands of features of pure noise, it reports a loss well below ln 2."
BUGS = (
    Bug("= X_train, y_train", "= add_ones(X / X.std(axis=0)), y", TOO_GOOD),
    Bug("= X_train, y_train", "= np.vstack([X_train, X_val]), np.append(y_train, y_val)", TOO_GOOD),
    Bug("X_val[:, keep], y_val", "X_train[:, keep], y_train", TOO_GOOD),
    Bug("np.abs(gaps)", "gaps", "Its result changes when the two classes swap their labels."),
)


def rough_fit(X, y):
    return X.T @ (y - 0.5) / len(y)


def cases(rng):
    for n, d, n_folds in ((8, 4, 2), (12, 12, 3), (16, 30, 4)):
        # Each fold gets both classes, in unequal numbers, so that the bias matters.
        folds, y = np.arange(n) % n_folds, (np.arange(n) // n_folds % 4 == 0).astype(int)
        order = rng.permutation(n)
        yield rough_fit, rng.normal(size=(n, d)).round(2), y[order], folds[order]


def _gaps(X, y):
    return X[y == 1].mean(axis=0) - X[y == 0].mean(axis=0)


def screened_loss(fit, X, y, folds, *, least):
    losses = []
    for fold in np.unique(folds):
        X_train, X_val, y_train, y_val = split_fold(X, y, folds, fold)
        gaps = _gaps(X_train, y_train)  #: the gaps between the class means
        keep = np.append(True, abs(gaps[1:]) > least)
        w = fit(X_train[:, keep], y_train)
        losses.append(stable_cost(w, X_val[:, keep], y_val))
    return np.mean(losses)


MISTAKES = {
    Mistake("no-screening", keep=lambda right: np.ones_like(right)):
        "Every feature now reaches the fit. The screening should stay.",
    Mistake("screened-on-held-out", gaps=lambda X_val, y_val: _gaps(X_val, y_val)):
        "The held-out rows choose the features. They must have no influence on the model.",
    Mistake(
        "screened-unscaled",
        gaps=lambda X, y, folds, fold: _gaps(add_ones(X)[folds != fold], y[folds != fold]),
    ): "You measure the gaps in the features' own units. Measure them after standardizing.",
    Mistake("bias-screened-out", keep=lambda gaps, least: abs(gaps) > least):
        "The column of ones has no gap, so your screening drops the bias.",
}  # fmt: skip

HINTS = (
    "For each line, ask which rows it sees, and which it should see.",
    "Changing a held-out label must not change that round's model. Nor may the sign of a feature.",
)
PROBLEM = Mend(
    screened_loss,
    __doc__,
    draw,
    STATEMENT,
    MISTAKES,
    HINTS,
    points=2,
    cases=cases,
    listing=LISTING,
    bugs=BUGS,
)
