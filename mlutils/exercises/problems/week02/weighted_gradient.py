"""Mend a weighted gradient"""

import numpy as np

from ....checking import Mistake
from ....checking.problems import Bug, Mend
from ....formulas.logistic import predict_proba
from ...shared.draws import problems


def draw(rng):
    return {"times": int(rng.integers(2, 20))}


STATEMENT = """
An example of class 1 should count as <<times>> examples. <<symptom>>

```python
<<code>>
```
"""
LISTING = """
def weighted_gradient(w, X, y):
    counts = 1 + (<<times>> - 1) * y
    p = predict_proba(w, X)
    errors = counts * (p - y)
    return X.T @ errors / counts.sum()
"""
BUGS = (
    Bug(
        "counts * (p - y)",
        "counts * p - y",
        "Training makes the model predict class 1 less often than before, and not more.",
    ),
    Bug(
        "counts.sum()",
        "len(counts)",
        "Training ends at the right weights, but the slopes disagree with central differences.",
    ),
    Bug(
        "(<<times>> - 1) * y",
        "<<times>> * y",
        "Training favors class 1 a little more than copying its rows does.",
    ),
    Bug(
        "counts * (p - y)",
        "counts.mean() * (p - y)",
        "Training ends at the same weights as with no weighting.",
    ),
)


def weighted_gradient(w, X, y, *, times):
    counts = np.where(y == 1, times, 1)  #: how often each example counts
    p = predict_proba(w, X)  #: the probabilities
    errors = counts * (p - y)  #: the weighted errors
    total = counts.sum()  #: the total count
    return X.T @ errors / total


MISTAKES = {
    Mistake("unweighted", counts=lambda y: np.ones(len(y))):
        "The weighting is gone altogether. This is the lesson's `gradient`.",
    Mistake("wrong-class-weighted", counts=lambda y, times: np.where(y == 0, times, 1)):
        "The extra weight is on class 0.",
    Mistake("copies-not-counted", total=lambda y: len(y)):
        "You divide by the number of rows before the copying. The mean is over the copies too.",
}  # fmt: skip

HINTS = (
    "Repeat the rows of class 1 with `np.repeat`, and compare with the lesson's `gradient`.",
    "Try one example of class 0, then one of class 1, then both. Where do the two part?",
)
PROBLEM = Mend(
    weighted_gradient,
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
