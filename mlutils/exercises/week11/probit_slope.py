"""Derive: how the probit loss changes with the score"""

from statistics import NormalDist

from ...checking import Derivation, Mistake
from ...formulas.link_steps import probit_slope
from ...formulas.logistic_steps import loss_slope
from ..shared.draws import Cases, Rng, probabilities
from ..shared.messages import common


def cases(rng: Rng) -> Cases:
    normal = NormalDist()
    for position, p in enumerate(probabilities(rng, 8)):
        yield p, 1 - position % 2, round(normal.pdf(normal.inv_cdf(p)), 3)


def steps(p, y, phi):
    first = loss_slope(p, y)  #: the link dℓ/dp
    second = phi  #: the link dp/dz
    return first * second


MISTAKES = {
    Mistake("logistic", second=lambda p: p * (1 - p)):
        "You have the sigmoid's slope p(1 - p), which cancels. That of Φ is `phi`, which stays.",
    Mistake("minus-lost", first=lambda right: -right):
        "The sign is that of the log-likelihood. For y = 1, a higher score lowers the loss.",
    Mistake("second-link-missing", second=lambda: 1): "The link dp/dz is missing.",
    Mistake("denominator-lost", first=(lambda p, y: p - y, lambda p, y: (p - y) * p * (1 - p))):
        "dℓ/dp has the denominator p(1 - p). The sigmoid's slope canceled it, but here it stays.",
    Mistake("half-the-denominator", first=(lambda p, y: 1 - y / p, lambda p, y: (p - y) / (1 - p))):
        "Only one of p and 1 - p divides your answer. Over a common denominator, dℓ/dp has both.",
    **common("missing-parentheses", first=lambda p, y: (p - y) / p * (1 - p)),
    Mistake("wrong-second-link", second=(lambda p: p, lambda phi: phi * (1 - phi))):
        "Your second link is p or φ(1 - φ). It should be the slope of Φ, the area under φ.",
    Mistake("divided-by-link", second=lambda phi: 1 / phi): "You divide by `phi`. Links multiply.",
    Mistake("class-1-only", first=lambda p, y: -y / p): "The `(1 - y)` term is missing.",
    Mistake("link-on-one-term", second=(lambda y, phi: phi**y, lambda y, phi: phi ** (1 - y))):
        "`phi` multiplies only one of the two terms of dℓ/dp. It multiplies both.",
    Mistake("labels-ignored", first=lambda p: -1 / p):
        "You have the slope for y = 1, whatever the label is. Class 0 has the loss -ln(1 - p).",
    **common("classes-swapped", first=lambda p, y: loss_slope(p, 1 - y)),
    Mistake("links-added", result=lambda first, phi: first + phi):
        "You add the two links. Slopes along a chain multiply.",
}  # fmt: skip

HINTS = (
    "There are two links, dℓ/dp and dp/dz. Only the second differs from week 2's.",
    "Φ is the area under φ up to z. How fast does that area grow with z?",
    "Multiply -y/p + (1 - y)/(1 - p) by the second link. This time nothing cancels.",
)
EXERCISE = Derivation(
    probit_slope, __doc__, cases, steps, MISTAKES, HINTS, points=1, symbols={"phi": r"\varphi"}
)
