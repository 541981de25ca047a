"""Derive: the curvature of the probit loss"""

from statistics import NormalDist

from ....checking import Mistake
from ....checking.problems import Derive
from ...shared.draws import numbers


def draw(rng):
    return {}


def cases(rng):
    bell = NormalDist()
    return [(z, bell.cdf(z), bell.pdf(z)) for z in numbers(rng, 6).tolist()]


def probit_curvature(z, p, phi):
    bend = -z * phi  #: the slope of the density
    of_top = -bend / p  #: the term from the density
    of_bottom = (phi / p) ** 2  #: the term from the cdf
    return of_top + of_bottom


MISTAKES = {
    Mistake("density-held-constant", bend=lambda: 0):
        "You treat φ as a constant. It changes with the score too.",
    Mistake("density-slope-reversed", bend=lambda right: -right):
        "Your bell rises to the right of 0. Its exponent has a minus sign.",
    Mistake("cdf-held-constant", of_bottom=lambda: 0):
        "You treat p as a constant. The slope of the loss is a quotient of two functions of z.",
    Mistake("logistic-curvature", result=lambda p: p * (1 - p)):
        "This is the curvature of the logistic loss. It came from the sigmoid's own slope.",
}  # fmt: skip
HINTS = (
    "The slope of Φ is φ. Differentiate the bell's formula to find the slope of φ.",
    "The first derivative is a quotient. Apply the quotient rule to it.",
)
PROBLEM = Derive(
    probit_curvature,
    __doc__,
    draw,
    "",
    MISTAKES,
    HINTS,
    points=2,
    cases=cases,
    options={"symbols": {"phi": r"\varphi"}},
)
