"""Mend a penalized softmax cost"""

import numpy as np

from ....checking import Mistake
from ....checking.problems import Bug, Mend
from ...shared.draws import design, labels, numbers


def draw(rng):
    return {"lam": int(rng.integers(2, 20))}


STATEMENT = r"""
The penalty has $\lambda = <<lam>>$. <<symptom>>

```python
<<code>>
```
"""
LISTING = """
def penalized_softmax_cost(W, X, y):
    Z = X @ W
    shifted = Z - Z.max(axis=1, keepdims=True)
    log_totals = np.log(np.exp(shifted).sum(axis=1))
    losses = log_totals - shifted[np.arange(len(y)), y]
    return np.mean(losses) + <<lam>> / (2 * len(y)) * np.sum(W[1:] ** 2)
"""
BUGS = (
    Bug("W[1:]", "W[:, 1:]", "Numbering the classes in another order changes the cost."),
    Bug(
        "shifted[np.arange(len(y)), y]",
        "Z[np.arange(len(y)), y]",
        "The cost is right at zero, but training drives it below 0.",
    ),
    Bug(
        "shifted[np.arange(len(y)), y]",
        "shifted[:, y]",
        "The cost is right for any one example, but training learns nothing from the features.",
    ),
    Bug(
        "Z.max(axis=1, keepdims=True)",
        "Z.max(axis=0, keepdims=True)",
        "Changing the bias of one class does not change the cost.",
    ),
)


def cases(rng):
    for n, d, k in ((4, 1, 3), (5, 3, 2), (7, 2, 4)):
        yield numbers(rng, d + 1, k), design(rng, n, d), labels(rng, n, k)


def huge_scores(rng):
    """Taking the shift out cures two of the bugs, and brings back the overflow."""
    W, X, y = next(cases(rng))
    yield np.vstack([W[:1] + 1000, W[1:]]), X, y


def penalized_softmax_cost(W, X, y, *, lam):
    Z = X @ W  #: the scores
    log_totals = np.logaddexp.reduce(Z, axis=1)
    losses = log_totals - Z[np.arange(len(y)), y]  #: the losses
    penalized = W[1:]  #: the penalized weights
    penalty = lam / (2 * len(y)) * np.sum(penalized**2)  #: the penalty
    return np.mean(losses) + penalty


MISTAKES = {
    Mistake("bias-penalized", penalized=lambda W: W):
        "The penalty includes the biases, which week 6 leaves free.",
    Mistake("first-class-free", penalized=lambda W: W[1:, 1:]):
        "The feature weights of class 0 go unpenalized. The penalty treats all classes alike.",
    Mistake("no-shift", log_totals=lambda Z: np.log(np.exp(Z).sum(axis=1))):
        "It is right for moderate scores, but the exponential of a large one overflows. The shift "
        "was there to prevent that (section 11.2).",
}  # fmt: skip
HINTS = (
    "Write the shape of every array beside its line, and say what its rows and columns stand for.",
    "Test the two parts apart. Without the penalty, this should be the lesson's `softmax_cost`.",
)
PROBLEM = Mend(
    penalized_softmax_cost,
    __doc__,
    draw,
    STATEMENT,
    MISTAKES,
    HINTS,
    points=2,
    cases=cases,
    listing=LISTING,
    bugs=BUGS,
    options={"edge_cases": huge_scores},
)
