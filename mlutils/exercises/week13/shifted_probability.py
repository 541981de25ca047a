"""Derive: a probability under a new base rate"""

import numpy as np

from ...checking import Derivation, Mistake
from ...formulas.base_rate_steps import shifted_probability
from ..shared.draws import Cases, Rng, probabilities


def cases(rng: Rng) -> Cases:
    return [tuple(probabilities(rng, 3)) for _ in range(6)]


def steps(p, old_rate, new_rate):
    before = p / (1 - p)  #: the old odds
    old = old_rate / (1 - old_rate)  #: the odds of the old rate
    new = new_rate / (1 - new_rate)  #: the odds of the new rate
    factor = new / old  #: the factor on the odds
    odds = before * factor  #: the new odds
    return odds / (1 + odds)


MISTAKES = {
    Mistake("not-normalized", result=lambda p, old_rate, new_rate: p * new_rate / old_rate):
        "You rescale p by the ratio of the rates, which can take it above 1. Class 0 changes too.",
    Mistake("odds-returned", result=(lambda odds: odds, lambda odds: np.log(odds))):
        "These are the odds, or the log-odds. Turn them back into a probability.",
    Mistake("old-rate-kept", old=(lambda: 1, lambda right: 1 / right)):
        "The old prior is still inside p, and must be divided out. Equal rates should give back p.",
    Mistake("class-0-rate-unchanged", factor=lambda old_rate, new_rate: new_rate / old_rate):
        "You scale the odds by the ratio of the rates. Class 0 changes too: use the rates' odds.",
    Mistake(
        "class-0-ratio-upside-down",
        factor=lambda old_rate, new_rate: new_rate / old_rate * (1 - new_rate) / (1 - old_rate),
    ): "The ratio for class 0 is upside down. For each class, the new rate goes over the old one.",
    Mistake("odds-factor-on-p", result=lambda p, factor: p * factor):
        "You multiply p by the factor for its odds. Go to the odds, rescale those, and come back.",
    Mistake("difference-added", result=lambda p, old_rate, new_rate: p + new_rate - old_rate):
        "You add the change in the rate to p. In Bayes' rule the prior is a factor.",
    Mistake("p-for-odds", before=(lambda p: p, lambda p: np.exp(p))):
        "You use p itself in place of its odds, or of its log-odds.",
    Mistake("sigmoid-of-odds", odds=lambda right: np.exp(right)):
        "You apply the sigmoid to the odds, but it takes log-odds.",
    Mistake(
        "difference-added-to-score", factor=lambda old_rate, new_rate: np.exp(new_rate - old_rate)
    ): "You add the change in the rate to the score. It changes as the rate's log-odds do.",
    Mistake("odds-added", odds=lambda before, old, new: before + new - old):
        "You add and subtract the odds of the rates. They are factors; only their logarithms add.",
    Mistake("rates-swapped", factor=(lambda right: 1 / right, lambda old, new: 1 / (old * new))):
        "Your probability rises as class 1 becomes rarer. The new rate's odds go on top.",
}  # fmt: skip

HINTS = (
    "Write the equation for the odds twice, once with each base rate. The ratio of the "
    "densities is the same in both.",
    "Solve the old equation for that ratio, and put it into the new one. That gives the new odds.",
    "The new odds are the old odds, divided by the odds of `old_rate` and multiplied by those "
    "of `new_rate`. Odds of r to 1 are a probability of r / (1 + r).",
)
SYMBOLS = {"old_rate": r"\pi_\text{old}", "new_rate": r"\pi_\text{new}"}
EXERCISE = Derivation(
    shifted_probability, __doc__, cases, steps, MISTAKES, HINTS, points=2, symbols=SYMBOLS
)
