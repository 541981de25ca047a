"""A weight that the penalty raises"""

import numpy as np

from ....checking.problems import Counterexample, Flaw
from ....formulas.arrays import add_ones
from ....formulas.ridge import ridge_weights


def draw(rng):
    a, b = rng.choice(np.arange(1, 5), 2, replace=False)
    first, second = np.array([-a, -b, b, a]), np.array([-b, -a, a, b]) * rng.choice([-1, 1])
    return {
        "first": first,
        "second": second,
        "lam": int(rng.integers(2, 12)),
        "goal": int(rng.integers(2, 10)),
    }


STATEMENT = r"""
The features are `x1 = <<first>>` and `x2 = <<second>>`. With $\lambda = <<lam>>$, the weight $w_2$
must be <<goal>>.
"""


def _weight(y, first, second, lam):
    return ridge_weights(add_ones(np.column_stack([first, second])), y, lam)[2]


def weight_that_grows(*, first, second, lam, goal):
    return first * goal / _weight(first, first, second, lam)


def measure(answer, first, second, lam):
    return {
        "plain": _weight(answer, first, second, 0),
        "penalized": _weight(answer, first, second, lam),
    }


FLAWS = {
    Flaw("needed-without-penalty", lambda plain: abs(plain) > 0.05, lambda second: second):
        "With no penalty, w₂ is already <<plain:.2f>>. Choose targets that the model can fit "
        "perfectly without that feature.",
    Flaw("nothing-to-share", lambda penalized: abs(penalized) < 1e-06, lambda: np.ones(4)):
        "Your w₂ is 0 with the penalty too. It can only take over work that w₁ was doing.",
    Flaw(
        "other-size",
        lambda penalized, goal: abs(penalized / goal - 1) > 0.01,
        lambda first: first / 10,
    ):
        "The penalty does move w₂ away from 0, but to <<penalized:.3f>>. What happens to the "
        "weights when you multiply all the targets by a number?",
}  # fmt: skip

HINTS = (
    "The two features are alike. If one carries a large weight, how can the fit lower its penalty?",
    "Find any targets with the effect. The weights are linear in the targets, so scale them.",
)
PROBLEM = Counterexample(
    weight_that_grows, __doc__, draw, STATEMENT, FLAWS, HINTS, points=2, measure=measure
)
