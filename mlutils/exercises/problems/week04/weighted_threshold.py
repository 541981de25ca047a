"""Derive: a threshold after class weights"""

from ....checking import Mistake
from ....checking.problems import Derive
from ...shared.draws import between


def draw(rng):
    return {"times": int(rng.integers(3, 25))}


STATEMENT = "In training, each example of class 1 counted <<times>> times."


def cases(rng):
    return [(between(rng, 1.2, 3), between(rng, 4, 30)) for _ in range(5)]


def weighted_threshold(c_fp, c_fn, *, times):
    true_odds = c_fp / c_fn  #: the true odds at the threshold
    odds = times * true_odds  #: the model's odds at the threshold
    return odds / (1 + odds)


MISTAKES = {
    Mistake("weights-ignored", odds=lambda true_odds: true_odds):
        "This is the threshold for true probabilities. The weighted model's are too high, so class "
        "1 would be favored twice.",
    Mistake("corrected-backward", odds=lambda true_odds, times: true_odds / times):
        "You lower the threshold. The weights have already raised every output, so it must rise "
        "too.",
    Mistake(
        "probability-multiplied",
        result=lambda true_odds, times: times * true_odds / (1 + true_odds),
    ):
        "You multiply a probability by the weight, which can take it above 1. The copies add to "
        "the total too.",
    Mistake("prices-swapped", true_odds=lambda right: 1 / right):
        "Your threshold rises with the price of a miss. Expensive misses call for more alarms.",
}  # fmt: skip

HINTS = (
    "Of 100 examples that look alike, 100p are in class 1. What is their share after the copying?",
    "That share is the model's output. Put in the p at which the two decisions cost the same.",
)
PROBLEM = Derive(
    weighted_threshold,
    __doc__,
    draw,
    STATEMENT,
    MISTAKES,
    HINTS,
    points=2,
    cases=cases,
    options={"symbols": {"c_fp": r"c_\text{FP}", "c_fn": r"c_\text{FN}"}},
)
