"""Week 3: gradient descent, feature scaling, and faster optimizers."""

from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
import scipy
from numpy.random import Generator

from ..checking import Exercise, Mistake
from ..checking.exercise import Arguments
from ..formulas.arrays import add_ones
from ..formulas.cross_entropy import cost, gradient, stable_cost
from ..formulas.descent import cost_and_gradient, fit_logistic, gradient_descent, line_search
from ..formulas.descent_steps import best_rate, descent_factor, secant_step
from ..formulas.logistic import predict
from ..formulas.scaling import original_weights, standardize
from .draws import SIZES, between, numbers, problem, problems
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
    ),
)

DESCENT_FACTOR = Exercise(
    descent_factor,
    title="Derive: what one step does to the distance",
    points=1,
    symbolic=True,
    cases=lambda rng: [(between(rng, 0.1, 0.9), between(rng, 2.2, 6)) for _ in range(6)],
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
    ),
)


def _tables(rng: Generator) -> Iterator[Arguments]:
    yield np.array([[5.0], [11.0]]), np.array([[1.0], [7.0]])
    for m, n, d in ((2, 3, 2), (3, 4, 2), (4, 6, 3)):
        rows = np.column_stack([rng.choice(30, m + n, replace=False) for _ in range(d)]) / 2 - 4
        yield rows[:m], rows[m:]
    yield np.array([[5.0, 2.0], [11.0, 6.0]]), np.array([[1.0, 2.0], [7.0, 2.0], [4.0, 2.0]])


def _agree_where_varying(result: np.ndarray, other: np.ndarray, X_train: np.ndarray) -> bool:
    varies = np.ptp(X_train, axis=0) > 0
    return np.allclose(result[:, varies], other[:, varies], equal_nan=True)


def _scaling(name: str, message: str, scale: Callable[..., np.ndarray]) -> Mistake:
    """A wrong formula, which is named whatever the answer does about constant columns."""
    return Mistake(
        name,
        message,
        scale,
        recognize=lambda result, X, T: _agree_where_varying(result, scale(X, T), T),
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
        "Before dividing, replace each deviation of 0 by 1. `np.where(condition, a, b)` takes "
        "`a` where the condition holds, and `b` elsewhere.",
    ),
    mistakes=(
        Mistake(
            "constant-column",
            "It is right except for a column that is constant in `X_train`. Its standard "
            "deviation is 0, so subtract its mean as usual, and divide by exactly 1.",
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
    ),
)


def _scaled_models(rng: Generator) -> Iterator[Arguments]:
    yield np.array([1.0, 6.0]), np.array([10.0]), np.array([2.0])
    for d in (2, 3, 4):
        yield numbers(rng, d + 1), numbers(rng, d, high=9), abs(numbers(rng, d, low=1.5, high=5))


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
    ),
)


def _search_demanding(drop: Callable[[float, float], float]) -> Callable[..., float]:
    """A line search that wants the cost to fall by `drop(rate, length of the gradient)`."""

    def search(w: np.ndarray, X: np.ndarray, y: np.ndarray, rate: float) -> float:
        here, g = cost_and_gradient(w, X, y)
        length = np.sqrt(g @ g)
        while rate > 1e-12 and here - stable_cost(w - rate * g, X, y) < drop(rate, length):
            rate = rate / 2
        return rate

    return search


def _searches(rng: Generator) -> Iterator[Arguments]:
    # Results are few and discrete, so fixed cases make sure that the mistakes differ.
    X, y = add_ones(np.array([[-2.0], [1.0], [3.0]])), np.array([0, 1, 0])
    yield np.array([0.5, 1.0]), X, y, 12.0
    yield np.array([0.5, 1.0]), X, y, 0.2
    yield np.array([-0.5, 0.2]), X, y, 20.0
    yield np.array([0.5, 1.0]), X * [1, 3], y, 1.5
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
            _search_demanding(lambda rate, length: 0),
        ),
        Mistake(
            "rise-allowed",
            "Your test lets the cost rise. The promised drop is subtracted from the present cost, "
            "not added.",
            _search_demanding(lambda rate, length: -rate * length**2 / 2),
        ),
        Mistake(
            "length-not-squared",
            "Your test uses the length of the gradient. The promised drop has its square.",
            _search_demanding(lambda rate, length: rate * length / 2),
        ),
        Mistake(
            "never-satisfied",
            "The rate is halved until practically nothing is left, so no real step passes your "
            "test. Check that the trial step goes downhill, and that you ask for only half of "
            "the promised drop.",
            _search_demanding(lambda rate, length: rate * length**2),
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
    ),
)


def _problems_and_a_wild_trial(rng: Generator) -> Iterator[Arguments]:
    yield from problems(rng)
    yield np.array([0.5, 50.0]), add_ones(np.array([[1.0], [-1.0], [2.0]])), np.array([0, 0, 1])


def _is_multiple(vector: np.ndarray, g: np.ndarray, sign: int) -> bool:
    return np.allclose(vector / np.linalg.norm(vector), sign * g / np.linalg.norm(g))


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
            "downhill-for-gradient",
            "The second value points downhill. The optimizer wants the gradient, which points "
            "uphill, and reverses it by itself.",
            lambda w, X, y: (stable_cost(w, X, y), -gradient(w, X, y)),
            recognize=lambda result, w, X, y: _is_multiple(result[1], gradient(w, X, y), -1),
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
    ),
)


def _overlapping_classes(rng: Generator) -> Iterator[Arguments]:
    for n, d in ((2, 1), (4, 2), (6, 3)):
        w, X, _ = problem(rng, n, d)
        while np.linalg.cond(X) > 6:
            w, X, _ = problem(rng, n, d)
        # Every row occurs with both labels, so a minimum exists.
        y = predict(w, X)
        yield np.tile(X, (3, 1)), np.r_[y, y, 1 - y]


def _minimize(X: np.ndarray, y: np.ndarray, **changes: Any) -> Any:
    call = {"fun": cost_and_gradient, "x0": np.zeros(X.shape[1]), "args": (X, y), "jac": True}
    return scipy.optimize.minimize(**call | changes).x


def _is_minimum(w: np.ndarray, X: np.ndarray, y: np.ndarray) -> bool:
    return abs(gradient(w, X, y)).max() < 5e-4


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
            "Your weights are all practically 0. That is the starting point, or the gradient at "
            "the end. The weights that `minimize` found are in its result's `x`.",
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
            "not-at-the-minimum",
            "These weights cost less than zeros do, but the gradient there is not yet 0. "
            "Let `minimize` run on the cost itself until it stops by its own test.",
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
