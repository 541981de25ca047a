"""Choose a point on the ROC curve"""

import numpy as np

from ....checking import Mistake
from ....checking.problems import ByHand

#: In twentieths. They grow fast enough to keep the curve bent one way.
GAPS = np.array([0, 1, 2, 3, 5])


def draw(rng):
    while True:
        false_rates = np.cumsum(GAPS + rng.integers(2, size=5)) / 20
        true_rates = 1 - np.cumsum(GAPS + rng.integers(2, size=5))[::-1] / 20
        bad, price = int(rng.choice([10, 15, 20, 25, 30])), int(rng.integers(2, 13))
        costs = np.sort(bad * price * (1 - true_rates) + (100 - bad) * false_rates)
        if costs[1] > 1.03 * costs[0]:
            return {
                "false_rates": false_rates,
                "true_rates": true_rates,
                "bad": bad,
                "price": price,
            }


STATEMENT = (
    "Of the payments, <<bad>>% are fraud. A miss costs <<price>>, and a false alarm costs 1."
)


def cheapest_roc_point(*, false_rates, true_rates, bad, price):
    shares = np.array([100 - bad, bad])
    prices = np.array([1, price])
    missed = 1 - true_rates
    costs = (shares * prices) @ [false_rates, missed]
    best = np.argmin(costs)
    return best + 1, costs[best]


MISTAKES = {
    Mistake(
        "rates-for-counts", shares=(lambda: np.array([100, 100]), lambda: np.array([50, 50]))
    ): "You count the two classes as equally large. Each rate is a share of its own class.",
    Mistake("prices-swapped", prices=lambda right: right[::-1]):
        "The higher price is on the false alarms. A miss is a fraud that was not flagged.",
    Mistake("errors-counted", prices=lambda: np.ones(2)):
        "You count the errors, which finds the most accurate point. They have different prices.",
    Mistake("hits-charged", missed=lambda true_rates: true_rates):
        "You charge for the frauds that are caught. The misses are the distance to the top of the "
        "chart.",
    Mistake("cost-of-one", shares=lambda right: right / 100):
        "This is the cost of one payment. Give that of a hundred.",
    Mistake(
        "nearest-to-the-corner",
        best=lambda false_rates, missed: np.hypot(false_rates, missed).argmin(),
    ):
        "You take the point nearest to the top left corner. That ignores the prices and the sizes "
        "of the classes.",
}  # fmt: skip

HINTS = (
    "Of 100 payments, how many are honest, and how many of those does a point flag?",
    "Going from one point to the next adds false alarms and removes misses. Does that pay?",
)
PROBLEM = ByHand(
    cheapest_roc_point,
    __doc__,
    draw,
    STATEMENT,
    MISTAKES,
    HINTS,
    points=2,
    hands_out=("false_rates", "true_rates"),
)
