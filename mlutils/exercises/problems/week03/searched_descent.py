"""Mend a descent that chooses its rate"""

import numpy as np

from ....checking import Mistake
from ....checking.problems import Bug, Mend
from ....formulas.cross_entropy import gradient, stable_cost
from ...shared.draws import problem


def draw(rng):
    return {"first": int(rng.integers(20, 60)), "growth": int(rng.choice([3, 5, 6, 7]))}


STATEMENT = """
The first search should start from the rate <<first>>, and each later one from <<growth>> times the
rate that the last one found. <<symptom>>

```python
<<code>>
```
"""
LISTING = """
def searched_descent(start, X, y, steps):
    w, trial = start, <<first>>
    for _ in range(steps):
        here, g = stable_cost(w, X, y), gradient(w, X, y)
        rate = trial
        while stable_cost(w - rate * g, X, y) > here - rate * (g @ g) / 2:
            rate = rate / 2
        w = w - rate * g
        trial = <<growth>> * rate
    return w
"""
BUGS = (
    Bug("here - rate", "here + rate", "The cost sometimes rises a little, even in the first step."),
    Bug(
        "stable_cost(w, X, y)",
        "stable_cost(start, X, y)",
        "The first step is right, but later the cost sometimes rises.",
    ),
    Bug(
        "while",
        "if",
        "The cost can leap far up, even in the first step.",
    ),
    Bug(
        "here - rate * (g @ g) / 2",
        "here",
        "The cost never rises, but some steps leap to almost the same height on the far wall.",
    ),
)


def cases(rng):
    for n, d, steps in ((4, 1, 1), (5, 1, 2), (8, 1, 3), (9, 2, 4), (12, 2, 4), (14, 3, 4)):
        w, X, y = problem(rng, n, d)
        # One row with both labels keeps the classes from being separable.
        yield w, np.vstack([X, X[0]]), np.r_[y, 1 - y[0]], steps


def searched_descent(start, X, y, steps, *, first, growth):
    w, trial = start, first
    for _ in range(steps):
        here, g = stable_cost(w, X, y), gradient(w, X, y)
        rates = trial / 2.0 ** np.arange(60)
        rate = next((a for a in rates if stable_cost(w - a * g, X, y) <= here - a * (g @ g) / 2), 0)
        w = w - rate * g
        trial = growth * rate
    return w


MISTAKES = {
    Mistake("rate-forgotten", trial=lambda first: first):
        "Every search starts from the first rate. A later one should start from what the last "
        "found.",
    Mistake("rate-never-grows", trial=lambda rate: rate):
        "Each search starts from the last rate itself, so the rate can never grow again.",
}  # fmt: skip

HINTS = (
    "Print the cost and the rate at each step. Does the fault show in the first step, or later?",
    "The lesson's `line_search` must find the same rate from the same weights and first trial.",
)
PROBLEM = Mend(
    searched_descent,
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
