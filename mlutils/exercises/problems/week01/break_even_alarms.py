"""Derive: when accuracy prefers doing nothing"""

from ....checking import Mistake
from ....checking.problems import Derive


def draw(rng):
    return {"percent": int(rng.integers(60, 98))}


STATEMENT = "The test finds <<percent>>% of the sick."


def cases(rng):
    return [(percent / 100,) for percent in rng.choice(range(3, 40), 6, replace=False).tolist()]


def break_even_alarms(s, *, percent):
    found = s * percent / 100  #: the share of all people who are sick and found
    healthy = 1 - s  #: the share who are healthy
    return found / healthy


MISTAKES = {
    Mistake("share-of-everyone", healthy=lambda: 1):
        "This is the false alarms' share of all people. You want their share of the healthy.",
    Mistake("missed-for-found", found=lambda s, right: s - right):
        "You balance the false alarms against the sick who are missed. The baseline misses those "
        "too. What does the test gain over it?",
    Mistake("perfect-test", found=lambda s: s): "This holds for a test that finds all of the sick.",
}  # fmt: skip

HINTS = (
    "Write each accuracy as the share who are sick and right, plus the share healthy and right.",
    "Against the baseline, the test gains each sick person found, and loses each false alarm.",
)
PROBLEM = Derive(
    break_even_alarms, __doc__, draw, STATEMENT, MISTAKES, HINTS, points=2, cases=cases
)
