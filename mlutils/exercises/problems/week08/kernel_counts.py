"""A perceptron with no weights"""

import numpy as np

from ....checking import Mistake
from ....checking.problems import Code
from ...shared.draws import labels


def draw(rng):
    return {
        "constant": int(rng.integers(2, 7)),
        "power": int(rng.integers(2, 4)),
        "epochs": int(rng.integers(3, 10)),
    }


STATEMENT = r"""
Use $k(\mathbf{a}, \mathbf{b}) = (<<constant>> + \mathbf{a}^\top \mathbf{b})^{<<power>>}$, and
<<epochs>> epochs.
"""


def cases(rng):
    """Whole numbers, so that a score of 0 is exactly 0."""
    yield np.array([[1.0, 1], [1, -1], [-1, 1], [-1, -1]]), np.array([1, -1, -1, 1])
    for n, d in ((5, 1), (9, 2), (14, 2), (20, 2), (24, 3)):
        yield rng.integers(-3, 4, (n, d)).astype(float), 2 * labels(rng, n) - 1


def kernel_counts(X, t, *, constant, power, epochs):
    products = X @ X.T  #: the products of the examples
    K = (constant + products) ** power  #: the kernel's values
    counts = np.zeros(len(t))
    signs = t
    for n in list(range(len(t))) * epochs:
        is_mistake = t[n] * (K[n] @ (counts * signs)) <= 0
        counts[n] += is_mistake
    return counts


MISTAKES = {
    Mistake("labels-left-out", signs=lambda: 1):
        "Your score adds every earlier mistake with a plus sign. An update added the example times "
        "its label.",
    Mistake("zero-is-right", is_mistake=lambda: False):
        "No update ever happens. At the start every score is 0, which must count as a mistake.",
    Mistake("signed-counts", result=lambda counts, t: counts * t):
        "You return the counts times the labels. Return how often each example caused an update.",
    Mistake("ones-added", products=lambda right: right + 1):
        "You add a column of ones. The kernel's constant already provides the bias.",
}  # fmt: skip

HINTS = (
    "Write w as a sum over the examples, with their counts and labels. Multiply it by an example.",
    "Compute k for all pairs first. A score is then one row of that matrix times a vector.",
)
PROBLEM = Code(kernel_counts, __doc__, draw, STATEMENT, MISTAKES, HINTS, points=3, cases=cases)
