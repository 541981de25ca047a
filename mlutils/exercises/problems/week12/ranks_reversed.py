"""A higher score and a lower probability"""

import numpy as np

from ....checking.problems import Counterexample, Flaw
from ....formulas.arrays import add_ones
from ....formulas.predictive import predictive_proba
from ...shared.draws import between, numbers

TOLERANCE = 0.005


def draw(rng):
    w = np.array([between(rng, 2, 3), numbers(rng, 1, high=0.7)[0]])
    S = np.diag([between(rng, 0.2, 1), between(rng, 2, 6)])
    return {"w": w, "S": S, "variances": np.diag(S), "drop": int(rng.integers(4, 13)) / 100}


STATEMENT = """
The weights have the mean `<<w>>` and the variances `<<variances>>`, and are independent. The
predictive probability must fall by <<drop>>.
"""


def _predictive(x, w, S):
    return predictive_proba(w, S, add_ones(x[:, None]))


def ranks_reversed(*, w, S, drop):
    x = np.linspace(0, 10, 2001) * np.sign(w[1])
    p = _predictive(x, w, S)
    return 0, x[abs(p[0] - p - drop).argmin()]


def measure(answer, w, S):
    first, second = _predictive(np.array(answer), w, S)
    return {"rise": w[1] * (answer[1] - answer[0]), "first": first, "second": second}


FLAWS = {
    Flaw("score-not-higher", lambda rise: rise <= 0, lambda w: (0, -w[1])):
        "The plug-in probability must be higher at your second input. Look at the sign of the "
        "slope.",
    Flaw("same-order", lambda first, second: second >= first, lambda w: (-5 * w[1], 0)):
        "The predictive probability goes from <<first:.3f>> to <<second:.3f>>, so it rises too. "
        "Where does the doubt grow faster than the score?",
    Flaw(
        "other-drop",
        lambda first, second, drop: abs(first - second - drop) > TOLERANCE,
        lambda w: (0, 1000 * w[1]),
    ): "That is a reversal, from <<first:.3f>> to <<second:.3f>>. Now make the fall <<drop>>.",
}  # fmt: skip

HINTS = (
    "Far from 0, both the mean score and its standard deviation grow in proportion to x.",
    "Plot the predictive probability against x, on the side where the score rises.",
)
PROBLEM = Counterexample(
    ranks_reversed, __doc__, draw, STATEMENT, FLAWS, HINTS, points=2, measure=measure
)
