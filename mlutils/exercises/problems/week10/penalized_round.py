"""Mend a penalized round of IRLS"""

import numpy as np

from ....checking import Mistake
from ....checking.problems import Bug, Mend
from ....formulas.logistic import predict_proba
from ...shared.draws import problems


def draw(rng):
    return {"lam": int(rng.integers(2, 20))}


STATEMENT = r"""
The penalty has $\lambda = <<lam>>$. <<symptom>>

```python
<<code>>
```
"""
LISTING = """
def penalized_round(w, X, y):
    p = predict_proba(w, X)
    r = p * (1 - p)
    u = X @ w + (y - p) / r
    penalty = <<lam>> * np.diag(np.arange(len(w)) > 0)
    return np.linalg.solve((X.T * r) @ X + penalty, X.T @ (r * u))
"""
BUGS = (
    Bug(
        "np.diag(np.arange(len(w)) > 0)",
        "np.eye(len(w))",
        "The rounds converge, but the mean probability then differs from the share of class 1.",
    ),
    Bug(
        "+ penalty",
        "/ len(y) + penalty",
        "The weights are far too large after one round, and the more so with more examples.",
    ),
    Bug(
        "X.T @ (r * u)",
        "X.T @ (r * u) + penalty @ w",
        "The rounds converge slowly, and to the weights that no penalty would give.",
    ),
    Bug(
        "(X.T * r) @ X",
        "X.T @ X / 4",
        "The first round from zero is right, but the later ones do not reach the minimum.",
    ),
)


def penalized_round(w, X, y, *, lam):
    p = predict_proba(w, X)  #: the probabilities
    penalty = lam * np.diag(np.arange(len(w)) > 0)  #: the penalty's matrix
    slopes = X.T @ (p - y) + penalty @ w
    curvature = (X.T * (p * (1 - p))) @ X + penalty  #: the matrix of the system
    return w - np.linalg.solve(curvature, slopes)


MISTAKES = {
    Mistake("bias-penalized", penalty=lambda lam, w: lam * np.eye(len(w))):
        "The penalty includes the bias, which week 6 leaves free.",
    Mistake("penalty-over-n", penalty=lambda right, y: right / len(y)):
        "The penalty is divided by N, and the losses are not. In week 6's cost, both are.",
}  # fmt: skip
HINTS = (
    "At the minimum, a round must change nothing. Week 6's `fit_regularized` finds that point.",
    "Derive the Newton step of N times the penalized cost, and rearrange it as in section 10.6.",
)
PROBLEM = Mend(
    penalized_round,
    __doc__,
    draw,
    STATEMENT,
    MISTAKES,
    HINTS,
    points=2,
    cases=problems,
    listing=LISTING,
    bugs=BUGS,
)
