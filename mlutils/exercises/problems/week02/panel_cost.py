"""Labels that are uncertain"""

import numpy as np

from ....checking import Mistake
from ....checking.problems import Code
from ....formulas.logistic import sigmoid
from ...shared.draws import problems
from ...shared.operations import average


def draw(rng):
    return {"doctors": int(rng.integers(5, 20))}


STATEMENT = "The panel has <<doctors>> doctors."


def cases(rng, *, doctors):
    for w, X, y in problems(rng):
        yield w, X, rng.choice(np.arange(1, doctors), len(y))


def huge_scores(rng):
    yield np.array([0.0, 400.0]), np.array([[1.0, 2.0], [1.0, -1.0]]), np.array([1, 3])


def panel_cost(w, X, votes, *, doctors):
    z = X @ w  #: the scores
    share = votes / doctors  #: the probability that the label is 1
    if_one = np.logaddexp(0, -z)  #: the loss if the label is 1
    if_zero = np.logaddexp(0, z)  #: the loss if the label is 0
    losses = share * if_one + (1 - share) * if_zero  #: the losses
    return average(losses)


MISTAKES = {
    Mistake("majority-label", share=lambda right: (right > 0.5) * 1.0):
        "You round each vote to a label, which throws away how divided the panel was.",
    Mistake("votes-for-share", share=lambda votes: votes):
        "The counts stand where probabilities belong. Divide by the size of the panel.",
    Mistake("sign-trick", losses=lambda z, share: np.logaddexp(0, (1 - 2 * share) * z)):
        "Multiplying the score by 1 - 2y picks a branch only for labels 0 and 1. Here both "
        "branches count.",
    Mistake(
        "log-of-mixture",
        losses=lambda z, share: -np.log(share * sigmoid(z) + (1 - share) * sigmoid(-z)),
    ):
        "You mix the two probabilities and then take the logarithm. That cost is lowest for p = 0 "
        "or 1, however divided the panel is. Mix the two losses.",
}  # fmt: skip

HINTS = (
    "Treat each doctor's vote as an example of its own, and average the losses of one tumor.",
    "Write both branches of the loss in terms of the score, as in section 2.8.",
)
PROBLEM = Code(
    panel_cost,
    __doc__,
    draw,
    STATEMENT,
    MISTAKES,
    HINTS,
    points=3,
    cases=cases,
    options={"edge_cases": huge_scores},
)
