"""Mend a search for the penalty"""

import numpy as np

from ....checking import Mistake
from ....checking.problems import Bug, Mend
from ....formulas.ridge import ridge_cost, ridge_weights, squared_cost
from ...shared.draws import design, numbers


def draw(rng):
    return {"lowest": int(rng.integers(11, 50)) / 100}


STATEMENT = """
The candidates are <<lowest>> times 1, 2, 4, ..., 512. <<symptom>>

```python
<<code>>
```
"""
LISTING = """
def validated_ridge(X, y, X_val, y_val):
    E = np.diag(np.arange(X.shape[1]) > 0)
    fits, errors = [], []
    for lam in <<lowest>> * 2.0 ** np.arange(10):
        w = np.linalg.solve(X.T @ X + lam * E, X.T @ y)
        fits.append(w)
        errors.append(np.mean((X_val @ w - y_val) ** 2))
    return fits[np.argmin(errors)]
"""
BUGS = (
    Bug("> 0", ">= 0", "Adding 1,000 to every target changes the weights of the features."),
    Bug(
        "X_val @ w - y_val",
        "X @ w - y",
        "It chooses the same candidate on every data set, even on pure noise.",
    ),
    Bug(
        "(X_val @ w - y_val) ** 2)",
        "(X_val @ w - y_val) ** 2) + lam * w @ E @ w / len(y)",
        "Another of its own fits often predicts the validation rows better.",
    ),
    Bug(
        "np.mean((X_val @ w - y_val) ** 2)",
        "np.mean(X_val @ w - y_val) ** 2",
        "The chosen fit is right on average, but often far off on single validation rows.",
    ),
)


def cases(rng):
    for n, d in ((4, 1), (4, 2), (5, 3), (6, 3), (6, 4), (7, 4), (8, 5), (9, 6)):
        X = design(rng, 3 * n, d)
        y = (X @ numbers(rng, d + 1) + rng.normal(3, 2, 3 * n)).round(1)
        yield X[:n], y[:n], X[n:], y[n:]


def validated_ridge(X, y, X_val, y_val, *, lowest):
    candidates = lowest * 2.0 ** np.arange(10)
    fits = [ridge_weights(X, y, lam) for lam in candidates]
    errors = [squared_cost(w, X_val, y_val) for w in fits]
    return fits[np.argmin(errors)]


MISTAKES = {
    Mistake(
        "chosen-by-training-error", errors=lambda fits, X, y: [squared_cost(w, X, y) for w in fits]
    ): "You choose by the training error, which always favors the weakest penalty.",
    Mistake(
        "penalty-in-validation",
        errors=lambda fits, candidates, X_val, y_val: [
            ridge_cost(w, X_val, y_val, lam) for w, lam in zip(fits, candidates, strict=True)
        ],
    ): "Your validation error includes the penalty. Judge a fit by its predictions alone.",
    Mistake(
        "fitted-on-validation",
        fits=lambda candidates, X_val, y_val: [
            ridge_weights(X_val, y_val, lam) for lam in candidates
        ],
    ): "You fit the weights to the validation rows. Those may only choose among the fits.",
}

HINTS = (
    "Each fit must agree with the lesson's `ridge_weights`. Does it?",
    "Print the ten errors, and compare them with the lesson's `squared_cost` on the right rows.",
)
PROBLEM = Mend(
    validated_ridge,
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
