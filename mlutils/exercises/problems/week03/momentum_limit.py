"""Derive: the largest rate with momentum"""

from ....checking import Mistake
from ....checking.problems import Derive
from ...shared.draws import between


def draw(rng):
    return {"beta": int(rng.integers(55, 96)) / 100}


STATEMENT = r"The momentum is $\beta = <<beta>>$."


def cases(rng):
    return [(between(rng, 0.2, 0.8) + whole,) for whole in range(5)]


def momentum_limit(c, *, beta):
    carried = 2 * beta
    swing = 2
    return (swing + carried) / c


MISTAKES = {
    Mistake("momentum-left-out", carried=lambda: 0):
        "This is the limit of plain descent. Each step also holds a part of the last one.",
    Mistake("last-step-same-way", carried=lambda right: -right):
        "You let the last step point the same way as this one. In a zigzag it points back.",
    Mistake("position-for-step", carried=lambda beta: beta):
        "You carry over a part of the distance to the minimum. The last step was twice as long.",
    Mistake("step-to-the-minimum", swing=lambda: 1):
        "Your step ends at the minimum. It must go on to the same height on the far wall.",
}  # fmt: skip

HINTS = (
    "Put the minimum at 0. The weight has just come from -d to d, and must now return to -d.",
    "Write this step as the usual one plus a part of the last, and solve for the rate. d cancels.",
)
PROBLEM = Derive(momentum_limit, __doc__, draw, STATEMENT, MISTAKES, HINTS, points=2, cases=cases)
