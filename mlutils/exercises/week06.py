"""Week 6: logistic regression with a penalty, and choosing its strength."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

import numpy as np
import scipy
import sympy as sp
from numpy.random import Generator

from ..checking.exercise import Arguments
from ..formulas.arrays import add_ones
from ..formulas.cross_entropy import gradient, stable_cost
from ..formulas.logistic import accuracy, predict, predict_proba
from ..formulas.penalty_steps import squared_length_bound
from ..formulas.regularized import (
    fit_regularized,
    polynomial_features,
    regularized_cost,
    regularized_gradient,
)
from ..formulas.ridge import ridge_cost, squared_cost
from ..formulas.scaling import standardize
from ..formulas.validation import assign_folds, cross_validate, split_fold
from .legacy import Exercise, Mistake
from .penalties import (
    Penalty,
    cost_mistakes,
    gradient_mistakes,
    penalty,
    penalty_gradient,
    strength,
)
from .shared.draws import design, labels, numbers, problems
from .week import Week

#: With fewer examples than this, a fair shuffle could look like a pattern by chance.
ENOUGH_TO_SEE_A_PATTERN = 30


def _pairs(rng: Generator) -> Iterator[Arguments]:
    yield np.array([[2.0, 3.0]]), 2
    for n, degree in ((3, 3), (4, 2), (1, 4), (3, 6)):
        yield numbers(rng, n, 2), degree


def _products(X: np.ndarray, exponents: Iterable[tuple[int, ...]]) -> np.ndarray:
    return np.column_stack([X[:, 0] ** i * X[:, 1] ** j for i, j in exponents])


def _columns_where(keep: Callable[[int, int, int], bool]) -> Callable[..., np.ndarray]:
    """The columns x1^i·x2^j for which `keep(i, j, degree)`, in the right order."""
    return lambda X, degree: _products(
        X,
        [(t - j, j) for t in range(2 * degree + 1) for j in range(t + 1) if keep(t - j, j, degree)],
    )


def _exponents(degree: int) -> list[tuple[int, int]]:
    return [(t - j, j) for t in range(1, degree + 1) for j in range(t + 1)]


def _penalized_problems(rng: Generator) -> Iterator[Arguments]:
    for w, X, y in problems(rng):
        yield w, X, y, strength(rng)


def _cost_problems(rng: Generator) -> Iterator[Arguments]:
    # Only the bias is nonzero, so a penalty on it shows at a glance.
    yield np.array([2.0, 0.0]), np.array([[1.0, 1.0]]), np.array([1]), 1.0
    yield from _penalized_problems(rng)


def _gradient_with(
    slopes: Penalty, w: np.ndarray, X: np.ndarray, y: np.ndarray, lam: float
) -> np.ndarray:
    return gradient(w, X, y) + slopes(w, lam, len(y))


def _is_descent_step(result: np.ndarray, w: np.ndarray, *rest: Any) -> bool:
    slopes = regularized_gradient(w, *rest)
    rate = (w - result) @ slopes / (slopes @ slopes)
    return rate > 0 and np.allclose(result, w - rate * slopes)


def _training_sets(rng: Generator) -> Iterator[Arguments]:
    """Unequal classes and an informative feature, so that bias and penalty both matter."""
    for n, d in ((5, 1), (7, 2), (10, 3)):
        y = rng.permutation(np.arange(n) < n // 3).astype(int)
        X = design(rng, n, d)
        X[:, 1] = abs(X[:, 1]) * (2 * y - 1)
        X[y.argmin(), 1] = 0.3
        yield X, y, strength(rng)


def _is_level(slopes: np.ndarray) -> bool:
    return abs(slopes).max() < 1e-3


def _fitted_with(name: str, message: str, changed: Callable[[float, int], float]) -> Mistake:
    """The mistake of minimizing the cost for `changed(lam, N)` in place of `lam`."""
    return Mistake(
        name,
        message,
        lambda X, y, lam: fit_regularized(X, y, changed(lam, len(y))),
        lambda w, X, y, lam: _is_level(regularized_gradient(w, X, y, changed(lam, len(y)))),
    )


def _descended(X: np.ndarray, y: np.ndarray, lam: float) -> np.ndarray:
    return -0.1 * regularized_gradient(np.zeros(X.shape[1]), X, y, lam)


def _minimize(X: np.ndarray, y: np.ndarray, lam: float, **changes: Any) -> np.ndarray:
    """`fit_regularized`, with other arguments to `minimize`."""
    usual = {
        "fun": regularized_cost,
        "x0": np.zeros(X.shape[1]),
        "args": (X, y, lam),
        "jac": regularized_gradient,
        "method": "L-BFGS-B",
    }
    return scipy.optimize.minimize(**usual | changes).x


def _fold_requests(rng: Generator) -> Iterator[Arguments]:
    # Each leaves a remainder of at least 2, which one fold cannot absorb.
    for N, n_folds in ((11, 3), (34, 4), (38, 5), (47, 10)):
        yield N, n_folds, np.random.default_rng(rng.integers(2**32))


def _sizes(folds: np.ndarray, n_folds: int) -> np.ndarray:
    return np.sum(folds[:, None] == np.arange(n_folds), axis=0)


def _is_balanced(folds: np.ndarray, N: int, n_folds: int) -> bool:
    sizes = _sizes(folds, n_folds)
    return sizes.sum() == N and np.ptp(sizes) <= 1


def _is_fair(folds: np.ndarray, N: int, n_folds: int, rng: Generator) -> bool:
    in_blocks = np.count_nonzero(np.diff(folds)) < n_folds
    in_turn = np.array_equal(folds[n_folds:], folds[:-n_folds])
    patterned = N >= ENOUGH_TO_SEE_A_PATTERN and (in_blocks or in_turn)
    return _is_balanced(folds, N, n_folds) and not patterned


def _folded_data(rng: Generator) -> Iterator[tuple[np.ndarray, np.ndarray, np.ndarray]]:
    """`X, y, folds`, with unequal folds and no repeats in a column, so that every part varies."""
    for n, d, n_folds in ((5, 1, 2), (7, 2, 3), (11, 3, 4), (8, 2, 3)):
        X = np.column_stack([rng.choice(np.arange(2.0, 30), n, replace=False) for _ in range(d)])
        yield X, labels(rng, n), assign_folds(n, n_folds, rng)


def _splits(rng: Generator) -> Iterator[Arguments]:
    for X, y, folds in _folded_data(rng):
        yield X, y, folds, int(folds.max()) - len(y) % 2


def _quick_fit(X: np.ndarray, y: np.ndarray) -> np.ndarray:
    """fit(X, y) = X.T @ (y - 0.4) / len(y)"""
    return X.T @ (y - 0.4) / len(y)


def _split_with(prepare: Callable[..., tuple[np.ndarray, ...]]) -> Callable[..., Any]:
    """A `split_fold` whose two matrices are `prepare(training rows, validation rows)`."""

    def split(X: np.ndarray, y: np.ndarray, folds: np.ndarray, fold: int) -> Arguments:
        held = folds == fold
        return *prepare(X[~held], X[held]), y[~held], y[held]

    return split


def _scaled(X: np.ndarray, by: np.ndarray) -> np.ndarray:
    return add_ones(standardize(X, by))


_split_after_scaling = _split_with(
    lambda A, B: (_scaled(A, np.r_[A, B]), _scaled(B, np.r_[A, B])),
)
_split_without_ones = _split_with(lambda A, B: (standardize(A, A), standardize(B, A)))
_split_unscaled = _split_with(lambda A, B: (add_ones(A), add_ones(B)))


def _split_backward(X: np.ndarray, y: np.ndarray, folds: np.ndarray, fold: int) -> Arguments:
    return split_fold(X, y, folds == fold, False)


def _split_reordered(*order: int) -> Callable[..., Any]:
    return lambda *arguments: tuple(split_fold(*arguments)[i] for i in order)


def _split_by_rows(choose: Callable[[np.ndarray], tuple[Any, Any]]) -> Callable[..., Any]:
    """A `split_fold` whose training and validation rows are `choose(folds == fold)`."""

    def split(X: np.ndarray, y: np.ndarray, folds: np.ndarray, fold: int) -> Arguments:
        train, held = choose(folds == fold)
        return _scaled(X[train], X[train]), _scaled(X[held], X[train]), y[train], y[held]

    return split


_split_keeping_all = _split_by_rows(lambda held: (slice(None), held))
_split_scaled_apart = _split_with(lambda A, B: (_scaled(A, A), _scaled(B, B)))


def _validated_with(
    combine: Callable[[np.ndarray, np.ndarray], Any] = lambda costs, sizes: costs.mean(),
    split: Callable[..., Any] = split_fold,
    measure: Callable[..., float] = stable_cost,
) -> Callable[..., Any]:
    """A `cross_validate` with one of its parts exchanged."""

    def validate(fit: Callable[..., Any], X: np.ndarray, y: np.ndarray, folds: np.ndarray) -> Any:
        parts = [split(X, y, folds, fold) for fold in np.unique(folds)]
        costs = [measure(fit(A, a), B, b) for A, B, a, b in parts]
        return combine(np.array(costs), np.bincount(folds))

    return validate


def _fitted_once(fit: Callable[..., Any], X: np.ndarray, y: np.ndarray, folds: np.ndarray) -> Any:
    w = fit(_scaled(X, X), y)
    return cross_validate(lambda *training: w, X, y, folds)


POLYNOMIAL_FEATURES = Exercise(
    polynomial_features,
    title="Polynomial features",
    points=2,
    cases=_pairs,
    hints=(
        "Use two loops: the outer one over the total degree, the inner one over the power of x2.",
        "If the total degree is 3 and x2 has the power k, x1 has the power 3 - k, "
        "and k runs from 0 to 3.",
        "Collect the columns in a list, and join them with `np.column_stack`.",
    ),
    mistakes=(
        Mistake(
            "ones-included",
            "Your first column is all ones. Start at total degree 1: the ones are added later, "
            "after standardizing, which would turn them into zeros.",
            _columns_where(lambda i, j, degree: i + j <= degree),
        ),
        Mistake(
            "top-degree-missing",
            "The columns of the highest degree are missing. `range` stops before its end.",
            lambda X, degree: polynomial_features(X, degree - 1),
        ),
        Mistake(
            "starts-at-zero",
            "Your total degrees run from 0 to `degree` - 1. They should run from 1 to `degree`.",
            _columns_where(lambda i, j, degree: i + j < degree),
        ),
        Mistake(
            "products-missing",
            "You have the powers of each feature, but none of their products, such as x1·x2.",
            _columns_where(lambda i, j, degree: 0 < i + j <= degree and i * j == 0),
        ),
        Mistake(
            "last-of-each-degree-missing",
            "The pure powers of x2 are missing. Total degree t has t + 1 columns, and `range` "
            "stops before its end.",
            _columns_where(lambda i, j, degree: i + j <= degree and i > 0),
        ),
        Mistake(
            "top-degree-only",
            "You have only the columns of the highest degree. Keep the lower ones too.",
            _columns_where(lambda i, j, degree: i + j == degree),
        ),
        Mistake(
            "each-power-up-to-degree",
            "Each of your two powers runs up to `degree`. It is their sum that may not exceed it.",
            lambda X, degree: _products(X, list(np.ndindex(degree + 1, degree + 1))[1:]),
        ),
        Mistake(
            "features-exchanged",
            "x1 and x2 have changed places. Each total degree starts with the pure power of x1.",
            lambda X, degree: polynomial_features(X[:, ::-1], degree),
        ),
        Mistake(
            "rows-for-columns",
            "You take `X[0]` and `X[1]` for the two features, but those are rows. A feature is a "
            "column: `X[:, 0]`.",
            lambda X, degree: polynomial_features(np.column_stack([X[0], X[1]]), degree),
        ),
        Mistake(
            "first-of-each-degree-missing",
            "The pure powers of x1 are missing. In each total degree, the power of x2 starts at 0.",
            _columns_where(lambda i, j, degree: i + j <= degree and j > 0),
        ),
        Mistake(
            "originals-missing",
            "x1 and x2 themselves are missing. They are the columns of total degree 1.",
            _columns_where(lambda i, j, degree: 1 < i + j <= degree),
        ),
        Mistake(
            "originals-twice",
            "x1 and x2 appear twice. If you start from `X`, it already holds total degree 1.",
            lambda X, degree: np.c_[X, polynomial_features(X, degree)],
        ),
        Mistake(
            "one-degree-too-many",
            "Your columns go on to total degree `degree` + 1. Stop at `degree`.",
            lambda X, degree: polynomial_features(X, degree + 1),
        ),
        Mistake(
            "degree-fixed",
            "You return the columns up to degree 2, whatever `degree` is. Loop over the total "
            "degrees.",
            lambda X, degree: polynomial_features(X, 2),
        ),
        Mistake(
            "powers-of-each-feature",
            "You have all the powers of x1 and then all those of x2, but none of their products, "
            "such as x1·x2.",
            lambda X, degree: np.hstack([x[:, None] ** np.arange(1, degree + 1) for x in X.T]),
        ),
        Mistake(
            "both-powers-from-one",
            "Each of your two powers runs from 1 to `degree`. A power may be 0, and it is their "
            "sum that may not exceed `degree`.",
            lambda X, degree: _products(X, np.array(list(np.ndindex(degree, degree))) + 1),
        ),
        Mistake(
            "every-pair-of-powers",
            "Each of your two powers runs from 0 to `degree`. It is their sum that must lie "
            "between 1 and `degree`.",
            lambda X, degree: _products(X, np.ndindex(degree + 1, degree + 1)),
        ),
        Mistake(
            "first-power-not-lowered",
            "x1 keeps the whole total degree as its power. As the power of x2 rises, that of x1 "
            "must fall.",
            lambda X, degree: _products(X, [(i + j, j) for i, j in _exponents(degree)]),
        ),
        Mistake(
            "limit-for-total",
            "Your two powers always add up to `degree`. They should add up to the total degree of "
            "the current row of the table.",
            lambda X, degree: _products(X, [(degree - j, j) for _, j in _exponents(degree)]),
        ),
        Mistake(
            "powers-added",
            "You add the powers of x1 and x2. A polynomial feature is their product.",
            lambda X, degree: np.column_stack(
                [(X**powers).sum(axis=1) for powers in _exponents(degree)]
            ),
        ),
        Mistake(
            "columns-end-to-end",
            "The columns are joined end to end, as `np.hstack` does with flat arrays. "
            "`np.column_stack` sets them side by side.",
            lambda X, degree: polynomial_features(X, degree).T.ravel(),
        ),
        Mistake(
            "columns-out-of-order",
            "You have the right columns in another order. Sort them by total degree, and within "
            "a degree by the rising power of x2.",
            lambda X, degree: polynomial_features(X, degree)[:, ::-1],
            lambda result, X, degree: np.allclose(
                np.sort(result), np.sort(polynomial_features(X, degree))
            ),
        ),
    ),
)

REGULARIZED_COST = Exercise(
    regularized_cost,
    title="The regularized cost",
    points=2,
    cases=_cost_problems,
    tolerance=2e-4,
    if_inexact="It is slightly off, as when a small number is added inside the logarithm. "
    "`stable_cost` needs no such patch (section 2.8).",
    hints=(
        "It is `ridge_cost` with a different mean loss.",
        "`stable_cost(w, X, y)` is the first term. The scores use all of `w`, bias included.",
        "Add `lam / (2 * N)` times the sum of the squares of `w[1:]`.",
    ),
    terms={
        "the mean loss": lambda w, X, y, lam: stable_cost(w, X, y),
        "the penalty": lambda w, X, y, lam: penalty(w, lam, len(y)),
    },
    mistakes=(
        *cost_mistakes(stable_cost, section="6.2"),
        Mistake(
            "minus-lost",
            "The whole cost has the wrong sign. The mean log loss and the penalty are both "
            "positive.",
            lambda w, X, y, lam: -regularized_cost(w, X, y, lam),
        ),
        Mistake(
            "squared-loss",
            "This is last week's `ridge_cost`. Keep its penalty, but use the log loss.",
            ridge_cost,
        ),
        Mistake(
            "squared-error-of-probability",
            "Your mean loss is the squared error of the probabilities. Use the log loss (section "
            "2.2).",
            lambda w, X, y, lam: (
                np.mean((predict_proba(w, X) - y) ** 2) / 2 + penalty(w, lam, len(y))
            ),
        ),
        Mistake(
            "loss-averaged-twice",
            "The mean loss is divided by N again. `stable_cost` has done that already; only the "
            "penalty needs it.",
            lambda w, X, y, lam: stable_cost(w, X, y) / len(y) + penalty(w, lam, len(y)),
        ),
        Mistake(
            "labels-exchanged",
            "Your loss treats class 1 as class 0, so a confident right answer costs the most. "
            "`stable_cost` has it the right way around.",
            lambda w, X, y, lam: regularized_cost(w, X, 1 - y, lam),
        ),
    ),
)

SQUARED_LENGTH_BOUND = Exercise(
    squared_length_bound,
    title="Derive: how large the weights can get",
    points=1,
    symbolic=True,
    cases=lambda rng: [(strength(rng), N) for N in (5, 3, 8, 11)],
    hints=(
        "At w = 0 there is no penalty, and every probability is 0.5. What is the mean loss?",
        "Call the sum of squares S. Set lam / (2N) · S equal to that cost, and solve for S.",
    ),
    mistakes=(
        Mistake(
            "two-lost",
            "Your bound is half what it should be. The penalty's divisor is 2N.",
            lambda lam, N: squared_length_bound(lam, N) / 2,
        ),
        Mistake(
            "n-lost",
            "N is missing. The penalty is divided by 2N, and the mean loss at w = 0 has no N "
            "to cancel it.",
            lambda lam, N: squared_length_bound(lam, 1),
        ),
        Mistake(
            "summed-loss",
            "There is a factor N too many. The cost of w = 0 is the mean of the losses, "
            "not their sum.",
            lambda lam, N: squared_length_bound(lam, N**2),
        ),
        Mistake(
            "factor-not-inverted",
            "You multiplied by lam / (2N) where you should divide by it. A stronger penalty "
            "must give a smaller bound.",
            lambda lam, N: sp.log(2) * lam / (2 * N),
        ),
        Mistake(
            "probability-for-cost",
            "You took the cost of w = 0 to be 0.5. That is the probability; the loss is minus "
            "its logarithm.",
            lambda lam, N: N / lam,
        ),
        Mistake(
            "minus-lost",
            "Your bound is negative. The loss at p = 0.5 is minus the logarithm of 0.5.",
            lambda lam, N: -squared_length_bound(lam, N),
        ),
        Mistake(
            "length-for-square",
            "This is the bound on the length of the weights. Return the one on its square.",
            lambda lam, N: sp.sqrt(squared_length_bound(lam, N)),
        ),
        Mistake(
            "log-lost",
            "You took the cost of w = 0 to be 1. Put p = 0.5 into the log loss, with the natural "
            "logarithm.",
            lambda lam, N: 2 * N / lam,
        ),
        Mistake(
            "cost-returned",
            "This is the cost of w = 0. Now set the penalty equal to it, and solve for the sum of "
            "squares.",
            lambda lam, N: sp.log(2),
        ),
        Mistake(
            "cost-taken-as-zero",
            "Your bound is 0. At w = 0 the penalty is 0, but the mean loss is not: every "
            "probability is 0.5.",
            lambda lam, N: 0,
        ),
        Mistake(
            "both-terms-counted",
            "Your bound is twice too large. Each example pays only one of the two terms of the "
            "log loss, and the penalty's divisor is 2N.",
            lambda lam, N: 2 * squared_length_bound(lam, N),
        ),
        Mistake(
            "upside-down",
            "Your fraction is upside down. A stronger penalty must give a smaller bound.",
            lambda lam, N: 1 / squared_length_bound(lam, N),
        ),
        Mistake(
            "lam-multiplies",
            "`lam` multiplies your bound, and should divide it. A stronger penalty must give a "
            "smaller bound.",
            lambda lam, N: squared_length_bound(1 / lam, N),
        ),
        Mistake(
            "n-divides",
            "2N divides your bound. It divides the penalty, so it multiplies on the other side of "
            "the equation.",
            lambda lam, N: sp.log(2) / (2 * N * lam),
        ),
        Mistake(
            "cost-divides",
            "You divide by the cost of w = 0. It is alone on its side of the equation, and stays "
            "on top.",
            lambda lam, N: 2 * N / (lam * sp.log(2)),
        ),
        Mistake(
            "base-ten",
            "Your logarithm is to base 10. The log loss uses the natural one.",
            lambda lam, N: squared_length_bound(lam, N) / sp.log(10),
        ),
    ),
)

REGULARIZED_GRADIENT = Exercise(
    regularized_gradient,
    title="The regularized gradient",
    points=3,
    cases=_penalized_problems,
    hints=(
        "Start from `gradient(w, X, y)`, and add the slopes of the penalty (section 5.6).",
        "Entry 0 stays as it is. Every other entry gets a multiple of its own weight.",
        "With `slopes` for the plain gradient, add to `slopes[1:]` a multiple of `w[1:]`.",
    ),
    terms={
        "the gradient of the mean loss": lambda w, X, y, lam: gradient(w, X, y),
        "the penalty's part": lambda w, X, y, lam: penalty_gradient(w, lam, len(y)),
    },
    mistakes=(
        *gradient_mistakes(_gradient_with, section="6.2"),
        Mistake(
            "bias-slope-zeroed",
            "Your slope for the bias is 0, so the bias would never move. Only the penalty's part "
            "of it is 0: the mean loss still depends on the bias.",
            lambda *arguments: np.r_[0, regularized_gradient(*arguments)[1:]],
        ),
        Mistake(
            "bias-slope-dropped",
            "The slope for the bias is missing. The bias has no penalty, but it still has a slope.",
            lambda *arguments: regularized_gradient(*arguments)[1:],
        ),
        Mistake(
            "slice-too-short",
            "The penalty's part has D entries, and the gradient has D + 1. Add it to the matching "
            "slice, or put a 0 in front of it.",
            lambda w, X, y, lam: gradient(w, X, y) + lam / len(y) * w[1:],
        ),
        Mistake(
            "penalty-only",
            "This is the penalty's gradient alone. Add it to that of the mean loss.",
            lambda w, X, y, lam: penalty_gradient(w, lam, len(y)),
        ),
        Mistake(
            "no-sigmoid",
            "Your error is the score minus the label, as in linear regression. "
            "It needs the probability.",
            lambda w, X, y, lam: X.T @ (X @ w - y) / len(y) + penalty_gradient(w, lam, len(y)),
        ),
        Mistake(
            "labels-for-probabilities",
            "Your error uses the predicted label, 0 or 1. It needs the probability.",
            lambda w, X, y, lam: (
                X.T @ (predict(w, X) - y) / len(y) + penalty_gradient(w, lam, len(y))
            ),
        ),
        Mistake(
            "slopes-overwritten",
            "The penalty's slopes replace those of the mean loss, from entry 1 on. They are added "
            "to them.",
            lambda w, X, y, lam: np.r_[gradient(w, X, y)[0], lam / len(y) * w[1:]],
        ),
        Mistake(
            "slopes-for-weights",
            "The penalty's part is a multiple of the gradient. It should be a multiple of the "
            "weights.",
            lambda w, X, y, lam: (g := gradient(w, X, y)) + penalty_gradient(g, lam, len(y)),
        ),
        Mistake(
            "decay-factor-used",
            "You add the decayed weights, (1 - lam / N) · w_j. Decay belongs to a descent step; "
            "the gradient needs only the penalty's slope.",
            lambda w, X, y, lam: regularized_gradient(w, X, y, len(y) - lam),
        ),
        Mistake(
            "features-left-out",
            "Every weight gets the same slope from the loss, the mean error. Slope j is the mean "
            "of error times feature j.",
            lambda w, X, y, lam: gradient(w, X, y)[0] + penalty_gradient(w, lam, len(y)),
        ),
        Mistake(
            "update-for-gradient",
            "These are the weights after a step of gradient descent. Return the gradient itself: "
            "the optimizer takes its own steps.",
            lambda w, *rest: w - 0.1 * regularized_gradient(w, *rest),
            _is_descent_step,
        ),
    ),
)

FIT_REGULARIZED = Exercise(
    fit_regularized,
    title="Fitting with a penalty",
    points=2,
    cases=_training_sets,
    accepts=lambda w, X, y, lam: _is_level(regularized_gradient(w, X, y, lam)),
    hints=(
        "Give `scipy.optimize.minimize` your cost, a vector of zeros, and your gradient as `jac`.",
        "`args=(X, y, lam)` passes those three on to both functions, after `w`.",
        "The weights are the attribute `x` of what `minimize` returns.",
    ),
    mistakes=(
        Mistake(
            "zeros-returned",
            "Your weights are all 0, or nearly. Return the attribute `x` of the optimizer's "
            "result, not your starting point or the final gradient. If you did, the search never "
            "moved: `jac` must be the gradient itself, not a descent step.",
            lambda X, y, lam: np.zeros(X.shape[1]),
            lambda w, X, y, lam: _is_level(w),
        ),
        _fitted_with(
            "penalty-missing",
            "These weights minimize the cost without a penalty. `lam` has to reach both the cost "
            "and the gradient.",
            lambda lam, N: 0,
        ),
        _fitted_with(
            "penalty-too-strong",
            "These are the best weights for a penalty N times too strong. Pass `lam` as it is: "
            "the cost divides it by N.",
            lambda lam, N: lam * N,
        ),
        _fitted_with(
            "penalty-too-weak",
            "These are the best weights for a penalty N times too weak. Pass `lam` as it is: "
            "the cost already divides it by N.",
            lambda lam, N: lam / N,
        ),
        _fitted_with(
            "lam-fixed",
            "These are the best weights for lam = 1, whatever `lam` is. Pass the argument on.",
            lambda lam, N: 1,
        ),
        Mistake(
            "bias-penalized",
            "These weights minimize a cost that penalizes the bias too. It is left free "
            "(section 6.2).",
            lambda X, y, lam: fit_regularized(np.c_[0 * y, X], y, lam)[1:],
            lambda w, X, y, lam: _is_level(gradient(w, X, y) + lam / len(y) * w),
        ),
        Mistake(
            "cost-returned",
            "This is the lowest cost, the attribute `fun` of the result. The weights are `x`.",
            lambda X, y, lam: regularized_cost(fit_regularized(X, y, lam), X, y, lam),
        ),
        Mistake(
            "no-gradient-supplied",
            "`jac=True` promises one function that returns both cost and gradient, and yours "
            "returns a single number. Pass the gradient's function as `jac`.",
            lambda X, y, lam: _minimize(X, y, lam, jac=True),
        ),
        Mistake(
            "gradient-called",
            "An array stands where a single value is needed. If it is `jac`: pass the function's "
            "name without parentheses, so that it can be called at many weights.",
            lambda X, y, lam: _minimize(X, y, lam, jac=np.ones(X.shape[1])),
        ),
        Mistake(
            "cost-called",
            "`minimize` was given a number where it expects a function. Pass the cost's name "
            "without parentheses, so that it can be called at many weights.",
            lambda X, y, lam: _minimize(X, y, lam, fun=np.log(2)),
        ),
        Mistake(
            "data-not-passed",
            "`minimize` calls your function with the weights alone. Hand it the rest in `args`.",
            lambda X, y, lam: _minimize(X, y, lam, args=()),
        ),
        Mistake(
            "lam-not-passed",
            "`lam` does not reach the cost. `args` holds everything that it needs after `w`.",
            lambda X, y, lam: _minimize(X, y, lam, args=(X, y)),
        ),
        Mistake(
            "plain-gradient-given-lam",
            "Week 2's `gradient` has no penalty, and takes no `lam`. `jac` must be the gradient "
            "of the cost that you minimize.",
            lambda X, y, lam: _minimize(X, y, lam, jac=gradient),
        ),
        Mistake(
            "plain-cost-given-lam",
            "`stable_cost` has no penalty, and takes no `lam`. Minimize the regularized cost.",
            lambda X, y, lam: _minimize(X, y, lam, fun=stable_cost),
        ),
        Mistake(
            "start-too-long",
            "There is one weight too many. `X` already has its column of ones, so the start has "
            "one entry for each column.",
            lambda X, y, lam: _minimize(X, y, lam, x0=np.zeros(X.shape[1] + 1)),
        ),
        Mistake(
            "start-too-short",
            "There is one weight too few. The start has one entry for each column of `X`, the "
            "bias included.",
            lambda X, y, lam: _minimize(X, y, lam, x0=np.zeros(X.shape[1] - 1)),
        ),
        Mistake(
            "start-per-example",
            "You have one weight for each example. There is one for each column of `X`.",
            lambda X, y, lam: _minimize(X, y, lam, x0=np.zeros(len(X))),
        ),
        Mistake(
            "stopped-short",
            "These weights cost less than zeros do, but the gradient there is not 0, so they are "
            "not the best. A search ends early if it has too few steps, or if the cost and the "
            "gradient do not belong together. Do both have the penalty?",
            _descended,
            lambda w, *rest: regularized_cost(w, *rest) < np.log(2),
        ),
    ),
)

ASSIGN_FOLDS = Exercise(
    assign_folds,
    title="Dealing the folds",
    points=1,
    cases=_fold_requests,
    accepts=_is_fair,
    hints=(
        "First make N fold numbers in the right amounts, in any order. Then shuffle them.",
        "Dealing like cards gives 0, 1, 2, 0, 1, 2, ... The remainder operator `%` does that.",
    ),
    mistakes=(
        Mistake(
            "not-shuffled",
            "The sizes are right, but the folds follow the order of the rows. Rows are often "
            "sorted, by class or by date, so shuffle with `rng`.",
            lambda N, n_folds, rng: np.arange(N) % n_folds,
            lambda folds, N, n_folds, rng: _is_balanced(folds, N, n_folds),
        ),
        Mistake(
            "numbered-from-one",
            "Your folds are numbered from 1. They should run from 0 to `n_folds` - 1.",
            lambda *arguments: assign_folds(*arguments) + 1,
            lambda folds, N, n_folds, rng: _is_balanced(folds - 1, N, n_folds),
        ),
        Mistake(
            "row-numbers",
            "These are the row numbers, shuffled. Each example needs the number of its fold.",
            lambda N, n_folds, rng: rng.permutation(N),
            lambda folds, N, n_folds, rng: _is_balanced(folds, N, N),
        ),
        Mistake(
            "extra-fold",
            "The examples left over when N is divided by `n_folds` get fold numbers that are too "
            "high. Spread them over the existing folds.",
            lambda N, n_folds, rng: rng.permutation(N) // (N // n_folds),
            lambda folds, N, n_folds, rng: (
                (_sizes(folds, n_folds) == N // n_folds).all() and folds.min() == 0
            ),
        ),
        Mistake(
            "last-fold-empty",
            "The last fold gets no examples. The fold numbers run from 0 up to and including "
            "`n_folds` - 1.",
            lambda N, n_folds, rng: assign_folds(N, n_folds - 1, rng),
            lambda folds, N, n_folds, rng: set(folds) <= set(range(n_folds - 1)),
        ),
        Mistake(
            "one-fold-too-many",
            "You deal into `n_folds` + 1 folds. Counting from 0, the last one is `n_folds` - 1.",
            lambda N, n_folds, rng: assign_folds(N, n_folds + 1, rng),
            lambda folds, N, n_folds, rng: _is_balanced(folds, N, n_folds + 1),
        ),
        Mistake(
            "size-for-count",
            "Your folds have `n_folds` examples each. That is how many folds there should be, not "
            "their size.",
            lambda N, n_folds, rng: rng.permutation(N) // n_folds,
            lambda folds, N, n_folds, rng: np.array_equal(np.sort(folds), np.arange(N) // n_folds),
        ),
        Mistake(
            "drawn-from-one",
            "Two things. Your folds are numbered from 1, not from 0. And their sizes differ by "
            "more than 1: fix the sizes first, then shuffle.",
            lambda N, n_folds, rng: rng.integers(n_folds, size=N) + 1,
            lambda folds, N, n_folds, rng: _sizes(folds - 1, n_folds).sum() == N,
        ),
        Mistake(
            "uneven-folds",
            "The sizes of your folds differ by more than 1. That happens when each example draws "
            "its fold independently, or when one fold takes up the whole remainder or shortfall. "
            "Fix the sizes first, then shuffle.",
            lambda N, n_folds, rng: rng.integers(n_folds, size=N),
            lambda folds, N, n_folds, rng: (
                _sizes(folds, n_folds).sum() == N and not _is_balanced(folds, N, n_folds)
            ),
        ),
        Mistake(
            "remainder-dropped",
            "The examples left over when N is divided by `n_folds` get no fold. Return N fold "
            "numbers.",
            lambda N, n_folds, rng: rng.permutation(np.repeat(np.arange(n_folds), N // n_folds)),
        ),
        Mistake(
            "last-round-dropped",
            "You deal only whole rounds, so the examples left over get no fold. Return N fold "
            "numbers.",
            lambda N, n_folds, rng: rng.permutation(np.tile(np.arange(n_folds), N // n_folds)),
        ),
        Mistake(
            "rows-of-each-fold",
            "These are the row numbers in each fold. Turn that around: one array, with the number "
            "of its fold for each example.",
            lambda N, n_folds, rng: np.array_split(rng.permutation(N), n_folds),
        ),
        Mistake(
            "one-number-for-each-fold",
            "You shuffle the `n_folds` fold numbers once each. Every one of the N examples needs "
            "one.",
            lambda N, n_folds, rng: rng.permutation(n_folds),
        ),
    ),
)

SPLIT_FOLD = Exercise(
    split_fold,
    title="Holding out one fold",
    points=2,
    cases=_splits,
    hints=(
        "`folds == fold` is true for the validation rows, and `~` turns such a mask around.",
        "Call `standardize` twice. Its second argument is the same both times: the raw "
        "training rows.",
        "Call `add_ones` last, on each of the two scaled matrices.",
    ),
    mistakes=(
        Mistake(
            "scaled-before-splitting",
            "Your means and standard deviations come from all the rows, so the validation rows "
            "leak into the training. Take them from the training rows only (section 6.5).",
            _split_after_scaling,
        ),
        Mistake(
            "validation-scaled-by-itself",
            "The validation rows are scaled by their own means and standard deviations. The "
            "weights expect the training rows' scaling, so use that for both.",
            _split_scaled_apart,
        ),
        Mistake(
            "validation-not-scaled",
            "The validation rows come back unscaled. If you do call `standardize` on them, its "
            "second argument has been standardized already, and so changes nothing.",
            _split_with(lambda A, B: (_scaled(A, A), add_ones(B))),
        ),
        Mistake(
            "scaling-arguments-swapped",
            "Your `X_val` holds the training rows, scaled by the validation rows. The first "
            "argument of `standardize` is what gets scaled.",
            _split_with(lambda A, B: (_scaled(A, A), _scaled(A, B))),
        ),
        Mistake("not-scaled", "Neither matrix is standardized.", _split_unscaled),
        Mistake(
            "ones-missing",
            "The matrices lack their column of ones. Add it after standardizing.",
            _split_without_ones,
        ),
        Mistake(
            "ones-scaled",
            "Your first column is zeros: standardizing subtracted the mean from the ones. "
            "Add them afterward.",
            _split_with(
                lambda A, B: (standardize(C := add_ones(A), C), standardize(add_ones(B), C))
            ),
        ),
        Mistake(
            "trained-on-the-fold",
            "You train on the one fold and validate on the others. It is the other way around.",
            _split_backward,
        ),
        Mistake(
            "results-out-of-order",
            "The four results are right, but the order is both matrices and then both label "
            "arrays, as for `train_test_split`.",
            _split_reordered(0, 2, 1, 3),
        ),
        Mistake(
            "validation-first",
            "The validation rows come before the training rows. The order is that of "
            "`train_test_split`, training first.",
            _split_reordered(1, 0, 3, 2),
        ),
        Mistake(
            "labels-exchanged",
            "`y_train` and `y_val` have changed places. Select the labels as you select their "
            "rows.",
            _split_reordered(0, 1, 3, 2),
        ),
        Mistake(
            "labels-not-returned",
            "You return the two matrices only. Their labels follow them.",
            _split_reordered(0, 1),
        ),
        Mistake(
            "fold-left-in-training",
            "Your training rows are all the rows, the held-out fold included. Leave it out.",
            _split_keeping_all,
        ),
        Mistake(
            "row-numbers-inverted",
            "`~` is applied to row numbers, where it turns n into -n - 1. It means 'the others' "
            "only on a mask of True and False.",
            _split_by_rows(lambda held: (~np.flatnonzero(held), held)),
        ),
        Mistake(
            "mask-of-integers",
            "Your mask holds the integers 0 and 1, so NumPy reads it as row numbers. Keep it True "
            "and False.",
            _split_by_rows(lambda held: (1 - held, 1 * held)),
        ),
        Mistake(
            "scaled-by-validation",
            "Your means and standard deviations come from the validation rows. Take them from the "
            "training rows.",
            _split_with(lambda A, B: (_scaled(A, B), _scaled(B, B))),
        ),
        Mistake(
            "training-not-scaled",
            "The training rows come back unscaled. They need the same scaling as the validation "
            "rows.",
            _split_with(lambda A, B: (add_ones(A), _scaled(B, A))),
        ),
        Mistake(
            "training-scaled-by-all",
            "The training rows are scaled by all the rows, so the validation rows leak into them.",
            _split_with(lambda A, B: (_scaled(A, np.r_[A, B]), _scaled(B, A))),
        ),
        Mistake(
            "only-centered",
            "You subtract the means, but do not divide by the standard deviations. `standardize` "
            "does both.",
            _split_with(lambda A, B: (add_ones(A - A.mean(axis=0)), add_ones(B - A.mean(axis=0)))),
        ),
        Mistake(
            "one-mean-for-all-columns",
            "All the columns share one mean and one standard deviation. Each needs its own, as "
            "`standardize` gives them.",
            _split_with(lambda A, B: tuple(add_ones((C - A.mean()) / A.std()) for C in (A, B))),
        ),
        Mistake(
            "ones-last",
            "Your column of ones comes last. It goes in front, where `add_ones` puts it.",
            _split_with(lambda A, B: tuple(np.roll(_scaled(C, A), -1, axis=1) for C in (A, B))),
        ),
        Mistake(
            "validation-ones-missing",
            "`X_val` lacks its column of ones. The same weights must fit both matrices.",
            _split_with(lambda A, B: (_scaled(A, A), standardize(B, A))),
        ),
    ),
)

CROSS_VALIDATE = Exercise(
    cross_validate,
    title="Cross-validation",
    points=3,
    cases=lambda rng: [(_quick_fit, *data) for data in _folded_data(rng)],
    hints=(
        "For each fold: split, fit on the training part, and measure on the validation part.",
        "`np.unique(folds)` lists the fold numbers, and your `split_fold` does the splitting.",
        "Collect `stable_cost(w, X_val, y_val)` for each fold, and return the mean of the list.",
    ),
    mistakes=(
        Mistake(
            "measured-on-training",
            "You measure each fit on the rows that it was trained on, which rewards overfitting. "
            "Measure it on the held-out fold.",
            _validated_with(split=_split_reordered(0, 0, 2, 2)),
        ),
        Mistake(
            "sum-for-mean",
            "You added up the folds' costs. Return their mean.",
            _validated_with(lambda costs, sizes: costs.sum()),
        ),
        Mistake(
            "last-fold-only",
            "Only the last fold counts. Collect a cost in every round of the loop.",
            _validated_with(lambda costs, sizes: costs[-1]),
        ),
        Mistake(
            "last-fold-skipped",
            "The last fold is never held out. Folds are numbered from 0, so there are "
            "`folds.max() + 1` of them.",
            _validated_with(lambda costs, sizes: costs[:-1].mean()),
        ),
        Mistake(
            "first-fold-skipped",
            "Fold 0 is never held out. Folds are numbered from 0.",
            _validated_with(lambda costs, sizes: costs[1:].mean()),
        ),
        Mistake(
            "weighted-by-size",
            "You average over all the examples, so larger folds count for more. That is a sound "
            "estimate too, but this exercise gives each fold the same weight.",
            _validated_with(lambda costs, sizes: np.average(costs, weights=sizes)),
        ),
        Mistake(
            "scaled-before-splitting",
            "Your scaling uses all the rows, so each held-out fold leaks into its own training. "
            "`split_fold` scales by the training rows only.",
            _validated_with(split=_split_after_scaling),
        ),
        Mistake(
            "not-scaled",
            "The features are not standardized. `split_fold` does that for each fold.",
            _validated_with(split=_split_unscaled),
        ),
        Mistake(
            "trained-on-the-fold",
            "You train on the one fold and measure on the others. It is the other way around.",
            _validated_with(split=_split_backward),
        ),
        Mistake(
            "accuracy-for-loss",
            "This is the mean accuracy. Return the mean log loss.",
            _validated_with(measure=lambda w, X, y: accuracy(y, predict(w, X))),
        ),
        Mistake(
            "penalty-included",
            "Your validation cost includes a penalty, with lam = 1. The penalty is a device for "
            "training; predictions are judged by the log loss alone.",
            _validated_with(measure=lambda w, X, y: regularized_cost(w, X, y, 1)),
        ),
        Mistake(
            "fitted-on-everything",
            "Your fit sees all the rows, the held-out fold included. Fit again in each round, on "
            "the training part alone.",
            _validated_with(split=_split_keeping_all),
        ),
        Mistake(
            "fitted-on-the-fold",
            "You fit on the held-out fold, and measure on it too. Fit on the other folds.",
            _validated_with(split=_split_reordered(1, 1, 3, 3)),
        ),
        Mistake(
            "parts-exchanged",
            "You fit on the validation part and measure on the training part. `split_fold` "
            "returns the training part first.",
            _validated_with(split=_split_reordered(1, 0, 3, 2)),
        ),
        Mistake(
            "unpacked-out-of-order",
            "The results of `split_fold` are mixed up. Both matrices come first, and then both "
            "label arrays.",
            _validated_with(split=_split_reordered(0, 2, 1, 3)),
        ),
        Mistake(
            "validation-scaled-by-itself",
            "Each held-out fold is scaled by its own means and standard deviations. `split_fold` "
            "uses those of the training rows.",
            _validated_with(split=_split_scaled_apart),
        ),
        Mistake(
            "ones-added-twice",
            "Your matrices have an extra column in front. `split_fold` adds the ones itself.",
            _validated_with(
                split=_split_with(lambda A, B: (add_ones(_scaled(A, A)), add_ones(_scaled(B, A))))
            ),
        ),
        Mistake(
            "last-fold-divided",
            "Only the last fold's cost is in your total. Each round must add to it.",
            _validated_with(lambda costs, sizes: costs[-1] / len(costs)),
        ),
        Mistake(
            "best-fold",
            "This is the cost of the luckiest fold, which flatters the model. Return the mean "
            "over the folds.",
            _validated_with(lambda costs, sizes: costs.min()),
        ),
        Mistake(
            "costs-not-averaged",
            "These are the costs of the folds. Return their mean.",
            _validated_with(lambda costs, sizes: costs),
        ),
        Mistake(
            "divided-by-examples",
            "You divide by the number of examples, as `len(folds)` gives it. Divide by the number "
            "of folds.",
            _validated_with(lambda costs, sizes: costs.sum() / sizes.sum()),
        ),
        Mistake(
            "divided-by-last-fold-number",
            "You divide by the highest fold number. Folds are numbered from 0, so there is one "
            "more than that.",
            _validated_with(lambda costs, sizes: costs.sum() / (len(costs) - 1)),
        ),
        Mistake(
            "losses-summed-in-fold",
            "Each fold is measured by the sum of its losses. Take their mean.",
            _validated_with(lambda costs, sizes: np.mean(costs * sizes)),
        ),
        Mistake(
            "empty-folds",
            "Your result is `nan`, as for a mean of no losses. Do you hold out a fold that does "
            "not exist? `len(folds)` counts examples, and the number of folds varies: read it "
            "from the values in `folds`.",
            _validated_with(lambda costs, sizes: np.nan),
        ),
        Mistake(
            "error-rate-for-loss",
            "This is the mean error rate. Return the mean log loss.",
            _validated_with(measure=lambda w, X, y: 1 - accuracy(y, predict(w, X))),
        ),
        Mistake(
            "squared-loss",
            "This is last week's squared loss. A classifier is measured by the log loss.",
            _validated_with(measure=squared_cost),
        ),
        Mistake(
            "fit-given-lam",
            "`fit` takes the training rows and their labels, and nothing else. Any `lam` is "
            "already inside it.",
            lambda fit, X, y, folds: fit(X, y, 1),
        ),
        Mistake(
            "fitted-once",
            "One fit to all the rows is measured on every fold, so no fold is new to it. Fit "
            "again in each round, on the training part alone.",
            _fitted_once,
        ),
        Mistake(
            "raw-rows",
            "You fit the raw rows, with no scaling and no column of ones. `split_fold` sees to "
            "both.",
            _validated_with(split=_split_with(lambda A, B: (A, B))),
        ),
        Mistake(
            "ones-missing",
            "Your matrices have no column of ones, so the model has no bias. `split_fold` adds it.",
            _validated_with(split=_split_without_ones),
        ),
    ),
)

WEEK = Week(
    "06_regularized_logistic_regression",
    "Regularized logistic regression",
    (
        POLYNOMIAL_FEATURES,
        REGULARIZED_COST,
        SQUARED_LENGTH_BOUND,
        REGULARIZED_GRADIENT,
        FIT_REGULARIZED,
        ASSIGN_FOLDS,
        SPLIT_FOLD,
        CROSS_VALIDATE,
    ),
)
