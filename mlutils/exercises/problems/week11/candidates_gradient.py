"""Labels that name several classes"""

import numpy as np

from ....checking import Mistake
from ....checking.problems import Code
from ....formulas.softmax import softmax
from ...shared.draws import design, numbers


def draw(rng):
    return {"trust": int(rng.integers(20, 80)) / 100}


STATEMENT = "The loss of an example with more than one candidate is multiplied by <<trust>>."


def cases(rng):
    for n, d, k in ((2, 2, 4), (4, 1, 3), (6, 3, 5)):
        allowed = np.arange(k) <= np.arange(n)[:, None] % (k - 1)
        yield numbers(rng, d + 1, k), design(rng, n, d), rng.permuted(1.0 * allowed, axis=1)


def candidates_gradient(W, X, S, *, trust):
    P = softmax(X @ W)  #: the probabilities
    mass = np.sum(P * S, axis=1, keepdims=True)
    targets = P * S / mass  #: the probabilities among the candidates
    counts = np.where(S.sum(axis=1, keepdims=True) > 1, trust, 1)
    errors = counts * (P - targets)  #: the weighted errors
    return X.T @ errors / len(X)


MISTAKES = {
    Mistake("candidates-as-labels", targets=lambda S: S):
        "You use the candidates as if they were one-hot labels. The lesson's derivation needs "
        "labels that add up to 1.",
    Mistake("candidates-share-equally", targets=lambda S: S / S.sum(axis=1, keepdims=True)):
        "You share the label equally, which asks for equal probabilities. This loss does not care "
        "which candidate is likely.",
    Mistake("mass-left-out", mass=lambda: 1):
        "The derivative of the logarithm is missing. It divides by the candidates' total "
        "probability.",
    Mistake("unweighted", counts=lambda: 1): "Examples with several candidates count in full.",
    Mistake(
        "divided-by-total-weight", result=lambda X, errors, counts: X.T @ errors / counts.sum()
    ): "You divide by the sum of the factors. This cost divides by N.",
}  # fmt: skip
HINTS = (
    "Differentiate the logarithm, then add up the slopes of the candidates' probabilities.",
    "The result is still probability minus target. With one candidate, the target must be one-hot.",
)
PROBLEM = Code(
    candidates_gradient, __doc__, draw, STATEMENT, MISTAKES, HINTS, points=3, cases=cases
)
