"""Week 6: logistic regression with a penalty, and choosing its strength."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

import numpy as np
import sympy as sp
from numpy.random import Generator

from ..checking import Exercise, Mistake
from ..checking.exercise import Arguments
from ..formulas.arrays import add_ones
from ..formulas.cross_entropy import gradient, stable_cost
from ..formulas.logistic import accuracy, predict
from ..formulas.penalty_steps import squared_length_bound
from ..formulas.regularized import (
    fit_regularized,
    polynomial_features,
    regularized_cost,
    regularized_gradient,
)
from ..formulas.ridge import ridge_cost
from ..formulas.scaling import standardize
from ..formulas.validation import assign_folds, cross_validate, split_fold
from .draws import design, labels, numbers, problems
from .penalties import (
    Penalty,
    cost_mistakes,
    gradient_mistakes,
    penalty,
    penalty_gradient,
    strength,
)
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


def _split_with(prepare: Callable[..., tuple[np.ndarray, np.ndarray]]) -> Callable[..., Any]:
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
_split_unscaled = _split_with(lambda A, B: (add_ones(A), add_ones(B)))


def _split_backward(X: np.ndarray, y: np.ndarray, folds: np.ndarray, fold: int) -> Arguments:
    return split_fold(X, y, folds == fold, False)


def _split_for_training(*arguments: Any) -> Arguments:
    X_train, _, y_train, _ = split_fold(*arguments)
    return X_train, X_train, y_train, y_train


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
            "uneven-folds",
            "The sizes of your folds differ by more than 1. That happens when each example draws "
            "its fold independently, or when one fold takes up the whole remainder. "
            "Fix the sizes first, then shuffle.",
            lambda N, n_folds, rng: rng.integers(n_folds, size=N),
            lambda folds, N, n_folds, rng: (
                _sizes(folds, n_folds).sum() == N and not _is_balanced(folds, N, n_folds)
            ),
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
            _split_with(lambda A, B: (_scaled(A, A), _scaled(B, B))),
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
            _split_with(lambda A, B: (standardize(A, A), standardize(B, A))),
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
            lambda *arguments: tuple(split_fold(*arguments)[i] for i in (0, 2, 1, 3)),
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
            _validated_with(split=_split_for_training),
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
