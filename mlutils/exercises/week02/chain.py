"""The chain from a weight to one term of the loss, and the ways to lose a link."""

from typing import Any

from ...checking import Mistake, operation
from ...formulas.logistic_steps import sigmoid_slope
from ..shared.draws import Cases, Rng, numbers
from ..shared.messages import common
from . import loss_slope


def cases(rng: Rng) -> Cases:
    for p, y in loss_slope.cases(rng):
        yield p, y, float(numbers(rng, high=3))


MISTAKES = {
    **common("last-link-missing", last=lambda: 1),
    **common("sigmoid-link-missing", middle=lambda: 1),
    Mistake("first-link-only", result=lambda first: first):
        "This is only the first link, the slope in p. Multiply by the other two.",
    Mistake("links-added", result=lambda first, middle, last: first + middle + last):
        "You added the three links. Slopes along a chain multiply.",
    Mistake("both-terms", result=lambda p, y, x_j: (p - y) * x_j):
        "This is the derivative of the whole loss. Take only the one term that is asked for.",
}  # fmt: skip


@operation(MISTAKES)
def chain(first: float, p: float, y: float, x_j: float) -> Any:
    middle = sigmoid_slope(p)
    last = x_j
    return first * middle * last


WRONG_CANCELED = "Of the two factors in dp/dz, you kept the one that cancels, and lost the other."
