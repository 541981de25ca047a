"""Derive: the second derivative"""

from ...checking import Derivation, Mistake
from ...formulas.logistic_steps import loss_curvature, sigmoid_slope
from ..shared.draws import Cases, Rng
from ..shared.messages import common
from . import chain


def cases(rng: Rng) -> Cases:
    return [(p, x_j) for p, _, x_j in chain.cases(rng)]


def steps(p, x_j):
    slope = sigmoid_slope(p)  #: the link dp/dz
    features = x_j**2  #: the factors `x_j`
    return slope * features


MISTAKES = {
    Mistake("one-feature-factor", features=lambda x_j: x_j):
        "You have x_j only once. The first derivative had one, and dz/dw_j brings another.",
    Mistake("curvature-in-z", features=lambda: 1):
        "You differentiate by the score. Each derivative by the weight brings a factor dz/dw_j.",
    **common("sigmoid-link-missing", slope=lambda: 1),
    Mistake("curvature-of-p", slope=lambda p, right: right * (1 - 2 * p)):
        "This is the second derivative of p. Differentiate the loss's slope, (p - y)·x_j.",
    Mistake("differentiated-by-p", result=lambda x_j: x_j):
        "This is the derivative with respect to p. Two more links lead from p to the weight.",
    Mistake("slope-squared", slope=lambda right: right**2):
        "dp/dz appears twice. Only p is differentiated, and only once.",
}  # fmt: skip

HINTS = (
    "Differentiate the first derivative, (p - y)·x_j. Which of its parts depends on w_j?",
    "Only p does. You need dp/dw_j, which is two links of the same chain.",
    "dp/dw_j is `sigmoid_slope(p)` times x_j, and one x_j was there already.",
)
EXERCISE = Derivation(loss_curvature, __doc__, cases, steps, MISTAKES, HINTS, points=2)
