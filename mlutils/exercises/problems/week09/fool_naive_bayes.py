"""Make naive Bayes sure of a coin toss"""

import numpy as np

from ....checking.problems import Counterexample, Flaw

EMAILS, WITHIN = 100, 0.01


def draw(rng):
    return {"both": int(rng.integers(8, 16)), "target": int(rng.integers(70, 93)) / 100}


STATEMENT = """
In each class, <<both>> emails have both words. Make naive Bayes give such an email a probability of
spam of **<<target>>**, to within 0.01.
"""


def _posterior(only_a, only_b, other_a, other_b, both):
    spam, other = (both + only_a) * (both + only_b), (both + other_a) * (both + other_b)
    return spam / (spam + other)


def fool_naive_bayes(*, both, target):
    only_a, only_b = np.indices((40, 40)).reshape(2, -1)
    best = abs(_posterior(only_a, only_b, 0, 0, both) - target).argmin()
    return only_a[best], only_b[best], 0, 0


def measure(answer, both):
    counts = np.array(answer)
    largest = counts.reshape(2, 2).sum(axis=1).max() + both
    return {"counts": counts, "largest": largest, "p": _posterior(*abs(counts), both)}


FLAWS = {
    Flaw(
        "not-counts",
        lambda counts: (counts < 0).any() or (counts % 1).any(),
        lambda: (0.2, 0.2, 0, 0),
    ): "These are numbers of emails, so they must be whole and not negative.",
    Flaw("too-many-emails", lambda largest: largest > EMAILS, lambda: (60, 60, 0, 0)):
        "One class would need <<largest:.0f>> emails, with those that have both words. It has 100.",
    Flaw("no-evidence-for-spam", lambda p: p <= 0.5, lambda: (0, 0, 20, 20)):
        "Naive Bayes gives <<p:.3f>>. It sees only how common each word is in each class, so the "
        "words must be more common in spam.",
    Flaw(
        "target-missed", lambda p, target: abs(p - target) > WITHIN + 1e-09, lambda: (1, 0, 0, 0)
    ):
        "Naive Bayes gives <<p:.3f>>, and not <<target>>. An email with both words counts toward "
        "the probability of each.",
}  # fmt: skip
HINTS = (
    "The priors are equal, so the odds of spam are a product of two ratios, one for each word.",
    "Turn the target into odds. Let the other mail have no word alone, and solve for the spam.",
)
PROBLEM = Counterexample(
    fool_naive_bayes, __doc__, draw, STATEMENT, FLAWS, HINTS, points=2, measure=measure
)
