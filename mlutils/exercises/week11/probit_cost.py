"""The probit cost"""

import numpy as np
import scipy

from ...checking import Exercise, Mistake
from ...formulas.arrays import add_ones, linear_scores
from ...formulas.cross_entropy import stable_cost
from ...formulas.logistic import sigmoid
from ...formulas.probit import probit_cost
from ..shared.draws import Array, Cases, Rng, problems
from ..shared.extremes import breakdowns
from ..shared.messages import common
from ..shared.operations import average
from .softmax_cost import LOSS_MISTAKES


def cases(rng: Rng) -> Cases:
    return [(w / 2, X, y) for w, X, y in problems(rng)]


def tails(rng: Rng) -> Cases:
    X = add_ones(np.array([[1.0], [-1.0], [0.0], [2.0]]))
    for size, y in ((10.0, [0, 0, 1, 1]), (50.0, [1, 1, 0, 1]), (1000.0, [0, 1, 1, 1])):
        yield np.array([0.0, size]), X, np.array(y)


def log_cdf(z: Array) -> Array:
    return scipy.special.log_ndtr(z)


def steps(w, X, y):
    z = linear_scores(w, X)  #: the scores
    log_p = log_cdf(z)  #: ln Φ(z)
    log_q = log_cdf(-z)  #: ln(1 - Φ(z))
    positive = -y * log_p  #: the `y` term
    negative = -(1 - y) * log_q  #: the `(1 - y)` term
    losses = positive + negative  #: the losses
    mean = average(losses)  #: the mean loss
    return mean


MISTAKES = {
    **breakdowns(probit_cost, "11.6"),
    **LOSS_MISTAKES,
    Mistake("overflow"):
        "It is right for moderate scores, but gives `inf` or `nan` for large ones. Φ(z) or 1 - "
        "Φ(z) rounds to 0 before its logarithm. Use `log_ndtr` for both classes (section 11.6).",
    Mistake(
        "logistic",
        mean=tuple((lambda w, X, y, c=c: stable_cost(c * w, X, y) for c in (1, 1.6, 1.7, 1.702))),
    ): "You have a sigmoid where the probit model has Φ. Even a squeezed one differs in the tails.",
    **common("classes-swapped", z=lambda right: -right),
    Mistake(
        "erf-not-rescaled", z=(lambda right: right * 2**0.5, lambda right: right / 2**0.5)
    ): "Your scores are off by a factor √2. `erf` takes z / √2, but `log_ndtr` takes z as it is.",
    Mistake("plus-minus-form", log_q=lambda: -np.log(2)):
        "-ln Φ(y·z) is the loss for labels -1 and +1. With our labels, class 0 always costs ln 2.",
    Mistake("one-minus-log", log_q=(lambda log_p: 1 - log_p, lambda log_p: np.log(1 - log_p))):
        "For class 0 you take ln Φ(z) from 1, as if it were Φ(z). Use the symmetry of Φ instead.",
    Mistake("symmetry-misused", log_q=(lambda log_p: -log_p, lambda z: log_cdf(1 - z))):
        "For class 0 you have -ln Φ(z) or ln Φ(1 - z). By symmetry, 1 - Φ(z) is Φ(-z).",
    Mistake("labels-ignored", losses=(lambda log_p: -log_p, lambda log_p, log_q: -log_p - log_q)):
        "The labels play no part. Each should switch one of the two terms on, and the other off.",
    Mistake(
        "density-for-cdf",
        log_p=lambda z: -(z**2 + np.log(2 * np.pi)) / 2,
        log_q=(lambda log_p: np.log(1 - np.exp(log_p)), lambda log_p: log_p),
    ): "You use the density φ, the bell curve. The probability is the area under it, Φ.",
    Mistake("no-logarithm", losses=lambda right: -np.exp(-right)):
        "You have the true label's probability where its logarithm belongs.",
    Mistake("sigmoid-inside", z=lambda right: sigmoid(right)):
        "The score goes through the sigmoid and then through Φ. Φ takes the score itself.",
    Mistake(
        "cdf-twice",
        log_p=lambda right: log_cdf(np.exp(right)),
        log_q=(lambda right: log_cdf(np.exp(right)), lambda right: log_cdf(np.exp(right) - 1)),
    ): "Φ is applied twice. `log_ndtr` computes Φ and its logarithm from the score itself.",
    Mistake(
        "logistic-shortcut",
        losses=(lambda z, y, log_p: (1 - y) * z - log_p, lambda z, y, log_q: -y * z - log_q),
    ): "You use ln p - ln(1 - p) = z, as in section 2.8. That holds for the sigmoid only.",
}  # fmt: skip

HINTS = (
    "An example of class 1 costs -ln Φ(z). Write the cost for class 0 without a subtraction.",
    "By symmetry, 1 - Φ(z) is Φ(-z). `scipy.special.log_ndtr` gives ln Φ in one step.",
    "`2 * y - 1` is +1 for class 1 and -1 for class 0. Multiply the scores by it.",
)
EXERCISE = Exercise(probit_cost, __doc__, cases, steps, MISTAKES, HINTS, points=2, edge_cases=tails)
