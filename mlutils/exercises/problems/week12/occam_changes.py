"""Where the BIC comes from, and where it fails"""

import numpy as np

from ....checking import Mistake
from ....checking.problems import ByHand


def draw(rng):
    count, copies, more, wider = (
        int(rng.integers(*ends)) for ends in ((6, 13), (2, 5), (3, 20), (2, 10))
    )
    return {"count": count, "copies": copies, "more": more, "wider": wider}


STATEMENT = """
There are <<count>> weights. In 1 and 3, $N$ is multiplied by <<more>>. In 2, the prior's standard
deviation is multiplied by <<wider>>. In 3, <<copies>> of the columns are copies of others.
"""


def occam_changes(*, count, copies, more, wider):
    per_weight = -np.log(more) / 2
    every = count
    by_prior = -count * np.log(wider)
    measured = count - copies
    return every * per_weight, by_prior, measured * per_weight


MISTAKES = {
    Mistake("signs-reversed", result=lambda right: np.negative(right)):
        "Your signs are reversed. Does a larger or a smaller share of the prior survive the data?",
    Mistake("bic-scale", per_weight=lambda right: -2 * right):
        "Your changes with N are those of the BIC's penalty, which is -2 times the term in ln Z.",
    Mistake("root-lost", per_weight=lambda right: 2 * right):
        "Your changes with N are twice too large. A width goes with the square root of a variance.",
    Mistake("determinant-scaled-once", every=lambda: 1):
        "Multiplying a matrix by a number multiplies its determinant once for every row.",
    Mistake("prior-ignored", by_prior=lambda: 0):
        "The BIC ignores the prior's width, but the evidence does not. A wider prior is a lower "
        "one.",
    Mistake("deviation-for-variance", by_prior=lambda right: right / 2):
        "It is the prior's standard deviation that is multiplied, and not its variance.",
    Mistake("copies-charged", measured=lambda count: count):
        "You charge for the copies, as the BIC does. Can more data narrow down the difference "
        "between the weights of two equal columns?",
}  # fmt: skip

HINTS = (
    "In each direction, the Occam factor is about the posterior's width over the prior's.",
    "A determinant is the product of the eigenvalues. Which eigenvalues of A grow with N?",
)
PROBLEM = ByHand(occam_changes, __doc__, draw, STATEMENT, MISTAKES, HINTS, points=3)
