"""Mend a penalized discriminant"""

import numpy as np

from ....checking import Mistake
from ....checking.problems import Bug, Mend
from ....formulas.discriminants import one_hot
from ...shared.draws import labels, numbers


def draw(rng):
    return {"lam": int(rng.integers(2, 30))}


STATEMENT = r"""
The penalty is $\lambda = <<lam>>$. <<symptom>>

```python
<<code>>
```
"""
LISTING = """
def penalized_scores(X, y, X_new):
    Y = one_hot(y, y.max() + 1)
    means = X.mean(axis=0)
    C, C_new = X - means, X_new - means
    A = C.T @ C + <<lam>> * np.eye(X.shape[1])
    V = np.linalg.solve(A, C.T @ Y)
    return C_new @ V + Y.mean(axis=0)
"""
BUGS = (
    Bug(
        "X_new - means",
        "X_new - X_new.mean(axis=0)",
        "An example's scores depend on which others are scored with it.",
    ),
    Bug(
        "Y.mean(axis=0)",
        "Y.mean()",
        "The scores add up to 1, but rare classes are predicted too often.",
    ),
    Bug(
        "X.mean(axis=0)",
        "X.mean()",
        "Adding 100 to one feature, in both X and X_new, changes the scores.",
    ),
    Bug(
        "np.eye(X.shape[1])",
        "np.ones(X.shape[1])",
        "Reversing the sign of one feature, in both X and X_new, changes the scores.",
    ),
)


def cases(rng):
    for n, d, k in ((3, 2, 2), (5, 2, 3), (9, 3, 4)):
        yield numbers(rng, n, d, high=4), labels(rng, n, k), numbers(rng, 4, d, high=4)


def penalized_scores(X, y, X_new, *, lam):
    Y = one_hot(y, y.max() + 1)  #: the targets
    C = X - X.mean(axis=0)  #: the centered features
    penalty = lam * np.eye(X.shape[1])  #: the penalty's matrix
    V = np.linalg.solve(C.T @ C + penalty, C.T @ Y)  #: the weights
    shares = Y.mean(axis=0)  #: the mean targets
    C_new = X_new - X.mean(axis=0)  #: the centered new examples
    return C_new @ V + shares


MISTAKES = {
    Mistake("no-penalty", penalty=lambda right: 0 * right):
        "The penalty is gone. These are the scores of plain least squares.",
    Mistake("no-bias", shares=lambda: 0):
        "Your scores add up to 0. Centering takes the bias out of the fit, and it must be put "
        "back.",
    Mistake("first-feature-free", penalty=lambda right: right * (np.arange(len(right)) > 0)):
        "You leave the first weight free, but it is not a bias. There is no column of ones here.",
    Mistake("new-rows-centered-alone", C_new=lambda X_new: X_new - X_new.mean(axis=0)):
        "You center the new examples on their own mean. The weights were fitted for distances from "
        "the mean of the training rows.",
}  # fmt: skip

HINTS = (
    "Week 5's `ridge_weights` fits one column of the targets. Compare with it on a tiny case.",
    "What should the scores be at the mean of the training rows? Try that point alone, too.",
)
PROBLEM = Mend(
    penalized_scores,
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
