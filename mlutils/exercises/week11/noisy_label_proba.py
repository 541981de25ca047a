"""Derive: the probability of a noisy label"""

from ...checking import Derivation, Mistake
from ...formulas.link_steps import noisy_label_proba
from ..shared.draws import Cases, Rng, between, probabilities


def cases(rng: Rng) -> Cases:
    return [(p, between(rng, 0.02, 0.3)) for p in probabilities(rng)]


def steps(p, eps):
    kept = (1 - eps) * p  #: the term for a true 1 that is kept
    flipped = eps * (1 - p)  #: the term for a true 0 that is flipped
    return kept + flipped


MISTAKES = {
    Mistake("only-ones-flip", flipped=(lambda: 0, lambda p, eps: -eps * p)):
        "At p = 0 you never record a 1. But a true 0 that is flipped is recorded as 1.",
    Mistake("only-zeros-flip", kept=lambda p: p): "Your true 1s never flip. Flips go both ways.",
    Mistake("other-label", result=lambda right: 1 - right):
        "This is the probability that a 0 is recorded. With eps = 0 the answer should be p.",
    Mistake("redrawn-not-flipped", result=lambda p, eps: noisy_label_proba(p, eps / 2)):
        "This replaces a label by a coin toss, which changes it half the time. A flip always does.",
    Mistake("noise-added", result=(lambda p, eps: p + eps, lambda p, eps: p - eps)):
        "Shifting p by eps can leave the range 0 to 1. Find each way for a 1 to be recorded.",
    Mistake("ways-multiplied", result=lambda kept, flipped: kept * flipped):
        "You multiply the two ways to record a 1. Only one can happen, so their probabilities add.",
    Mistake("flipped-ones", result=lambda p, eps: p * eps):
        "This is the chance of a true 1 that is flipped, which is recorded as 0.",
    Mistake("label-is-right", flipped=lambda p, eps: (1 - eps) * (1 - p)):
        "You count the true 0s that are kept. Those are recorded correctly, but not as 1.",
    Mistake("noise-cancels", result=lambda p: p):
        "This is just p. The flips do not cancel: p of the labels are 1s, and 1 - p are 0s.",
}  # fmt: skip

HINTS = (
    "There are two ways for a 1 to be recorded. Add their probabilities.",
    "Either the true label is 1 and it is kept, or the true label is 0 and it is flipped.",
    "The flip is independent of the label, so the first way has the probability p(1 - eps).",
)
SYMBOLS = {"eps": r"\epsilon"}
EXERCISE = Derivation(
    noisy_label_proba, __doc__, cases, steps, MISTAKES, HINTS, points=1, symbols=SYMBOLS
)
