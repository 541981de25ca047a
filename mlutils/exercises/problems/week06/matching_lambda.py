"""Derive: the same model in other units"""

from ....checking import Mistake
from ....checking.problems import Derive
from ...shared.draws import between


def draw(rng):
    return {"copies": int(rng.integers(3, 20))}


STATEMENT = "Each row now occurs <<copies>> times."


def cases(rng):
    return [(between(rng, 1.2, 5), between(rng, 1.3, 4)) for _ in range(6)]


def matching_lambda(lam, c, *, copies):
    for_units = c**2  #: the factor for the units
    for_rows = copies  #: the factor for the copies
    return lam * for_units * for_rows


MISTAKES = {
    Mistake("units-inverted", for_units=lambda c: c ** (-2)):
        "Larger features need smaller weights, which the penalty hardly feels. So λ must rise with "
        "c.",
    Mistake("penalty-not-squared", for_units=lambda c: c):
        "The weights change by one factor of c, but the penalty is on their squares.",
    Mistake("copies-ignored", for_rows=lambda: 1):
        "The copies leave the mean loss as it was, but there is an N in the penalty too.",
    Mistake("copies-inverted", for_rows=lambda copies: 1 / copies):
        "More rows weaken the penalty, since it is divided by N. So λ must rise to make up for "
        "them.",
}  # fmt: skip

HINTS = (
    "Which new weights give every example its old score? What is the mean loss then?",
    "Write the new penalty of those weights, and make it equal to the old penalty.",
)
PROBLEM = Derive(matching_lambda, __doc__, draw, STATEMENT, MISTAKES, HINTS, points=2, cases=cases)
