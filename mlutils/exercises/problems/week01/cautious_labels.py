"""Mend a cautious classifier"""

import numpy as np

from ....checking import Mistake
from ....checking.problems import Bug, Mend
from ....formulas.arrays import add_ones
from ...shared.draws import numbers


def draw(rng):
    return {"level": int(rng.integers(12, 36)) / 100}


STATEMENT = """
It should predict 1 wherever $p \\ge <<level>>$. <<symptom>>

```python
<<code>>
```
"""
LISTING = """
def cautious_labels(w, X):
    threshold = <<level>>
    scores = w[0] + X[:, 1:] @ w[1:]
    cutoff = np.log(threshold / (1 - threshold))
    return (scores >= cutoff).astype(int)
"""
FEWER = "It finds even fewer tumors than `predict` does."
BUGS = (
    Bug("np.log(threshold / (1 - threshold))", "threshold / (1 - threshold)", FEWER),
    Bug("threshold / (1 - threshold)", "(1 - threshold) / threshold", FEWER),
    Bug("threshold / (1 - threshold)", "threshold", "It raises a few alarms too many."),
    Bug("np.log(", "np.log10(", "It finds more tumors than `predict` does, but not enough."),
    Bug("w[0] + X[:, 1:] @ w[1:]", "w[0] + X @ w", "It is right only when the bias is 0."),
)


def cases(rng, *, level):
    """Scores close to the cutoff on both sides, where any other cutoff shows."""
    for offsets in ([-0.05, 0.05], [-0.7, 0.02, 0.4], [-2, -0.02, 1, 3], [-0.3, 0.2, 1.5, -1, 2]):
        w = numbers(rng, 2)
        x = (np.log(level / (1 - level)) + rng.permutation(offsets) - w[0]) / w[1]
        yield w, add_ones(x.round(2)[:, None])
    # Labels say little, so only a fine grid of scores tells two wrong cutoffs apart.
    yield np.array([0.0, 1.0]), add_ones(np.arange(-300, 300)[:, None] / 100 + 0.003)


def cautious_labels(w, X, *, level):
    scores = X @ w  #: the scores
    cutoff = np.log(level / (1 - level))  #: the score at the threshold
    return (scores >= cutoff).astype(int)


MISTAKES = {
    Mistake("usual-threshold", cutoff=lambda: 0):
        "This is the lesson's `predict`, with the threshold at 0.5.",
    Mistake("score-for-probability", cutoff=lambda level: level):
        "You compare a score with a probability. Bring both to the same scale.",
    Mistake("log-p-for-score", cutoff=lambda level: np.log(level)):
        "Your cutoff is the logarithm of the probability. A score is the logarithm of the odds.",
    Mistake("odds-for-score", cutoff=lambda right: np.exp(right)):
        "You compare a score with odds. Bring both to the same scale.",
}  # fmt: skip

HINTS = (
    "Compare it with `predict_proba` on a fine grid of x. Where do the two rules part?",
    "Put the cutoff through the sigmoid. Then try the scores, for one row that you choose.",
)
PROBLEM = Mend(
    cautious_labels,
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
