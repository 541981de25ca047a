"""Fit with SciPy"""

import numpy as np
import scipy

from ...checking import Exercise, Mistake
from ...formulas.arrays import add_ones
from ...formulas.cross_entropy import gradient, stable_cost
from ...formulas.descent import cost_and_gradient, fit_logistic
from ...formulas.scaling import standardize
from ..shared.draws import Cases, Rng, problem
from ..shared.messages import common


def cases(rng: Rng) -> Cases:
    yield add_ones(np.array([[1.0], [1], [1], [4], [4], [4]])), np.array([0, 0, 1, 0, 1, 1])
    for n, d in ((4, 2), (6, 3)):
        _, X, y = problem(rng, n, d)
        # The features must matter, or weights in any units would do.
        while np.linalg.cond(X) > 6 or abs(X.T @ (y - y.mean())).max() < n / 5:
            _, X, y = problem(rng, n, d)
        # Every row occurs with both labels, so a minimum exists.
        yield np.tile(X, (3, 1)), np.r_[y, y, 1 - y]


def steps(X, y):
    function = cost_and_gradient
    start = np.zeros(X.shape[1])
    data = X, y
    jac = True
    found = scipy.optimize.minimize(function, start, args=data, jac=jac)
    return found.x


def is_minimum(w, X, y):
    return abs(gradient(w, X, y)).max() < 5e-4


def scaled(X):
    return add_ones(standardize(X[:, 1:], X[:, 1:]))


MISTAKES = {
    Mistake("weights-near-zero", lambda w, *_: abs(w).max() < 0.001, result=lambda start: start):
        "Your weights are practically 0. Either you return the start or the last gradient, not the "
        "result's `x`, or the search is stuck because its gradient is not its cost's slope.",
    Mistake("cost-returned", result=lambda found: found.fun):
        "This is the lowest cost, the result's `fun`. Return the weights that reach it.",
    Mistake("pair-not-announced", jac=lambda: None):
        "`minimize` expected one number from the function, and got a pair. Say so with `jac=True`.",
    Mistake("no-gradient-supplied", function=lambda: stable_cost):
        "`jac=True` promises the cost and the gradient, but your function returns a single number.",
    Mistake("function-called", function=lambda X, y: cost_and_gradient(0 * X[0], X, y)):
        "`minimize` is given a pair of values, not a function. Pass its name without parentheses.",
    Mistake("data-not-passed", data=lambda: ()):
        "`minimize` calls your function with the weights alone. Hand it the data in `args`.",
    Mistake("data-swapped", data=lambda X, y: (y, X)):
        "Your function receives `y` where it expects `X`. `args` is passed on in order.",
    Mistake("weights-in-args", data=lambda start, X, y: (start, X, y)):
        "`minimize` supplies the weights itself, so `args` holds only what comes after them.",
    Mistake(
        "start-misshapen",
        start=(
            lambda right: np.r_[0, right],
            lambda right: right[1:],
            lambda y: 0 * y,
            lambda X: 0 * X,
        ),
    ): "Your start has the wrong shape. It is flat, with one zero for each column of `X`.",
    **common("ones-added-again", result=lambda X, y: fit_logistic(add_ones(X), y)),
    Mistake(
        "scaled-units",
        lambda w, X, y: is_minimum(w, scaled(X), y),
        data=lambda X, y: (scaled(X), y),
    ): "These are weights for standardized features. Fit `X`, or convert them (section 3.4).",
    Mistake(
        "not-at-the-minimum",
        lambda w, X, y: stable_cost(w, X, y) < np.log(2),
        result=lambda right: right / 2,
    ): "The gradient is not yet 0 here. Let `minimize` run until it stops by its default test.",
    **common("bias-dropped", result=lambda right: right[1:]),
}  # fmt: skip

HINTS = (
    "Follow the example above, with your `cost_and_gradient` as the function and one zero "
    "for each column of `X` as the start.",
    "Pass the function itself, without calling it. `args` holds what it needs after `w`, in "
    "order, and `jac=True` says that it returns a pair.",
    "`minimize` returns a report. The weights are its attribute `x`.",
)
EXERCISE = Exercise(
    fit_logistic,
    __doc__,
    cases,
    steps,
    MISTAKES,
    HINTS,
    points=2,
    accepts=is_minimum,
    tolerance=1e-3,
)
