"""Momentum with a brake"""

import numpy as np

from ....checking import Mistake
from ....checking.problems import Code
from ....formulas.cross_entropy import gradient, stable_cost
from ...shared.draws import between, problem


def draw(rng):
    return {"gain": int(rng.integers(4, 21))}


STATEMENT = "On a slope that never changes, the steps should approach <<gain>> times the usual one."


def cases(rng):
    for n, steps in ((3, 1), (4, 2), (5, 3), (3, 8), (4, 12), (6, 14)):
        w, X, y = problem(rng, n, 1)
        # With both labels on every row there is a minimum to overshoot.
        yield w, np.vstack([X, X, X[0]]), np.r_[y, 1 - y, 1], between(rng, 1.1, 1.9), steps


def braked_momentum(w, X, y, rate, steps, *, gain):
    beta = 1 - 1 / gain  #: the momentum
    here, last = w, 0 * w
    for _ in range(steps):
        slopes = gradient(here, X, y)  #: the gradient
        usual = -rate * slopes  #: the usual step
        carried = beta * last  #: the part of the last step
        proposed = usual + carried  #: the step with momentum
        rises = slopes @ proposed > 0
        taken = usual if rises else proposed
        last = taken
        here = here + taken
    return here


MISTAKES = {
    Mistake("no-brake", rises=lambda: False):
        "You always take the step with momentum, even when it starts uphill.",
    Mistake("only-last-gradient", last=lambda usual: usual):
        "You remember only the usual part of the last step. Remember the whole step that was "
        "taken.",
    Mistake("refused-step-remembered", last=lambda proposed: proposed):
        "After braking you remember the step that you refused, and not the one that you took.",
    Mistake("memory-cleared", last=lambda rises, taken: 0 * taken if rises else taken):
        "After braking you remember nothing. The usual step was taken, so it is the last step.",
    Mistake("brake-stands-still", taken=lambda rises, right: 0 * right if rises else right):
        "When you brake, you stand still for a step. Take the usual step instead.",
    Mistake("steps-averaged", proposed=lambda usual, carried, beta: (1 - beta) * usual + carried):
        "You average the two steps. Here the usual step counts in full.",
    Mistake(
        "brake-on-cost",
        rises=lambda here, X, y, proposed: (
            stable_cost(here + proposed, X, y) > stable_cost(here, X, y)
        ),
    ):
        "You compare the costs at the two ends of the step. The brake asks only how the step "
        "starts.",
    Mistake("brake-on-last-step", rises=lambda slopes, last: slopes @ last > 0):
        "You test the direction of the last step. Test the step that you are about to take.",
    Mistake("brake-on-one-weight", rises=lambda slopes, proposed: (slopes * proposed > 0).any()):
        "You brake if any one weight moves uphill. The others may more than make up for it.",
    Mistake("one-step-of-memory", beta=lambda gain: gain - 1):
        "Your β gives that length at the second step already. Each step passes on all the earlier "
        "ones, so they keep growing.",
    Mistake("brake-reversed", rises=lambda slopes, proposed: slopes @ proposed < 0):
        "You brake when the step starts downhill. Which way does the gradient point?",
    Mistake(
        "brake-at-the-end",
        rises=lambda here, X, y, proposed: gradient(here + proposed, X, y) @ proposed > 0,
    ): "You test the slope where the step ends. The brake asks how it starts.",
}  # fmt: skip

HINTS = (
    "Once the steps have stopped growing, each equals the one before. That gives β.",
    "Section 3.5 found what the gradient promises for the usual step. Do that for any step.",
    "Decide on the step first. Only then move, and remember what you really did.",
)
PROBLEM = Code(braked_momentum, __doc__, draw, STATEMENT, MISTAKES, HINTS, points=3, cases=cases)
