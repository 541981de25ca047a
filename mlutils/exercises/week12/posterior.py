"""What this week's exercises share: covariances, and the log-likelihood."""

import numpy as np

from ...checking import Mistake, operation
from ...formulas.cross_entropy import stable_cost
from ..shared.draws import Array, Rng, numbers


def covariance(rng: Rng, size: int) -> Array:
    """Entries of one decimal, none of them 0, with a diagonal large enough to be a covariance."""
    upper = np.triu(numbers(rng, size, size, low=0.2, high=0.5), 1)
    variances = size / 2 + abs(numbers(rng, size, low=0.6, high=1.4))
    return upper + upper.T + np.diag(variances)


@operation(
    {
        Mistake("mean-for-sum", result=lambda mean: -mean): (
            "Your log-likelihood is a mean over the examples. The likelihood is a product over "
            "them, so its logarithm is a sum: more data must count for more."
        ),
        Mistake("cost-for-likelihood", result=(lambda mean: mean, lambda right: -right)): (
            "You have the mean cost, or the summed loss, where ln L belongs. ln L is minus N times "
            "the mean cost."
        ),
        Mistake(
            "logarithm-of-cost", result=(lambda mean: np.log(mean), lambda right: np.log(-right))
        ): (
            "You take the logarithm of the cost. The cost is made of logarithms already: ln L is "
            "minus N times it."
        ),
        Mistake("likelihood-not-logged", result=lambda right: np.exp(right)): (
            "You have L itself. Use ln L."
        ),
    }
)
def log_likelihood(w: Array, X: Array, y: Array) -> float:
    mean = stable_cost(w, X, y)  #: the mean cost
    return -len(y) * mean
