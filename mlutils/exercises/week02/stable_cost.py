"""A cost that survives large scores"""

import numpy as np

from ...checking import Exercise, Mistake
from ...formulas.cross_entropy import cost, stable_cost
from ...formulas.logistic import predict_proba
from ..shared.draws import problems
from ..shared.extremes import breakdowns, extreme_problems


def steps(w, X, y):
    # On ordinary cases the two costs agree, and so do their mistakes. A keyword stops inheriting.
    mean = cost(w, X, y) if abs(X @ w).max() < 15 else stable_cost(w, X, y=y)  #: the mean loss
    return mean


MISTAKES = {
    **breakdowns(stable_cost, "2.8"),
    Mistake("one-for-zero", mean=lambda w, X, y: np.mean(np.logaddexp(1, (1 - 2 * y) * (X @ w)))):
        "`np.logaddexp(a, b)` exponentiates both arguments, so passing 1 puts e in the sum. Which "
        "number has the exponential 1?",
    Mistake(
        "probability-for-score",
        mean=lambda w, X, y: np.mean(np.logaddexp(0, (1 - 2 * y) * predict_proba(w, X))),
    ): "The loss's formula for scores is given probabilities. Use `X @ w` itself, with no sigmoid.",
}  # fmt: skip

HINTS = (
    "Never form p. Write both -ln p and -ln(1 - p) in terms of the score.",
    "-ln p is ln(1 + exp(-z)). Since 1 - p is the sigmoid of -z, -ln(1 - p) is the same "
    "with the sign of z reversed.",
    "1 is exp(0), so ln(1 + exp(a)) is `np.logaddexp(0, a)`.",
)
EXERCISE = Exercise(
    stable_cost, __doc__, problems, steps, MISTAKES, HINTS, points=3, edge_cases=extreme_problems
)
