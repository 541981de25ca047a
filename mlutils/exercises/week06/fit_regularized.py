"""Fitting with a penalty"""

from collections.abc import Callable

import numpy as np
import scipy

from ...checking import Exercise, Mistake
from ...formulas.cross_entropy import gradient, stable_cost
from ...formulas.regularized import fit_regularized, regularized_cost, regularized_gradient
from ..shared.draws import Array, Cases, Rng, design
from ..shared.penalty import strength


def cases(rng: Rng) -> Cases:
    """Unequal classes and an informative feature, so that bias and penalty both matter."""
    for n, d in ((5, 1), (7, 2), (10, 3)):
        y = rng.permutation(np.arange(n) < n // 3).astype(int)
        X = design(rng, n, d)
        X[:, 1] = abs(X[:, 1]) * (2 * y - 1)
        X[y.argmin(), 1] = 0.3
        yield X, y, strength(rng)


def steps(X, y, lam):
    cost = regularized_cost
    jac = regularized_gradient
    size = X.shape[1]
    start = np.zeros(size)
    args = X, y, lam
    found = scipy.optimize.minimize(cost, start, args, method="L-BFGS-B", jac=jac, tol=1e-12)
    return found.x


def is_level(slopes: Array) -> bool:
    return abs(slopes).max() < 1e-3


def is_best(w: Array, X: Array, y: Array, lam: float) -> bool:
    return is_level(regularized_gradient(w, X, y, lam))


def best_for(name: str, changed: Callable[[float, int], float]) -> Mistake:
    """The mistake of minimizing the cost for `changed(lam, N)` in place of `lam`."""
    return Mistake(
        name,
        lambda w, X, y, lam: is_best(w, X, y, changed(lam, len(y))),
        args=lambda X, y, lam: (X, y, changed(lam, len(y))),
    )


MISTAKES = {
    Mistake("zeros-returned", lambda w, *_: is_level(w), result=lambda start: start):
        "Your weights are all 0, or nearly. Return the result's `x`, not the start or the final "
        "gradient. If you did, the search never moved: `jac` must be the gradient, not a step.",
    best_for("penalty-missing", lambda lam, N: 0):
        "These are the best weights without a penalty. `lam` must reach both cost and gradient.",
    best_for("penalty-not-averaged", lambda lam, N: lam * N):
        "Your penalty is N times too strong. Pass `lam` as it is: the cost divides it by N.",
    best_for("penalty-averaged-twice", lambda lam, N: lam / N):
        "Your penalty is N times too weak. Pass `lam` as it is: the cost divides it by N.",
    best_for("lam-left-out", lambda lam, N: 1):
        "These are the best weights for lam = 1, whatever `lam` is. Pass the argument on.",
    Mistake(
        "bias-penalized",
        lambda w, X, y, lam: is_level(gradient(w, X, y) + lam / len(y) * w),
        result=lambda X, y, lam: fit_regularized(np.c_[0 * y, X], y, lam)[1:],
    ): "These weights minimize a cost that penalizes the bias too. It is left free (section 6.2).",
    Mistake("cost-returned", result=lambda found: found.fun):
        "This is the lowest cost, the attribute `fun` of the result. The weights are `x`.",
    Mistake("no-gradient-supplied", jac=lambda: True):
        "`jac=True` promises one function that returns both cost and gradient, and yours returns a "
        "single number. Pass the gradient's function as `jac`.",
    Mistake("gradient-called", jac=lambda X: np.ones(X.shape[1])):
        "An array stands where a single value is needed. If it is `jac`: pass the function's name "
        "without parentheses, so that it can be called at many weights.",
    Mistake("cost-called", cost=lambda: np.log(2)):
        "`minimize` got a number, not a function. Pass the cost's name without parentheses.",
    Mistake("data-not-passed", args=(lambda: (), lambda X, y: (X, y))):
        "Not all the arguments reach your cost. `args` holds everything that it needs after `w`.",
    Mistake("plain-gradient-given-lam", jac=lambda: gradient):
        "Week 2's `gradient` takes no `lam`. `jac` must be the gradient of the cost you minimize.",
    Mistake("plain-cost-given-lam", cost=lambda: stable_cost):
        "`stable_cost` has no penalty, and takes no `lam`. Minimize the regularized cost.",
    Mistake(
        "start-wrong-size",
        size=(lambda right: right + 1, lambda right: right - 1, lambda y: len(y)),
    ): "You have the wrong number of weights. Each column of `X` has one, the ones included.",
    Mistake(
        "stopped-short",
        lambda w, *rest: regularized_cost(w, *rest) < np.log(2),
        result=lambda right: right / 2,
    ):
        "These are not the best weights: the gradient there is not 0. A search ends early if it "
        "has too few steps, or if cost and gradient do not match. Do both have the penalty?",
}  # fmt: skip

HINTS = (
    "Give `scipy.optimize.minimize` your cost, a vector of zeros, and your gradient as `jac`.",
    "`args=(X, y, lam)` passes those three on to both functions, after `w`.",
    "The weights are the attribute `x` of what `minimize` returns.",
)
EXERCISE = Exercise(
    fit_regularized, __doc__, cases, steps, MISTAKES, HINTS, points=2, accepts=is_best
)
