"""Week 3: gradient descent, feature scaling, and faster optimizers."""

from collections.abc import Callable, Iterator
from functools import reduce
from typing import Any

import numpy as np
import scipy
from numpy.random import Generator

from ..checking.exercise import Arguments
from ..formulas.arrays import add_ones
from ..formulas.cross_entropy import cost, gradient, stable_cost
from ..formulas.descent import cost_and_gradient, fit_logistic, gradient_descent, line_search
from ..formulas.descent_steps import best_rate, descent_factor, secant_step
from ..formulas.logistic import predict, predict_proba
from ..formulas.scaling import original_weights, standardize
from .legacy import Exercise, Mistake
from .shared.draws import SIZES, between, numbers, problem, problems
from .week import Week


def _descents(rng: Generator) -> Iterator[Arguments]:
    for (n, d), steps in zip(SIZES[:5], (1, 2, 3, 5, 8), strict=True):
        yield *problem(rng, n, d), between(rng, 0.3, 0.8), steps


def _descent_with(slope: Callable[..., Any]) -> Callable[..., np.ndarray]:
    """Gradient descent with `slope(w, X, y)` where the gradient belongs."""

    def descend(w: np.ndarray, X: np.ndarray, y: np.ndarray, rate: float, steps: int) -> np.ndarray:
        for _ in range(steps):
            w = w - rate * slope(w, X, y)
        return w

    return descend


def _one_at_a_time(
    w: np.ndarray, X: np.ndarray, y: np.ndarray, rate: float, steps: int
) -> np.ndarray:
    for only_j in np.tile(np.eye(len(w)), (steps, 1)):
        w = w - rate * only_j * gradient(w, X, y)
    return w


def _path(w: np.ndarray, X: np.ndarray, y: np.ndarray, rate: float, steps: int) -> np.ndarray:
    return np.array([gradient_descent(w, X, y, rate, step) for step in range(steps + 1)])


def _slopes_piled_up(
    w: np.ndarray, X: np.ndarray, y: np.ndarray, rate: float, steps: int
) -> np.ndarray:
    total = np.zeros(len(w))
    for _ in range(steps):
        total = total + gradient(w, X, y)
        w = w - rate * total
    return w


def _example_by_example(
    w: np.ndarray, X: np.ndarray, y: np.ndarray, rate: float, steps: int
) -> np.ndarray:
    for n in np.tile(np.arange(len(y)), steps):
        w = gradient_descent(w, X[[n]], y[[n]], rate, 1)
    return w


def _updating(update: Callable[..., Any]) -> Callable[..., np.ndarray]:
    """Gradient descent with `update(w, gradient, rate)` as the next weights."""
    return lambda w, X, y, rate, steps: reduce(
        lambda w, _: update(w, gradient(w, X, y), rate), range(steps), w
    )


GRADIENT_DESCENT = Exercise(
    gradient_descent,
    title="Gradient descent",
    points=3,
    cases=_descents,
    hints=(
        "Repeat one update `steps` times, and return the weights after the last one.",
        "`gradient(w, X, y)` gives all the slopes at once, so one line updates all the weights "
        "together. It belongs inside the loop, because the slopes change as `w` moves.",
        "In the loop, assign `w = w - ...`. That makes a new array, where `w -= ...` would "
        "overwrite the caller's.",
    ),
    mistakes=(
        Mistake(
            "ascent",
            "You are walking uphill, so the cost rises. The gradient points uphill, and a step "
            "goes against it.",
            lambda w, X, y, rate, steps: gradient_descent(w, X, y, -rate, steps),
        ),
        Mistake(
            "one-weight-at-a-time",
            "Each weight's slope is computed after the earlier weights have already moved. "
            "Compute all the slopes at the same `w`, then move (section 3.1).",
            _one_at_a_time,
        ),
        Mistake(
            "gradient-computed-once",
            "Every step uses the gradient at the starting point, so you walk in a straight line. "
            "Compute it afresh at the current weights in each step.",
            lambda w, X, y, rate, steps: gradient_descent(w, X, y, rate * steps, 1),
        ),
        Mistake(
            "one-step-only",
            "You end one step from the start, whatever `steps` is. Each step must begin where "
            "the last one ended.",
            lambda w, X, y, rate, steps: gradient_descent(w, X, y, rate, 1),
        ),
        Mistake(
            "step-too-many",
            "These are the weights after `steps + 1` updates. `range(n)` already makes n passes.",
            lambda w, X, y, rate, steps: gradient_descent(w, X, y, rate, steps + 1),
        ),
        Mistake(
            "step-too-few",
            "These are the weights after `steps - 1` updates. Check where your loop starts, and "
            "that you return the weights from after the last update.",
            lambda w, X, y, rate, steps: gradient_descent(w, X, y, rate, steps - 1),
        ),
        Mistake(
            "rate-left-out",
            "Each step subtracts the whole gradient. Scale it by `rate`.",
            lambda w, X, y, rate, steps: gradient_descent(w, X, y, 1, steps),
        ),
        Mistake(
            "sum-for-mean",
            "Your steps are N times too long, as if the slopes were summed over the examples. "
            "The gradient is their mean.",
            lambda w, X, y, rate, steps: gradient_descent(w, X, y, rate * len(y), steps),
        ),
        Mistake(
            "averaged-twice",
            "Your steps are N times too short. `gradient` has already divided by N.",
            lambda w, X, y, rate, steps: gradient_descent(w, X, y, rate / len(y), steps),
        ),
        Mistake(
            "starts-from-zero",
            "You start from zeros. Start from the `w` that you are given.",
            lambda w, X, y, rate, steps: gradient_descent(0 * w, X, y, rate, steps),
        ),
        Mistake(
            "cost-for-gradient",
            "You subtract the cost, one number, from every weight. Each weight needs its own "
            "slope, which `gradient` gives.",
            _descent_with(stable_cost),
        ),
        Mistake(
            "no-sigmoid",
            "This is descent for linear regression: your error is the score minus the label. "
            "Here it is the probability minus the label.",
            _descent_with(lambda w, X, y: X.T @ (X @ w - y) / len(y)),
        ),
        Mistake(
            "bias-left-still",
            "The bias never moves. `w[0]` is updated like every other weight.",
            _descent_with(lambda w, X, y: np.r_[0, gradient(w, X, y)[1:]]),
        ),
        Mistake(
            "labels-for-probabilities",
            "Your error is the predicted label, 0 or 1, minus the true one. The gradient has the "
            "probability minus the label.",
            _descent_with(lambda w, X, y: X.T @ (predict(w, X) - y) / len(y)),
        ),
        Mistake(
            "features-left-out",
            "Every weight moves by the mean error. Weight j's slope has each error times feature "
            "j.",
            _descent_with(lambda w, X, y: np.mean(predict_proba(w, X) - y)),
        ),
        Mistake(
            "slopes-merged",
            "All the weights move by the same amount, the sum of the slopes. Each has its own "
            "slope.",
            _updating(lambda w, g, rate: w - rate * g.sum()),
        ),
        Mistake(
            "slopes-averaged",
            "All the weights move by the same amount, the mean of the slopes. `gradient` has "
            "already averaged over the examples, and gives each weight its own slope.",
            _updating(lambda w, g, rate: w - rate * g.mean()),
        ),
        Mistake(
            "fixed-step-length",
            "Every step has the length `rate`. Use the gradient as it is, so that the steps "
            "shrink as the ground levels off.",
            _updating(lambda w, g, rate: w - rate * g / np.linalg.norm(g)),
        ),
        Mistake(
            "step-replaces-weights",
            "The step replaces the weights, so the old ones are lost. Add it to them.",
            _updating(lambda w, g, rate: -rate * g),
        ),
        Mistake(
            "gradient-replaces-weights",
            "`rate` times the gradient replaces the weights. It is the amount to subtract from "
            "them.",
            _updating(lambda w, g, rate: rate * g),
        ),
        Mistake(
            "rate-on-weights",
            "`rate` multiplies the weights as well as the gradient. It scales only the gradient.",
            _updating(lambda w, g, rate: rate * (w - g)),
        ),
        Mistake(
            "slopes-piled-up",
            "Each step uses the sum of all the gradients so far. Start the slopes afresh in each "
            "step.",
            _slopes_piled_up,
        ),
        Mistake(
            "example-by-example",
            "You move the weights after each example. One step uses the mean slope of all the "
            "examples, at the same `w`.",
            _example_by_example,
        ),
        Mistake(
            "path-returned",
            "You return the start and the weights after every step. Return only the last ones.",
            _path,
        ),
        Mistake(
            "steps-returned",
            "You return the weights after every step. Return only the last ones.",
            lambda *arguments: _path(*arguments)[1:],
        ),
        Mistake(
            "cost-returned",
            "This is the cost after the last step. Return the weights.",
            lambda w, X, y, rate, steps: stable_cost(gradient_descent(w, X, y, rate, steps), X, y),
        ),
    ),
)

DESCENT_FACTOR = Exercise(
    descent_factor,
    title="Derive: what one step does to the distance",
    points=1,
    symbolic=True,
    cases=lambda rng: [
        (between(rng, low, low + 0.3), between(rng, 2.2, 6)) for low in (0.1, 0.6) * 3
    ],
    hints=(
        "First differentiate the parabola. Then put that slope into the update.",
        "The slope is c·(w - m). Subtract m from both sides of the update, so that the left side "
        "is the new distance.",
        "Both terms on the right now contain w - m. Take it out as a common factor.",
    ),
    mistakes=(
        Mistake(
            "ascent",
            "Your factor is above 1 for every rate, so the distance could only grow. "
            "The step is subtracted.",
            lambda rate, c: descent_factor(-rate, c),
        ),
        Mistake(
            "curvature-left-out",
            "The curvature is missing. It stays as a factor when you differentiate the parabola.",
            lambda rate, c: descent_factor(rate, 1),
        ),
        Mistake(
            "half-left-out",
            "Your slope is twice too large. The 2 from the square cancels the ½ in front.",
            lambda rate, c: descent_factor(rate, 2 * c),
        ),
        Mistake(
            "half-kept",
            "Your slope is half what it should be. Differentiating the square brings down a 2.",
            lambda rate, c: descent_factor(rate, c / 2),
        ),
        Mistake(
            "fraction-covered",
            "This is the fraction of the distance that the step covers. You want what is left.",
            lambda rate, c: rate * c,
        ),
        Mistake(
            "change-only",
            "This factor gives the change in the distance. Add the distance that you had before.",
            lambda rate, c: -rate * c,
        ),
        Mistake(
            "divided-by-curvature",
            "You divide the rate by the curvature. The slope is c times the distance, and the "
            "step is the rate times the slope.",
            lambda rate, c: descent_factor(rate, 1 / c),
        ),
        Mistake(
            "curvature-squared",
            "The curvature is squared. Only w - m is squared in the parabola, and c is a "
            "constant factor.",
            lambda rate, c: descent_factor(rate, c**2),
        ),
        Mistake(
            "curvature-on-both-terms",
            "The curvature multiplies the old distance as well as the step. At a rate of 0 "
            "nothing moves, so the factor must then be 1.",
            lambda rate, c: (1 - rate) * c,
        ),
        Mistake(
            "rate-left-out",
            "The rate is missing. A step is the rate times the slope.",
            lambda rate, c: descent_factor(1, c),
        ),
        Mistake(
            "factor-of-cost",
            "This is what a step multiplies the cost by. The cost goes with the square of the "
            "distance, and you want the distance itself, with its sign.",
            lambda rate, c: descent_factor(rate, c) ** 2,
        ),
        Mistake(
            "upside-down",
            "This is the old distance over the new one. You want the new over the old.",
            lambda rate, c: 1 / descent_factor(rate, c),
        ),
        Mistake(
            "rate-for-factor",
            "This is the rate that lands in one step. You want what a step at any `rate` "
            "multiplies the distance by.",
            lambda rate, c: 1 / c,
        ),
    ),
)

BEST_RATE = Exercise(
    best_rate,
    title="Derive: the best compromise",
    points=2,
    symbolic=True,
    cases=lambda rng: [(between(rng, 0.2, 0.9), between(rng, 3, 9)) for _ in range(6)],
    hints=(
        "Write down your `descent_factor` twice, once with each curvature.",
        "At the best rate the gentle direction's factor is positive, and the steep one's is "
        "negative and just as large. So the two add up to 0.",
        "Solve (1 - rate·c_low) + (1 - rate·c_high) = 0 for the rate.",
    ),
    mistakes=(
        Mistake(
            "steep-direction-only",
            "This rate finishes the steep direction in one step. A larger one would help the "
            "gentle direction, which is the one that you are waiting for.",
            lambda c_low, c_high: 1 / c_high,
        ),
        Mistake(
            "gentle-direction-only",
            "This rate finishes the gentle direction in one step, but can make the steep one "
            "diverge. Both curvatures matter.",
            lambda c_low, c_high: 1 / c_low,
        ),
        Mistake(
            "edge-of-stability",
            "At this rate the steep direction's factor is -1, so it bounces forever. "
            "The best rate is a little lower, and depends on both curvatures.",
            lambda c_low, c_high: 2 / c_high,
        ),
        Mistake(
            "factor-two-lost",
            "This is half the best rate. Each of the two factors brings a 1 to the equation.",
            lambda c_low, c_high: best_rate(c_low, c_high) / 2,
        ),
        Mistake(
            "mean-of-rates",
            "This is the mean of the rates that suit each direction alone, and the steep "
            "direction may diverge at it. Balance the two factors instead.",
            lambda c_low, c_high: (1 / c_low + 1 / c_high) / 2,
        ),
        Mistake(
            "curvatures-subtracted",
            "The curvatures are subtracted, so equal ones would give an infinite rate. "
            "The minus sign applies to the whole of the steep direction's factor.",
            lambda c_low, c_high: best_rate(-c_low, c_high),
        ),
        Mistake(
            "upside-down",
            "This is the reciprocal of the rate. More curvature calls for a smaller rate.",
            lambda c_low, c_high: 1 / best_rate(c_low, c_high),
        ),
        Mistake(
            "gentle-edge",
            "At this rate the gentle direction's factor is -1, and the steep direction diverges. "
            "Both curvatures matter.",
            lambda c_low, c_high: 2 / c_low,
        ),
        Mistake(
            "sum-of-rates",
            "This is the sum of the rates that suit each direction alone. A fraction cannot be "
            "split at a plus sign in its denominator.",
            lambda c_low, c_high: 1 / c_low + 1 / c_high,
        ),
        Mistake(
            "sum-of-limits",
            "This is the sum of the two directions' largest rates. A fraction cannot be split at "
            "a plus sign in its denominator.",
            lambda c_low, c_high: 2 / c_low + 2 / c_high,
        ),
        Mistake(
            "geometric-mean",
            "This is the geometric mean of the rates that suit each direction alone, and the "
            "steep direction may diverge at it. Balance the two factors instead.",
            lambda c_low, c_high: (c_low * c_high) ** -0.5,
        ),
        Mistake(
            "between-the-limits",
            "This is halfway between the steep direction's limit and the gentle one's ideal, so "
            "it can be over the limit. Balance the two factors instead.",
            lambda c_low, c_high: (2 / c_high + 1 / c_low) / 2,
        ),
        Mistake(
            "negative-rate",
            "The curvatures are subtracted, which makes the rate negative. Both terms with the "
            "rate have the same sign once they are on one side.",
            lambda c_low, c_high: best_rate(c_low, -c_high),
        ),
        Mistake(
            "factors-equal",
            "The two factors are equal only at a rate of 0, where nothing moves. Make them equal "
            "in size and opposite in sign.",
            lambda c_low, c_high: 0,
        ),
        Mistake(
            "factor-for-rate",
            "This is the factor by which the distances shrink at the best rate. Return the rate.",
            lambda c_low, c_high: descent_factor(best_rate(c_low, c_high), c_low),
        ),
        Mistake(
            "condition-number",
            "This is the ratio of the curvatures, which says how narrow the valley is. Solve for "
            "the rate at which the two factors balance.",
            lambda c_low, c_high: c_high / c_low,
        ),
    ),
)


def _tables(rng: Generator) -> Iterator[Arguments]:
    yield np.array([[5.0], [11.0]]), np.array([[1.0], [7.0]])
    for m, n, d in ((2, 3, 2), (3, 4, 2), (4, 6, 3)):
        rows = np.column_stack([rng.choice(30, m + n, replace=False) for _ in range(d)]) / 2 - 4
        yield rows[:m], rows[m:]
    yield np.array([[5.0, 2.0], [11.0, 6.0]]), np.array([[1.0, 2.0], [7.0, 2.0], [4.0, 2.0]])
    # Rounding gives the constant column a deviation that is not 0.
    yield np.array([[0.5, 0.1], [0.2, 0.6]]), np.array([[0.1, 0.1], [0.7, 0.1], [0.4, 0.1]])
    # Deviations below and above 1, and a column that is constant in X alone.
    X_train = np.array([[0.1, 1, 0], [0.16, 7, 3], [0.22, 4, 9]])
    yield np.array([[0.5, 3, 2], [0.2, 9, 2]]), X_train


def _agree_where_varying(result: np.ndarray, other: np.ndarray, *tables: np.ndarray) -> bool:
    varies = np.all([np.ptp(table, axis=0) > 0 for table in tables], axis=0)
    return np.allclose(result[:, varies], other[:, varies], equal_nan=True)


def _scaling(name: str, message: str, scale: Callable[..., np.ndarray]) -> Mistake:
    """A wrong formula, which is named whatever the answer does about constant columns."""
    return Mistake(
        name,
        message,
        scale,
        recognize=lambda result, X, T: _agree_where_varying(result, scale(X, T), X, T),
    )


STANDARDIZE = Exercise(
    standardize,
    title="Standardize the features",
    points=2,
    cases=_tables,
    hints=(
        "Compute one mean and one standard deviation for each column of `X_train`. "
        "Apply them to `X`.",
        "`X_train.mean(axis=0)` and `X_train.std(axis=0)` have shape (D,), so they broadcast "
        "over the rows of `X`.",
        "A column varies if its `max` is above its `min`. `np.where(condition, a, b)` takes "
        "`a` where the condition holds, and `b` elsewhere.",
    ),
    mistakes=(
        Mistake(
            "deviation-tested-for-zero",
            "It is right except for a constant column of 0.1s, whose computed deviation is about "
            "1e-17 and not 0. Find constant columns by comparing the largest value with the "
            "smallest.",
            lambda X, T: (X - T.mean(axis=0)) / np.where(T.std(axis=0) > 0, T.std(axis=0), 1),
            recognize=lambda result, X, T: (
                np.any((np.ptp(T, axis=0) == 0) & (T.std(axis=0) > 0))
                and _agree_where_varying(result, standardize(X, T), T)
            ),
        ),
        Mistake(
            "one-constant-stops-all",
            "When one column is constant, you leave the others undivided too. Decide for each "
            "column by itself.",
            lambda X, T: standardize(X, T) if np.ptp(T, axis=0).all() else X - T.mean(axis=0),
        ),
        Mistake(
            "constant-in-wrong-table",
            "You look for constant columns in `X`. What matters is whether a column varies in "
            "`X_train`, which supplies the deviation.",
            lambda X, T: (X - T.mean(axis=0)) / np.where(np.ptp(X, axis=0) > 0, T.std(axis=0), 1),
        ),
        Mistake(
            "constant-column",
            "It is right except for a column that is constant in `X_train`. Keep that column, "
            "subtract its mean as usual, and divide it by exactly 1.",
            lambda X, T: (X - T.mean(axis=0)) / T.std(axis=0),
            recognize=lambda result, X, T: (
                np.ptp(T, axis=0).min() == 0 and _agree_where_varying(result, standardize(X, T), T)
            ),
        ),
        _scaling(
            "own-statistics",
            "You scale `X` by its own means and deviations, so a tumor's features would depend on "
            "which others came with it. Both must come from `X_train` (section 3.4).",
            lambda X, T: standardize(X, X),
        ),
        _scaling(
            "own-mean",
            "The means that you subtract are those of `X`. They too must come from `X_train`.",
            lambda X, T: (X - X.mean(axis=0)) / T.std(axis=0),
        ),
        _scaling(
            "own-deviation",
            "The deviations that you divide by are those of `X`. They too come from `X_train`.",
            lambda X, T: (X - T.mean(axis=0)) / X.std(axis=0),
        ),
        _scaling(
            "divisor-n-minus-1",
            "Your standard deviation divides by N - 1. This course divides by N, as `np.std` does "
            "by default.",
            lambda X, T: (X - T.mean(axis=0)) / T.std(axis=0, ddof=1),
        ),
        _scaling(
            "variance-for-deviation",
            "You divide by the variance. The standard deviation is its square root.",
            lambda X, T: (X - T.mean(axis=0)) / T.var(axis=0),
        ),
        _scaling(
            "whole-table",
            "You use one mean and one deviation for the whole table. Each column needs its own: "
            "give `axis`.",
            lambda X, T: (X - T.mean()) / T.std(),
        ),
        _scaling(
            "one-deviation",
            "The means are right, but all columns are divided by the same number. "
            "The standard deviation needs `axis` too.",
            lambda X, T: (X - T.mean(axis=0)) / T.std(),
        ),
        _scaling(
            "not-centered",
            "You divide by the deviations, but have not subtracted the means.",
            lambda X, T: X / T.std(axis=0),
        ),
        _scaling(
            "not-divided",
            "You subtract the means, but do not divide by the deviations.",
            lambda X, T: X - T.mean(axis=0),
        ),
        _scaling(
            "missing-parentheses",
            "Only the mean is divided by the deviation. Subtract first, then divide.",
            lambda X, T: X - T.mean(axis=0) / T.std(axis=0),
        ),
        _scaling(
            "range-for-deviation",
            "You divide by each column's range. Divide by its standard deviation.",
            lambda X, T: (X - T.mean(axis=0)) / np.ptp(T, axis=0),
        ),
        Mistake(
            "training-set-returned",
            "You return `X_train`, scaled. It only supplies the means and deviations; the rows "
            "to scale are those of `X`.",
            lambda X, T: standardize(T, T),
        ),
        _scaling(
            "small-deviations-raised",
            "A column whose deviation is below 1 is divided by 1. Only a constant column is an "
            "exception: a small spread must be scaled up.",
            lambda X, T: (X - T.mean(axis=0)) / np.maximum(T.std(axis=0), 1),
        ),
        _scaling(
            "one-added",
            "You add 1 to every deviation. Only a constant column is divided by 1, and the "
            "others by their deviation as it is.",
            lambda X, T: (X - T.mean(axis=0)) / (T.std(axis=0) + 1),
        ),
        _scaling(
            "tables-pooled",
            "Your means and deviations come from `X` and `X_train` together. `X` must have no "
            "part in them (section 3.4).",
            lambda X, T: standardize(X, np.vstack([X, T])),
        ),
        _scaling(
            "one-mean",
            "The deviations are right, but the same number is subtracted from all columns. The "
            "mean needs `axis` too.",
            lambda X, T: (X - T.mean()) / T.std(axis=0),
        ),
        _scaling(
            "min-max",
            "You map each column's range onto 0 to 1. Standardizing subtracts the mean, and "
            "divides by the standard deviation.",
            lambda X, T: (X - T.min(axis=0)) / np.ptp(T, axis=0),
        ),
        _scaling(
            "squares-summed",
            "Your deviation is the root of the sum of the squares. It is the root of their mean.",
            lambda X, T: standardize(X, T) / np.sqrt(len(T)),
        ),
        _scaling(
            "absolute-deviation",
            "You divide by the mean distance from the mean. The standard deviation squares the "
            "distances, averages them, and takes the root.",
            lambda X, T: (X - T.mean(axis=0)) / abs(T - T.mean(axis=0)).mean(axis=0),
        ),
        _scaling(
            "deviation-about-zero",
            "Your deviation squares the values themselves. Subtract the mean before squaring.",
            lambda X, T: (X - T.mean(axis=0)) / np.sqrt(np.mean(T**2, axis=0)),
        ),
        _scaling(
            "divided-first",
            "You divide by the deviation and then subtract the mean, which is still in the old "
            "units. Subtract first.",
            lambda X, T: X / T.std(axis=0) - T.mean(axis=0),
        ),
        Mistake(
            "rows-for-columns",
            "You take a mean and a deviation for each row. Each feature is a column, so use "
            "`axis=0`.",
            lambda X, T: (X - T.mean(axis=1)) / T.std(axis=1),
        ),
        Mistake(
            "ones-added",
            "The scaling is right, but you add a column of ones. That is done afterward, by the "
            "caller.",
            lambda X, T: add_ones(standardize(X, T)),
        ),
        Mistake(
            "constant-column-dropped",
            "You drop a column that is constant in `X_train`. Keep it, subtract its mean, and "
            "divide it by 1.",
            lambda X, T: standardize(X, T)[:, np.ptp(T, axis=0) > 0],
        ),
    ),
)


def _scaled_models(rng: Generator) -> Iterator[Arguments]:
    yield np.array([1.0, 6.0]), np.array([10.0]), np.array([2.0])
    for d in (2, 3, 4):
        yield numbers(rng, d + 1), numbers(rng, d, high=9), abs(numbers(rng, d, low=1.5, high=5))


def _bias_less(shift: Callable[..., Any]) -> Callable[..., np.ndarray]:
    """The right feature weights, with `shift(each feature's constant term)` taken off the bias."""
    return lambda w, m, s: np.r_[w[0] - shift(w[1:] * m / s), w[1:] / s]


ORIGINAL_WEIGHTS = Exercise(
    original_weights,
    title="Back to the original units",
    points=2,
    cases=_scaled_models,
    hints=(
        "Multiply out the score, and sort its terms into those that contain a feature and those "
        "that do not.",
        "Whatever multiplies x_j is the new weight j. Everything else, added up, is the new bias.",
        "The new weights are `w[1:] / deviations`. Each of them, times its mean, comes off the "
        "bias. `np.concatenate([[bias], others])` joins the parts.",
    ),
    terms={"what the means take off the bias": lambda w, m, s: np.r_[-w[1:] / s @ m, 0 * m]},
    mistakes=(
        Mistake(
            "bias-unchanged",
            "The feature weights are right, but the bias is still the old one. Subtracting the "
            "means leaves constant terms in the score, and they belong to the bias.",
            lambda w, m, s: original_weights(w, 0 * m, s),
        ),
        Mistake(
            "means-added",
            "The feature weights are right, but the bias moves the wrong way. The means are "
            "subtracted from the features, and that minus sign stays.",
            lambda w, m, s: original_weights(w, -m, s),
        ),
        Mistake(
            "means-not-divided",
            "The feature weights are right, but in the bias the means are not divided by the "
            "deviations. The division applies to the whole of x_j minus its mean.",
            lambda w, m, s: original_weights(w, m * s, s),
        ),
        Mistake(
            "divided-twice",
            "The feature weights are right, but in the bias you divide by the deviations twice.",
            lambda w, m, s: original_weights(w, m / s, s),
        ),
        Mistake(
            "weights-left-out-of-bias",
            "The feature weights are right, but the terms that you take off the bias lack their "
            "factor w_j.",
            lambda w, m, s: original_weights(w, m / w[1:], s),
        ),
        Mistake(
            "old-bias-dropped",
            "The feature weights are right, but the new bias has lost the old one, `w[0]`.",
            lambda w, m, s: original_weights(np.r_[0, w[1:]], m, s),
        ),
        Mistake(
            "multiplied-by-deviations",
            "You multiply the weights by the deviations. A raw feature with a large spread needs "
            "a smaller weight to give the same score.",
            lambda w, m, s: original_weights(w, m, 1 / s),
            recognize=lambda result, w, m, s: np.allclose(result[1:], w[1:] * s),
        ),
        Mistake(
            "weights-unchanged",
            "The feature weights are still the old ones. The division by the deviation has to "
            "move from each feature into its weight.",
            lambda w, m, s: original_weights(w, m / s, 1),
            recognize=lambda result, w, m, s: np.allclose(result[1:], w[1:]),
        ),
        Mistake(
            "weights-treated-as-features",
            "You undo the scaling as if the weights were features. They multiply the features, so "
            "they change in another way: write out the score.",
            lambda w, m, s: np.r_[w[0], w[1:] * s + m],
            recognize=lambda result, w, m, s: np.allclose(result[1:], w[1:] * s + m),
        ),
        Mistake(
            "bias-last",
            "The values are right, but the bias is at the end. It goes first.",
            lambda w, m, s: np.roll(original_weights(w, m, s), -1),
        ),
        Mistake(
            "constants-not-summed",
            "You have one bias for each feature. Add up all the features' constant terms, and "
            "take the sum off the one bias.",
            _bias_less(lambda constants: constants),
        ),
        Mistake(
            "constants-averaged",
            "The feature weights are right, but you take the mean of the constant terms off the "
            "bias. The score adds them up.",
            _bias_less(np.mean),
        ),
        Mistake(
            "last-constant-only",
            "Only the last feature's constant term comes off the bias. Every feature has one: "
            "keep a running total.",
            _bias_less(lambda constants: constants[-1]),
        ),
        Mistake(
            "first-constant-only",
            "Only the first feature's constant term comes off the bias. Every feature has one.",
            _bias_less(lambda constants: constants[0]),
        ),
        Mistake(
            "means-left-out-of-bias",
            "The feature weights are right, but the terms that you take off the bias lack their "
            "factor, the feature's mean.",
            lambda w, m, s: original_weights(w, np.ones(len(m)), s),
        ),
        Mistake(
            "sums-divided",
            "In the bias you divide one sum by another. Each feature's term is divided by its "
            "own deviation, before adding.",
            lambda w, m, s: np.r_[w[0] - w[1:] @ m / s.sum(), w[1:] / s],
        ),
        Mistake(
            "divided-by-variances",
            "You divide the weights by the squares of the deviations. The features were divided "
            "by the deviations themselves.",
            lambda w, m, s: original_weights(w, m, s**2),
            recognize=lambda result, w, m, s: np.allclose(result[1:], w[1:] / s**2),
        ),
        Mistake(
            "weights-standardized",
            "You standardize the weights as if they were features. The means belong in the bias: "
            "write out the score.",
            lambda w, m, s: np.r_[w[0], (w[1:] - m) / s],
            recognize=lambda result, w, m, s: np.allclose(result[1:], (w[1:] - m) / s),
        ),
        Mistake(
            "weights-shifted",
            "Each deviation is paired with the weight before its own. `w[0]` is the bias, so "
            "`deviations[0]` goes with `w[1]`.",
            lambda w, m, s: original_weights(np.r_[w[0], w[:-1]], m, s),
            recognize=lambda result, w, m, s: np.allclose(result[1:], w[:-1] / s),
        ),
        Mistake(
            "bias-not-returned",
            "These are the right feature weights, but the bias is missing. It goes in front of "
            "them.",
            lambda w, m, s: w[1:] / s,
        ),
        Mistake(
            "bias-added-to-weights",
            "The bias is added to each weight instead of being put in front. `+` between a list "
            "and an array adds: join them with `np.concatenate`.",
            lambda w, m, s: original_weights(w, m, s)[0] + w[1:] / s,
        ),
    ),
)


def _search_demanding(
    drop: Callable[..., Any], shrink: float = 2, cost: Callable[..., Any] = stable_cost
) -> Callable[..., float]:
    """A line search that wants the cost to fall by `drop(rate, gradient)`."""

    def search(w: np.ndarray, X: np.ndarray, y: np.ndarray, rate: float) -> float:
        here, g = cost_and_gradient(w, X, y)
        while rate > 1e-12 and here - cost(w - rate * g, X, y) < drop(rate, g):
            rate = rate / shrink
        return rate

    return search


def _half_the_promise(rate: float, g: np.ndarray) -> Any:
    return rate * (g @ g) / 2


def _search_that_moves(w: np.ndarray, X: np.ndarray, y: np.ndarray, rate: float) -> float:
    while line_search(w, X, y, rate) < rate:
        w, rate = gradient_descent(w, X, y, rate, 1), rate / 2
    return rate


def _rate_of_lowest_cost(w: np.ndarray, X: np.ndarray, y: np.ndarray, rate: float) -> Any:
    g = gradient(w, X, y)
    return min(rate / 2.0 ** np.arange(16), key=lambda a: stable_cost(w - a * g, X, y))


def _cost_after(w: np.ndarray, X: np.ndarray, y: np.ndarray, rate: float) -> Any:
    return stable_cost(gradient_descent(w, X, y, rate, 1), X, y)


def _searches(rng: Generator) -> Iterator[Arguments]:
    # Results are few and discrete, so fixed cases make sure that the mistakes differ.
    X, y = add_ones(np.array([[-2.0], [1.0], [3.0]])), np.array([0, 1, 0])
    yield np.array([0.5, 1.0]), X, y, 12.0
    yield np.array([0.5, 1.0]), X, y, 0.2
    yield np.array([-0.5, 0.2]), X, y, 20.0
    yield np.array([0.5, 1.0]), X * [1, 3], y, 1.5
    yield np.array([-0.5, 0.2]), X, y, 3.0
    yield np.array([-1.0, -2.0]), X, np.array([0, 1, 1]), 200.0
    for n, d in SIZES[2:4]:
        yield *problem(rng, n, d), between(rng, 4, 9)


LINE_SEARCH = Exercise(
    line_search,
    title="A line search",
    points=2,
    cases=_searches,
    hints=(
        "The cost and the gradient at `w` do not change during the search. Compute them once.",
        "Use a `while` loop that halves `rate` as long as the step is not good enough. Both "
        "sides of the test depend on the current rate.",
        "The trial point is `w - rate * g`, and the squared length of `g` is `g @ g`. "
        "Return the rate, not the point.",
    ),
    mistakes=(
        Mistake(
            "any-decrease",
            "You accept any step that lowers the cost. It must fall by at least half of what the "
            "slope promises (section 3.5).",
            _search_demanding(lambda rate, g: 0),
        ),
        Mistake(
            "rise-allowed",
            "Your test lets the cost rise. The promised drop is subtracted from the present cost, "
            "not added.",
            _search_demanding(lambda rate, g: -_half_the_promise(rate, g)),
        ),
        Mistake(
            "length-not-squared",
            "Your test uses the length of the gradient. The promised drop has its square.",
            _search_demanding(lambda rate, g: rate * np.linalg.norm(g) / 2),
        ),
        Mistake(
            "never-satisfied",
            "The rate is halved until practically nothing is left, so no real step passes your "
            "test. Check that the promised drop shrinks with the rate, that you ask for only "
            "half of it, and that the trial point is computed afresh, downhill, for each rate.",
            _search_demanding(lambda rate, g: rate * (g @ g)),
            recognize=lambda result, w, X, y, rate: 0 <= result < 1e-5,
        ),
        Mistake(
            "never-halved",
            "You return the rate that you were given, even when its step is too long. "
            "Halve it while the test fails.",
            lambda w, X, y, rate: rate,
        ),
        Mistake(
            "halved-once",
            "You halve at most once. Keep halving until the test passes: `while`, not `if`.",
            lambda w, X, y, rate: max(rate / 2, line_search(w, X, y, rate)),
        ),
        Mistake(
            "first-rate-skipped",
            "You halve before the first test. If the given rate is good enough, return it.",
            lambda w, X, y, rate: line_search(w, X, y, rate / 2),
        ),
        Mistake(
            "halved-after-success",
            "Your result is half of the first rate that passes. Stop as soon as one does.",
            lambda w, X, y, rate: line_search(w, X, y, rate) / 2,
        ),
        Mistake(
            "weights-returned",
            "You found the right rate, but return the weights after the step. Return the rate.",
            lambda w, X, y, rate: gradient_descent(w, X, y, line_search(w, X, y, rate), 1),
        ),
        Mistake(
            "slopes-summed",
            "Your promised drop has the sum of the slopes. It needs the sum of their squares.",
            _search_demanding(lambda rate, g: rate * g.sum() / 2),
        ),
        Mistake(
            "sum-squared",
            "Your promised drop squares the sum of the slopes. Square each one first, then add.",
            _search_demanding(lambda rate, g: rate * g.sum() ** 2 / 2),
        ),
        Mistake(
            "squares-averaged",
            "Your test asks for too small a drop, as when the squared slopes are averaged. Add "
            "them up, and ask for half of the promise.",
            _search_demanding(lambda rate, g: rate * np.mean(g**2) / 2),
        ),
        Mistake(
            "rate-squared",
            "Your promised drop has the square of the rate, as the squared length of the step "
            "does. It is the step times the slope, so the rate appears once.",
            _search_demanding(lambda rate, g: rate * _half_the_promise(rate, g)),
        ),
        Mistake(
            "divided-by-ten",
            "You divide the rate by 10 after a failure. Halve it.",
            _search_demanding(_half_the_promise, shrink=10),
        ),
        Mistake(
            "unstable-cost",
            "A huge trial step is accepted, as happens when its cost is nan: every comparison "
            "with nan is false. Use `stable_cost`.",
            _search_demanding(_half_the_promise, cost=cost),
        ),
        Mistake(
            "rejected-steps-taken",
            "You move `w` even when a trial fails. Every trial starts from the same `w`, with "
            "the same gradient.",
            _search_that_moves,
        ),
        Mistake(
            "last-failure",
            "You return the last rate that failed, twice the right one. Return the first that "
            "passes.",
            lambda w, X, y, rate: min(rate, 2 * line_search(w, X, y, rate)),
        ),
        Mistake(
            "lowest-cost",
            "You return the rate whose step gives the lowest cost. Stop at the first that "
            "delivers half of its promise.",
            _rate_of_lowest_cost,
        ),
        Mistake(
            "cost-returned",
            "You found the right rate, but return the cost after its step. Return the rate.",
            lambda w, X, y, rate: _cost_after(w, X, y, line_search(w, X, y, rate)),
        ),
        Mistake(
            "step-returned",
            "You found the right rate, but return it times the gradient. Return the rate alone.",
            lambda w, X, y, rate: line_search(w, X, y, rate) * gradient(w, X, y),
        ),
    ),
)


def _two_slopes(rng: Generator) -> Iterator[Arguments]:
    for _ in range(6):
        w_old, w = between(rng, 0.2, 0.9), between(rng, 2.1, 3)
        yield w_old, between(rng, -8, -5), w, float(numbers(rng))


SECANT_STEP = Exercise(
    secant_step,
    title="Derive: a step from two slopes",
    points=2,
    symbolic=True,
    cases=_two_slopes,
    hints=(
        "Write the slope c·(w - m) at both points. That is two equations for c and m.",
        "Subtracting one from the other removes m: c is the change in slope over the change in w.",
        "Solve g = c·(w - m) for m, and put in your c.",
    ),
    terms={"the step from `w`": lambda w_old, g_old, w, g: secant_step(w_old, g_old, w, g) - w},
    mistakes=(
        Mistake(
            "uphill",
            "You move the right distance from `w`, but uphill. Check the sign of the step, and "
            "that both differences are taken in the same order.",
            lambda w_old, g_old, w, g: 2 * w - secant_step(w_old, g_old, w, g),
        ),
        Mistake(
            "times-curvature",
            "You multiply the slope by the curvature. A sharper bend means that the bottom is "
            "nearer, so divide.",
            lambda w_old, g_old, w, g: w - g * (g - g_old) / (w - w_old),
        ),
        Mistake(
            "step-only",
            "This is the step from `w` to the lowest point. Return the point itself.",
            lambda w_old, g_old, w, g: secant_step(w_old, g_old, w, g) - w,
        ),
        Mistake(
            "curvature-only",
            "This is the curvature. Now use it to find where the slope is 0.",
            lambda w_old, g_old, w, g: (g - g_old) / (w - w_old),
        ),
        Mistake(
            "old-slope-at-new-point",
            "You step from `w` with the slope `g_old`. A point goes with its own slope.",
            lambda w_old, g_old, w, g: secant_step(w_old, g_old, w, g) + w - w_old,
        ),
        Mistake(
            "new-slope-at-old-point",
            "You step from `w_old` with the slope `g`. A point goes with its own slope.",
            lambda w_old, g_old, w, g: secant_step(w_old, g_old, w, g) - w + w_old,
        ),
        Mistake(
            "uphill-from-old-point",
            "You move the right distance from `w_old`, but uphill. Check the sign of the step, "
            "and that both differences are taken in the same order.",
            lambda w_old, g_old, w, g: 2 * w_old - secant_step(w_old, g_old, w, g),
        ),
        Mistake(
            "distance-only",
            "This is w - m, the distance from the lowest point. Go on and solve for m.",
            lambda w_old, g_old, w, g: w - secant_step(w_old, g_old, w, g),
        ),
        Mistake(
            "run-left-out",
            "Your curvature is the change in slope alone. Divide that by the change in w.",
            lambda w_old, g_old, w, g: w - g / (g - g_old),
        ),
        Mistake(
            "slopes-added",
            "Your curvature has the sum of the two slopes. It is their difference that removes m.",
            lambda w_old, g_old, w, g: secant_step(w_old, -g_old, w, g),
        ),
        Mistake(
            "slope-left-out",
            "Your step is 1 / c. That is the rate, which still has to multiply the slope.",
            lambda w_old, g_old, w, g: w - (w - w_old) / (g - g_old),
        ),
        Mistake(
            "curvature-left-out",
            "This is a step of gradient descent at a rate of 1. The rate that lands is 1 / c, "
            "and the two slopes reveal c.",
            lambda w_old, g_old, w, g: w - g,
        ),
        Mistake(
            "midpoint",
            "This is halfway between the two points, whatever their slopes. Find where the slope "
            "would reach 0.",
            lambda w_old, g_old, w, g: (w + w_old) / 2,
        ),
        Mistake(
            "slopes-mispaired",
            "Each point is paired with the other's slope. `g` belongs to `w`, and `g_old` to "
            "`w_old`.",
            lambda w_old, g_old, w, g: secant_step(w_old, g, w, g_old),
        ),
    ),
)


def _problems_and_a_wild_trial(rng: Generator) -> Iterator[Arguments]:
    yield from problems(rng)
    yield np.array([0.5, 50.0]), add_ones(np.array([[1.0], [-1.0], [2.0]])), np.array([0, 0, 1])


def _is_multiple(vector: np.ndarray, g: np.ndarray, sign: int) -> bool:
    return np.allclose(vector / np.linalg.norm(vector), sign * g / np.linalg.norm(g))


def _second(name: str, message: str, value: Callable[..., Any]) -> Mistake:
    """The right cost, with `value(w, X, y)` where the gradient belongs."""
    return Mistake(name, message, lambda w, X, y: (stable_cost(w, X, y), value(w, X, y)))


def _first(name: str, message: str, value: Callable[..., Any]) -> Mistake:
    """The right gradient, with `value(w, X, y)` where the cost belongs."""
    return Mistake(name, message, lambda w, X, y: (value(w, X, y), gradient(w, X, y)))


COST_AND_GRADIENT = Exercise(
    cost_and_gradient,
    title="What an optimizer needs",
    points=1,
    cases=_problems_and_a_wild_trial,
    hints=(
        "You wrote both parts last week, and they are imported at the top of this notebook.",
        "`return a, b` returns a pair. The cost comes first, and there is no rate anywhere.",
    ),
    mistakes=(
        Mistake(
            "update-for-gradient",
            "The second value is the weights after a step. An optimizer chooses its own steps: "
            "hand it the gradient itself.",
            lambda w, X, y: (stable_cost(w, X, y), gradient_descent(w, X, y, 0.1, 1)),
            recognize=lambda result, w, X, y: _is_multiple(w - result[1], gradient(w, X, y), 1),
        ),
        Mistake(
            "both-negated",
            "Both values have the wrong sign, as for the log-likelihood. The optimizer "
            "minimizes, so hand it the cost as it is.",
            lambda w, X, y: (-stable_cost(w, X, y), -gradient(w, X, y)),
        ),
        Mistake(
            "downhill-for-gradient",
            "The second value points downhill. The optimizer wants the gradient, which points "
            "uphill, and reverses it by itself.",
            lambda w, X, y: (stable_cost(w, X, y), -gradient(w, X, y)),
            recognize=lambda result, w, X, y: _is_multiple(result[1], gradient(w, X, y), -1),
        ),
        Mistake(
            "both-summed",
            "The cost and the gradient are both N times too large. The cost is the mean loss, "
            "not the sum.",
            lambda w, X, y: (len(y) * stable_cost(w, X, y), len(y) * gradient(w, X, y)),
        ),
        Mistake(
            "gradient-rescaled",
            "The second value has the gradient's direction but not its length. It must be the "
            "slope of the mean cost, with no rate and no other factor.",
            lambda w, X, y: (stable_cost(w, X, y), len(y) * gradient(w, X, y)),
            recognize=lambda result, w, X, y: (
                _is_multiple(result[1], gradient(w, X, y), 1)
                and not np.allclose(result[1], gradient(w, X, y))
            ),
        ),
        Mistake(
            "unstable-cost",
            "The cost is right for moderate scores but not for large ones, which an optimizer's "
            "trial steps do reach. Use the stable form of section 2.8.",
            lambda w, X, y: (cost(w, X, y), gradient(w, X, y)),
            recognize=lambda result, w, X, y: (
                abs(X @ w).max() > 15 and np.allclose(result[1], gradient(w, X, y))
            ),
        ),
        Mistake(
            "cost-summed",
            "The gradient is that of the mean loss, but the cost is the sum. The two must match.",
            lambda w, X, y: (len(y) * stable_cost(w, X, y), gradient(w, X, y)),
        ),
        Mistake("cost-only", "You return only the cost. Return the gradient too.", stable_cost),
        Mistake("gradient-only", "You return only the gradient. The cost comes first.", gradient),
        Mistake(
            "pair-joined",
            "The cost and the slopes are joined in one array. Return two things: a number, then "
            "an array.",
            lambda w, X, y: np.r_[cost_and_gradient(w, X, y)],
        ),
        _second(
            "labels-for-probabilities",
            "The errors in your gradient use the predicted labels, 0 or 1. They need the "
            "probabilities.",
            lambda w, X, y: X.T @ (predict(w, X) - y) / len(y),
        ),
        _second(
            "no-sigmoid",
            "The errors in your gradient use the scores. They need the probabilities.",
            lambda w, X, y: X.T @ (X @ w - y) / len(y),
        ),
        _second(
            "length-for-gradient",
            "The second value is the gradient's length. The optimizer needs its direction too: "
            "return the whole array.",
            lambda w, X, y: np.linalg.norm(gradient(w, X, y)),
        ),
        _second(
            "errors-for-gradient",
            "The second value is each example's error. The gradient has one slope for each weight.",
            lambda w, X, y: predict_proba(w, X) - y,
        ),
        _second(
            "bias-slope-dropped",
            "The gradient lacks its first entry. The bias is a weight too, and needs its slope.",
            lambda w, X, y: gradient(w, X, y)[1:],
        ),
        _first(
            "cost-negated",
            "The cost has the wrong sign, so it does not match the gradient. A loss is never "
            "negative.",
            lambda w, X, y: -stable_cost(w, X, y),
        ),
        _first(
            "squared-error",
            "The first value is the mean squared error, but the gradient is that of the log "
            "loss. The two must match.",
            lambda w, X, y: np.mean((predict_proba(w, X) - y) ** 2),
        ),
        _first(
            "error-rate",
            "The first value is the fraction misclassified, which has no useful slope. Return "
            "the cost that the gradient belongs to.",
            lambda w, X, y: np.mean(predict(w, X) != y),
        ),
        _first(
            "losses-not-averaged",
            "The first value is each example's loss. An optimizer needs one number, their mean.",
            lambda w, X, y: np.logaddexp(0, X @ w) - y * (X @ w),
        ),
    ),
)


def _overlapping_classes(rng: Generator) -> Iterator[Arguments]:
    yield add_ones(np.array([[1.0], [1], [1], [4], [4], [4]])), np.array([0, 0, 1, 0, 1, 1])
    for n, d in ((4, 2), (6, 3)):
        _, X, y = problem(rng, n, d)
        # The features must matter, or weights in any units would do.
        while np.linalg.cond(X) > 6 or abs(X.T @ (y - y.mean())).max() < n / 5:
            _, X, y = problem(rng, n, d)
        # Every row occurs with both labels, so a minimum exists.
        yield np.tile(X, (3, 1)), np.r_[y, y, 1 - y]


def _minimize(X: np.ndarray, y: np.ndarray, **changes: Any) -> Any:
    call = {"fun": cost_and_gradient, "x0": np.zeros(X.shape[1]), "args": (X, y), "jac": True}
    return scipy.optimize.minimize(**call | changes).x


def _is_minimum(w: np.ndarray, X: np.ndarray, y: np.ndarray) -> bool:
    return abs(gradient(w, X, y)).max() < 5e-4


def _scaled(X: np.ndarray) -> np.ndarray:
    return add_ones(standardize(X[:, 1:], X[:, 1:]))


FIT_LOGISTIC = Exercise(
    fit_logistic,
    title="Fit with SciPy",
    points=2,
    cases=_overlapping_classes,
    accepts=_is_minimum,
    tolerance=1e-3,
    hints=(
        "Follow the example above, with your `cost_and_gradient` as the function and one zero "
        "for each column of `X` as the start.",
        "Pass the function itself, without calling it. `args` holds what it needs after `w`, in "
        "order, and `jac=True` says that it returns a pair.",
        "`minimize` returns a report. The weights are its attribute `x`.",
    ),
    mistakes=(
        Mistake(
            "weights-near-zero",
            "Your weights are all practically 0. Either you return the start or the last "
            "gradient instead of the result's `x`, or the search could not move because the "
            "gradient that it was given is not the slope of its cost.",
            lambda X, y: np.zeros(X.shape[1]),
            recognize=lambda result, X, y: abs(result).max() < 1e-3,
        ),
        Mistake(
            "cost-returned",
            "This is the lowest cost, the result's `fun`. Return the weights that reach it.",
            lambda X, y: stable_cost(fit_logistic(X, y), X, y),
        ),
        Mistake(
            "pair-not-announced",
            "`minimize` expected a single number from the function, and got a pair. "
            "Tell it that the gradient comes too, with `jac=True`.",
            lambda X, y: _minimize(X, y, jac=None),
        ),
        Mistake(
            "no-gradient-supplied",
            "`jac=True` promises a function that returns the cost and the gradient, but the one "
            "that you pass returns a single number.",
            lambda X, y: _minimize(X, y, fun=stable_cost),
        ),
        Mistake(
            "data-not-passed",
            "`minimize` calls your function with the weights alone. Hand it the data in `args`.",
            lambda X, y: _minimize(X, y, args=()),
        ),
        Mistake(
            "function-called",
            "`minimize` was given a pair of values where it expects a function. Pass the "
            "function's name without parentheses, so that it can be called at many weights.",
            lambda X, y: _minimize(X, y, fun=cost_and_gradient(np.zeros(X.shape[1]), X, y)),
        ),
        Mistake(
            "start-too-long",
            "There is one weight too many. `X` already has its column of ones, so the start has "
            "one entry for each column.",
            lambda X, y: _minimize(X, y, x0=np.zeros(X.shape[1] + 1)),
        ),
        Mistake(
            "start-per-example",
            "You have one weight for each example. There is one for each column of `X`.",
            lambda X, y: _minimize(X, y, x0=np.zeros(len(X))),
        ),
        Mistake(
            "scaled-units",
            "These are the best weights for standardized features, but they will be used on `X` "
            "as it was given. Fit `X` itself, or convert them back (section 3.4).",
            lambda X, y: fit_logistic(_scaled(X), y),
            recognize=lambda result, X, y: _is_minimum(result, _scaled(X), y),
        ),
        Mistake(
            "ones-added-again",
            "There is one weight too many, because you add a column of ones. `X` already has it.",
            lambda X, y: fit_logistic(add_ones(X), y),
        ),
        Mistake(
            "start-too-short",
            "There is one weight too few. The bias needs one too, so the start has one entry for "
            "each column of `X`.",
            lambda X, y: _minimize(X, y, x0=np.zeros(X.shape[1] - 1)),
        ),
        Mistake(
            "start-is-a-table",
            "The start has two dimensions. It is a flat array, with one zero for each column of "
            "`X`.",
            lambda X, y: _minimize(X, y, x0=np.zeros(X.shape)),
        ),
        Mistake(
            "data-swapped",
            "Your function receives `y` where it expects `X`. `args` is passed on in order, "
            "after the weights.",
            lambda X, y: _minimize(X, y, args=(y, X)),
        ),
        Mistake(
            "weights-in-args",
            "Your function receives one argument too many. `minimize` supplies the weights, so "
            "`args` holds only what comes after them.",
            lambda X, y: _minimize(X, y, args=(np.zeros(X.shape[1]), X, y)),
        ),
        Mistake(
            "bias-dropped",
            "These are the right feature weights, but the bias is missing. Return all of the "
            "result's `x`.",
            lambda X, y: fit_logistic(X, y)[1:],
        ),
        Mistake(
            "one-weight-returned",
            "This is the bias alone. Return all of the result's `x`.",
            lambda X, y: fit_logistic(X, y)[0],
        ),
        Mistake(
            "not-at-the-minimum",
            "These weights cost less than zeros do, but the gradient there is not yet 0. "
            "Let `minimize` run on the cost itself until it stops by its own default test.",
            lambda X, y: _minimize(X, y, options={"maxiter": 1}),
            recognize=lambda result, X, y: stable_cost(result, X, y) < np.log(2),
        ),
    ),
)

WEEK = Week(
    "03_optimization",
    "Optimization",
    (
        GRADIENT_DESCENT,
        DESCENT_FACTOR,
        BEST_RATE,
        STANDARDIZE,
        ORIGINAL_WEIGHTS,
        LINE_SEARCH,
        SECANT_STEP,
        COST_AND_GRADIENT,
        FIT_LOGISTIC,
    ),
)
