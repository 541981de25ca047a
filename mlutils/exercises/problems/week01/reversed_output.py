"""Derive: the model turned around"""

from ....checking import Mistake
from ....checking.problems import Derive
from ...shared.draws import probabilities


def draw(rng):
    return {"scale": int(rng.integers(2, 5)), "factor": int(rng.integers(2, 10))}


STATEMENT = (
    r"Every weight is multiplied by $-<<scale>>$. Then $\ln <<factor>>$ is added to the bias."
)


def cases(rng):
    return [(p,) for p in probabilities(rng)]


def reversed_output(p, *, scale, factor):
    turned = (1 - p) / p  #: the odds with every sign reversed
    scaled = turned**scale  #: the odds with the weights multiplied
    odds = factor * scaled  #: the new odds
    return odds / (1 + odds)


MISTAKES = {
    Mistake("not-turned", turned=lambda right: 1 / right):
        "Your output rises with p. The multiplier is negative, which swaps the classes.",
    Mistake("odds-multiplied", scaled=lambda turned, scale: scale * turned):
        "Multiplying a score does not multiply the odds. They are its exponential.",
    Mistake("shift-first", odds=lambda scaled, factor, scale: scaled / factor**scale):
        "You add to the bias first, and multiply that too. The order is the other way around.",
    Mistake("odds-returned", result=lambda odds: odds):
        "These are the new odds. Turn them back into a probability.",
}  # fmt: skip

HINTS = (
    "Write the old score in terms of p. The new score is a simple function of the old one.",
    "The new odds are the exponential of the new score, and no logarithm is left in them.",
)
PROBLEM = Derive(reversed_output, __doc__, draw, STATEMENT, MISTAKES, HINTS, points=2, cases=cases)
