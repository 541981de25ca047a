"""Derive: a mixed second derivative"""

from ...checking import Derivation, Mistake
from ...formulas.newton_steps import hessian_entry
from ..shared.curvature import slope_at
from ..shared.draws import Cases, Rng, probabilities, scalars
from ..shared.messages import common


def cases(rng: Rng) -> Cases:
    return [(p, *x) for p, x in zip(probabilities(rng), scalars(rng, 2), strict=True)]


def steps(p, x_j, x_k):
    slope = slope_at(p)  #: the link dp/dz
    features = x_j * x_k  #: the two features
    return slope * features


MISTAKES = {
    Mistake("same-feature-twice", features=(lambda x_j: x_j**2, lambda x_k: x_k**2)):
        "You have one feature twice, as on the diagonal. Each weight brings out its own feature.",
    **common("last-link-missing", features=lambda x_j: x_j),
    Mistake("first-feature-lost", features=lambda x_k: x_k):
        "The factor x_j of the first derivative is missing. It is a constant, and stays.",
    **common("sigmoid-link-missing", slope=lambda: 1),
    Mistake("links-added", features=lambda x_j, x_k: x_j + x_k):
        "You add the two features. Slopes along a chain multiply.",
    Mistake("slope-squared", slope=lambda right: right**2): "dp/dz appears twice, not once.",
    Mistake("differentiated-twice", slope=lambda p, right: right * (1 - 2 * p)):
        "You have the sigmoid's second derivative. Differentiate (p - y)·x_j only once.",
}  # fmt: skip

HINTS = (
    "In (p - y)·x_j, only p depends on the weights.",
    "w_k reaches p through the score: dp/dz times dz/dw_k.",
    "dp/dz is the sigmoid's slope from section 2.4, and dz/dw_k is a feature. Which one?",
)
EXERCISE = Derivation(hessian_entry, __doc__, cases, steps, MISTAKES, HINTS, points=1)
