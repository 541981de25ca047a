"""Momentum with a brake"""

import numpy as np

from ....checking import Mistake
from ....checking.problems import Code
from ....formulas.cross_entropy import gradient, stable_cost
from ...shared.draws import between, problem


def draw(rng):
    return {"beta": int(rng.integers(70, 96)) / 100}


STATEMENT = r"The momentum is $\beta = <<beta>>$."


def cases(rng):
    for n, steps in ((3, 1), (4, 2), (5, 3), (3, 8), (4, 12), (6, 14)):
        w, X, y = problem(rng, n, 1)
        # With both labels on every row there is a minimum to overshoot.
        yield w, np.vstack([X, X, X[0]]), np.r_[y, 1 - y, 1], between(rng, 1.1, 1.9), steps


def braked_momentum(w, X, y, rate, steps, *, beta):
    here, last = w, 0 * w
    for _ in range(steps):
        usual = -rate * gradient(here, X, y)  #: the usual step
        carried = beta * last  #: the part of the last step
        proposed = usual + carried  #: the step with momentum
        rises = stable_cost(here + proposed, X, y) > stable_cost(here, X, y)
        taken = usual if rises else proposed
        last = taken
        here = here + taken
    return here


MISTAKES = {
    Mistake("no-brake", rises=lambda: False):
        "You always take the step with momentum, even when it raises the cost.",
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
        "brake-against-usual",
        rises=lambda here, X, y, usual, proposed: (
            stable_cost(here + proposed, X, y) > stable_cost(here + usual, X, y)
        ),
    ): "You brake whenever the usual step would be better. Compare with the cost where you stand.",
}  # fmt: skip

HINTS = (
    "Two arrays pass from one step to the next: the weights, and the last change of the weights.",
    "Decide on the step first. Only then move, and remember what you really did.",
)
PROBLEM = Code(braked_momentum, __doc__, draw, STATEMENT, MISTAKES, HINTS, points=3, cases=cases)
