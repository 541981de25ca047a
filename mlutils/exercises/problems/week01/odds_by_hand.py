"""What a weight does to a probability"""

import numpy as np

from ....checking import Mistake
from ....checking.problems import ByHand
from ...shared.draws import between, numbers


def draw(rng):
    weight = numbers(rng, 1, high=0.8)[0]
    return {"before": between(rng, 0.15, 0.85), "weight": weight, "rise": int(rng.integers(2, 5))}


STATEMENT = (
    "The probability is <<before>>, the weight is <<weight>>, and the feature rises by <<rise>>."
)


def odds_by_hand(*, before, weight, rise):
    shift = weight * rise
    odds = before / (1 - before)
    factor = np.exp(shift)
    after = odds * factor
    return after / (1 + after)


MISTAKES = {
    Mistake("percent", result=lambda right: 100 * right):
        "This is a percentage. Give the probability as a number from 0 to 1.",
    Mistake("probability-multiplied", result=lambda before, factor: before * factor):
        "You multiply the probability by the factor. It is the odds that are multiplied (section "
        "1.4).",
    Mistake("probability-shifted", result=lambda before, shift: before + shift):
        "You add the change to the probability. It is added to the score.",
    Mistake("odds-returned", result=lambda after: after):
        "These are the new odds. Turn them back into a probability.",
    Mistake("one-unit-only", shift=lambda weight: weight):
        "This is for a rise of one unit, and the feature rises by <<rise>>.",
    Mistake("factors-added", factor=lambda weight, rise: rise * np.exp(weight)):
        "Each unit multiplies the odds by the same factor. So <<rise>> units give a power of that "
        "factor, not a multiple.",
    Mistake("probability-for-score", odds=lambda before: np.exp(before)):
        "You take <<before>> for the score. It is the sigmoid's output, so first run the model "
        "backward.",
}  # fmt: skip

HINTS = (
    "The change is simple for the score and for the odds, but not for the probability.",
    "Go from the probability to its score, move the score, and go back.",
)
PROBLEM = ByHand(odds_by_hand, __doc__, draw, STATEMENT, MISTAKES, HINTS, points=2)
