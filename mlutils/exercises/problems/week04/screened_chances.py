"""Mend a leak"""

import numpy as np

from ....checking import Mistake
from ....checking.problems import Bug, Mend
from ....formulas.arrays import add_ones
from ....formulas.descent import gradient_descent
from ....formulas.logistic import predict_proba
from ....formulas.scaling import standardize
from ...shared.draws import labels


def draw(rng):
    return {"kept": int(rng.integers(2, 5)), "steps": int(rng.integers(8, 30))}


STATEMENT = """
It should keep <<kept>> features, and make <<steps>> steps at the rate 1. <<symptom>>

```python
<<code>>
```
"""
LISTING = """
def screened_chances(X, y, n):
    scaled = standardize(X, X[:n])
    rows, classes = scaled[:n], y[:n]
    gaps = rows[classes == 1].mean(axis=0) - rows[classes == 0].mean(axis=0)
    chosen = add_ones(scaled[:, np.argsort(-abs(gaps))[:<<kept>>]])
    w = gradient_descent(np.zeros(<<kept>> + 1), chosen[:n], y[:n], 1, <<steps>>)
    return predict_proba(w, chosen[n:])
"""
BUGS = (
    Bug(
        "scaled[:n], y[:n]",
        "scaled, y",
        "On thousands of features of pure noise, its test accuracy is well above one half.",
    ),
    Bug(
        "standardize(X, X[:n])",
        "standardize(X, X)",
        "Adding one row to the test set changes the probabilities of the others.",
    ),
    Bug(
        "chosen[:n], y[:n]",
        "chosen[: n + 1], y[: n + 1]",
        "Correcting one label in the test set sometimes changes the probabilities.",
    ),
)


def cases(rng):
    for n, tested, d in ((5, 3, 5), (6, 4, 7), (7, 6, 9), (9, 8, 12)):
        yield (
            rng.normal(2, 3, (n + tested, d)).round(2),
            np.r_[labels(rng, n), labels(rng, tested)],
            n,
        )


def _gaps(X, y):
    return X[y == 1].mean(axis=0) - X[y == 0].mean(axis=0)


def screened_chances(X, y, n, *, kept, steps):
    scaled = standardize(X, X[:n])
    gaps = _gaps(scaled[:n], y[:n])
    columns = np.argsort(-abs(gaps))[:kept]
    chosen = add_ones(scaled[:, columns])
    w = gradient_descent(np.zeros(kept + 1), chosen[:n], y[:n], 1, steps)
    return predict_proba(w, chosen[n:])


MISTAKES = {
    Mistake(
        "test-scaled-by-itself",
        scaled=lambda X, n, right: np.vstack([right[:n], standardize(X[n:], X[n:])]),
    ):
        "The test rows are scaled by their own means and deviations. Use those of the training "
        "rows.",
    Mistake("chosen-on-all-rows", gaps=lambda scaled, y: _gaps(scaled, y)):
        "The test labels help to choose the features. Choosing is a part of training.",
    Mistake("chosen-before-scaling", gaps=lambda X, y, n: _gaps(X[:n], y[:n])):
        "You compare the gaps in raw units, which favors features with large numbers.",
    Mistake("signed-gaps", columns=lambda gaps, kept: np.argsort(-gaps)[:kept]):
        "You keep only features that are higher in class 1. A large negative gap is just as "
        "useful.",
}  # fmt: skip

HINTS = (
    "Change the test labels, or one test row. Which results may change, and which do?",
    "For each line, ask what it learns, and from which rows.",
)
PROBLEM = Mend(
    screened_chances,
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
