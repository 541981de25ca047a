"""Mend a perceptron for K classes"""

import numpy as np

from ....checking import Mistake
from ....checking.problems import Bug, Mend
from ...shared.draws import design, labels


def draw(rng):
    return {"lead": int(rng.integers(2, 20))}


STATEMENT = """
The lead must be more than <<lead>>. <<symptom>>

```python
<<code>>
```
"""
LISTING = """
def rival_epoch(W, X, y):
    W = W.copy()
    for x, label in zip(X, y):
        z = x @ W
        others = np.delete(np.arange(len(z)), label)
        rival = others[z[others].argmax()]
        if z[label] - z[rival] <= <<lead>>:
            W[:, label] += x
            W[:, rival] -= x
    return W
"""
BUGS = (
    Bug(
        "others[z[others].argmax()]",
        "z[others].argmax()",
        "Nothing is ever subtracted from the last class.",
    ),
    Bug(
        "others[z[others].argmax()]",
        "z.argmax()",
        "Training stops changing the weights once every example is right, however narrowly.",
    ),
    Bug(
        "W[:, rival] -= x",
        "W[:, others] -= x[:, None]",
        "It is right for two classes. With more, the sum of the columns of W drifts.",
    ),
    Bug(
        "z[label] - z[rival]",
        "z[label]",
        "Training can stop changing the weights while examples are still misclassified.",
    ),
)


def cases(rng, *, lead):
    # Leads of exactly the limit and just above it, then examples at random.
    for top in (lead, lead + 1):
        yield np.array([[0.0, top], [0, 0]]), np.array([[1.0, 2]]), np.array([1])
    for n, d, k in ((3, 1, 3), (8, 2, 3), (16, 2, 4)):
        yield lead * rng.normal(size=(d + 1, k)).round(3), design(rng, n, d), labels(rng, n, k)
    yield np.array([[2.0 * lead, 3 * lead, 0], [0, 0, 0]]), np.array([[1.0, 2]]), np.array([0])
    yield np.array([[0.0, -1, 1], [0, 0, 0]]), np.array([[1.0, 2]]), np.array([2])


def rival_epoch(W, X, y, *, lead):
    W = W.copy()
    for x, label in zip(X, y, strict=True):
        z = x @ W  #: an example's scores
        rival = np.where(np.arange(len(z)) == label, -np.inf, z).argmax()
        least = lead
        lowered = np.eye(len(z))[rival]
        if z[label] - z[rival] <= least:
            W[:, label] += x
            W -= np.outer(x, lowered)
    return W


MISTAKES = {
    Mistake("no-lead", least=lambda: 0):
        "You update only on mistakes. A correct example with too small a lead needs one too.",
    Mistake("rival-not-lowered", lowered=lambda right: 0 * right):
        "You raise the true class, but leave its rival as it was.",
    Mistake("equal-lead-passes", least=lambda lead: lead - 1e-09):
        "A lead of exactly the set amount is not enough, and needs an update too.",
    Mistake("all-share", lowered=lambda z, label: (np.arange(len(z)) != label) / (len(z) - 1)):
        "You divide the subtraction among all the wrong classes. Only the rival is lowered.",
}  # fmt: skip

HINTS = (
    "Try one example and three classes. Work out by hand which two columns should change.",
    "Try each label in turn: once when it loses, and once when it wins narrowly.",
)
PROBLEM = Mend(
    rival_epoch,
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
