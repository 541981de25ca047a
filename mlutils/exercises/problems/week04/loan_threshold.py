"""Derive: a threshold for each loan"""

import numpy as np

from ....checking import Mistake
from ....checking.problems import Derive


def draw(rng):
    return {
        "interest": int(rng.integers(8, 20)),
        "lost": 5 * int(rng.integers(8, 17)),
        "fee": 10 * int(rng.integers(2, 8)),
    }


STATEMENT = """
A good loan earns <<interest>>% of its amount. A bad one earns nothing, and <<lost>>% of its
amount is lost. The paperwork for any loan that is granted costs the bank <<fee>> dollars.
"""


def cases(rng):
    return [
        (100.0 * hundreds,) for hundreds in rng.choice(np.arange(10, 60), 5, replace=False).tolist()
    ]


def loan_threshold(amount, *, interest, lost, fee):
    earned = interest / 100 * amount
    if_good = earned - fee  #: the gain from a good loan
    if_bad = lost / 100 * amount + fee  #: the loss from a bad loan
    return if_good / (if_good + if_bad)


MISTAKES = {
    Mistake("fee-left-out", if_good=lambda earned: earned, if_bad=lambda right, fee: right - fee):
        "The paperwork is missing, so the amount cancels. It counts against every loan that is "
        "granted.",
    Mistake("fee-only-if-good", if_bad=lambda right, fee: right - fee):
        "You charge the paperwork only to good loans. A bad one needs it too.",
    Mistake("fee-only-if-bad", if_good=lambda earned: earned):
        "You charge the paperwork only to bad loans. A good one needs it too.",
    Mistake("chance-of-good", result=lambda right: 1 - right):
        "This is the chance of a good loan at which the bank breaks even. p is that of a bad one.",
    Mistake("odds-for-probability", result=lambda if_good, if_bad: if_good / if_bad):
        "These are the odds at which the bank breaks even. It earns only with probability 1 - p.",
}  # fmt: skip

HINTS = (
    "Refusing gains nothing. Write the expected gain of lending, in terms of p and the amount.",
    "Set that gain to 0, and collect the terms with p.",
)
PROBLEM = Derive(loan_threshold, __doc__, draw, STATEMENT, MISTAKES, HINTS, points=2, cases=cases)
