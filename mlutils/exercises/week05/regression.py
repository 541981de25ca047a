"""The errors of linear regression."""

from ...checking import Mistake, operation
from ...formulas.arrays import linear_scores
from ...formulas.logistic import sigmoid
from ..shared.draws import Array, Cases, Rng, numbers, problems


def regressions(rng: Rng) -> Cases:
    for w, X, _ in problems(rng):
        yield w, X, numbers(rng, len(X), high=4)


@operation(
    {
        Mistake("sigmoid-applied", z=lambda right: sigmoid(right)): (
            "You pass the score through the sigmoid, as week 2's `cost` and `gradient` do. In "
            "linear regression the score itself is the prediction."
        ),
        Mistake("scores-thresholded", z=lambda right: 1.0 * (right >= 0)): (
            "You turn the scores into labels of 0 and 1. In linear regression the score itself is "
            "the prediction."
        ),
    }
)
def regression_errors(w: Array, X: Array, y: Array) -> Array:
    z = linear_scores(w, X)  #: the scores
    return z - y
