"""A screening test by hand"""

from ....checking import Mistake
from ....checking.problems import ByHand


def draw(rng):
    return {
        "caught": int(rng.integers(70, 96)),
        "alarms": int(rng.integers(4, 20)),
        "ill": int(rng.integers(6, 16)),
    }


STATEMENT = """
In the study, the test flagged <<caught>>% of the ill and <<alarms>>% of the healthy. In the town,
<<ill>>% of the people are ill.
"""


def screening_by_hand(*, caught, alarms, ill):
    share = ill / 100
    hits = share * caught / 100
    false_alarms = (1 - share) * alarms / 100
    precision = hits / (hits + false_alarms)
    errors = share - hits + false_alarms
    return precision, errors


MISTAKES = {
    Mistake("study-for-town", share=lambda: 0.5):
        "These are the study's figures. In the town far more people are healthy, and each can "
        "raise a false alarm.",
    Mistake("recall-for-precision", precision=lambda caught: caught / 100):
        "Your first number is the share of the ill who are flagged. Precision is a share of the "
        "flagged.",
    Mistake("alarms-among-everyone", false_alarms=lambda alarms: alarms / 100):
        "You apply the false positive rate to everyone. Only the healthy can be false positives.",
    Mistake("accuracy-for-errors", errors=lambda right: 1 - right):
        "Your second number is the accuracy. Give the share of the results that are wrong.",
    Mistake("misses-left-out", errors=lambda false_alarms: false_alarms):
        "Your errors are only the false alarms. A miss is an error too.",
    Mistake("percent", result=lambda precision, errors: (100 * precision, 100 * errors)):
        "These are percentages. Give fractions between 0 and 1.",
    Mistake(
        "precision-of-the-study", precision=lambda caught, alarms: caught / (caught + alarms)
    ):
        "Your precision is that of the study. In the town far more people are healthy, and each "
        "can raise a false alarm.",
}  # fmt: skip

HINTS = (
    "Imagine 10,000 people of the town, and fill in their confusion matrix.",
    "Each of the study's two rates belongs to one row of that matrix.",
)
PROBLEM = ByHand(screening_by_hand, __doc__, draw, STATEMENT, MISTAKES, HINTS, points=2)
