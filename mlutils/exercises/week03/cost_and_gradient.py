"""What an optimizer needs"""

import numpy as np

from ...checking import Exercise, Mistake
from ...formulas.arrays import add_ones
from ...formulas.cross_entropy import cost, gradient, stable_cost
from ...formulas.descent import cost_and_gradient
from ...formulas.logistic import predict, predict_proba
from ..shared.draws import Cases, Rng, problems


def edge_cases(rng: Rng) -> Cases:
    yield np.array([0.5, 50.0]), add_ones(np.array([[1.0], [-1.0], [2.0]])), np.array([0, 0, 1])


def steps(w, X, y):
    value = cost(w, X, y) if abs(X @ w).max() < 15 else stable_cost(w, X, y=y)  #: the cost
    slopes = gradient(w, X, y)  #: the gradient
    return value, slopes


def is_rescaled(vector, w, X, y):
    """Whether this is the gradient times some number other than 1."""
    ratios = vector / gradient(w, X, y)
    return np.allclose(ratios, ratios[0]) and not np.isclose(ratios[0], [0, 1]).any()


MISTAKES = {
    Mistake(
        "update-for-gradient",
        lambda result, w, X, y: (
            is_rescaled(w - result[1], w, X, y) or np.allclose(w - result[1], gradient(w, X, y))
        ),
        slopes=lambda w, right: w - 0.1 * right,
    ): "The second value is the weights after a step. An optimizer chooses its own steps.",
    Mistake("both-negated", value=lambda right: -right, slopes=lambda right: -right):
        "Both values have the wrong sign, as for the log-likelihood. The optimizer minimizes.",
    Mistake("both-summed", result=lambda y, value, slopes: (len(y) * value, len(y) * slopes)):
        "The cost and the gradient are both N times too large. The cost is the mean loss.",
    Mistake("downhill-for-gradient", slopes=lambda right: -right):
        "The second value points downhill. The optimizer wants the gradient, and reverses it "
        "itself.",
    Mistake(
        "gradient-rescaled",
        lambda result, *given: is_rescaled(result[1], *given),
        slopes=lambda right: right / 10,
    ):
        "The second value is a multiple of the gradient. It must be the slope of the mean cost, "
        "with no rate, sign or other factor.",
    Mistake(
        "unstable-cost",
        lambda result, w, X, y: abs(X @ w).max() > 15 and np.allclose(result[1], gradient(w, X, y)),
        value=lambda w, X, y: cost(w, X, y),
    ):
        "The cost is right for moderate scores but not for large ones, which an optimizer's trial "
        "steps do reach. Use the stable form of section 2.8.",
    Mistake("pair-joined", result=lambda right: np.r_[right]):
        "The cost and the slopes are joined in one array. Return a number, then an array.",
    Mistake("length-for-gradient", slopes=lambda right: np.linalg.norm(right)):
        "The second value is the gradient's length. The optimizer needs its direction too.",
    Mistake("errors-for-gradient", slopes=lambda w, X, y: predict_proba(w, X) - y):
        "The second value is each example's error. The gradient has one slope for each weight.",
    Mistake("bias-slope-dropped", slopes=lambda right: right[1:]):
        "The gradient lacks its first entry. The bias is a weight too, and needs its slope.",
    Mistake("error-rate", value=lambda w, X, y: np.mean(predict(w, X) != y)):
        "The first value is the error rate, which has no useful slope. Return the cost.",
    Mistake("losses-not-averaged", value=lambda w, X, y: np.logaddexp(0, (1 - 2 * y) * (X @ w))):
        "The first value is each example's loss. An optimizer needs one number, their mean.",
}  # fmt: skip

HINTS = (
    "You wrote both parts last week, and they are imported at the top of this notebook.",
    "`return a, b` returns a pair. The cost comes first, and there is no rate anywhere.",
)
EXERCISE = Exercise(
    cost_and_gradient, __doc__, problems, steps, MISTAKES, HINTS, points=1, edge_cases=edge_cases
)
