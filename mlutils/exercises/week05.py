"""Week 5: overfitting, and the penalty that cures it, for linear regression."""

from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
import sympy as sp
from numpy.random import Generator

from ..checking.exercise import Arguments
from ..formulas.cross_entropy import gradient
from ..formulas.logistic import predict_proba
from ..formulas.penalty_steps import decay_factor, penalty_slope, ridge_matrix
from ..formulas.ridge import (
    bias_and_variance,
    normal_equation,
    ridge_cost,
    ridge_step,
    ridge_weights,
    squared_cost,
)
from .legacy import Exercise, Mistake
from .penalties import (
    Penalty,
    cost_mistakes,
    gradient_mistakes,
    penalty,
    penalty_gradient,
    strength,
    zeroed,
)
from .shared.draws import between, design, numbers, problems
from .week import Week


def _regressions(rng: Generator) -> Iterator[Arguments]:
    for w, X, _ in problems(rng):
        yield w, X, numbers(rng, len(X), high=4)


def _solvable(rng: Generator) -> Iterator[Arguments]:
    """`X, y` with more examples than weights, and no column close to a mix of the others."""
    for n, d in ((3, 1), (5, 2), (6, 1), (7, 3), (9, 2)):
        while np.linalg.cond(X := design(rng, n, d)) > 10:
            pass
        yield X, numbers(rng, n, high=4)


def _fits(rng: Generator) -> Iterator[Arguments]:
    for m, n in ((2, 3), (3, 2), (4, 3), (3, 5), (6, 4)):
        yield numbers(rng, m, n, high=4), numbers(rng, n, high=4)


def _with_lam(cases: Callable[[Generator], Iterator[Arguments]]) -> Callable[..., Any]:
    return lambda rng: [(*arguments, strength(rng)) for arguments in cases(rng)]


def _steps(rng: Generator) -> Iterator[Arguments]:
    for w, X, y in _regressions(rng):
        yield w, X, y, between(rng, 0.1, 0.4), strength(rng)


def _exempting_identity(size: int) -> np.ndarray:
    return np.diag(zeroed(np.ones(size), 0))


def _matrices(rng: Generator) -> Iterator[Arguments]:
    for n, d in ((3, 1), (4, 2)):
        yield design(rng, n, d), _exempting_identity(d + 1), strength(rng)


def _squared_gradient(w: np.ndarray, X: np.ndarray, y: np.ndarray) -> np.ndarray:
    return X.T @ (X @ w - y) / len(y)


def _step_with(
    slopes: Penalty, w: np.ndarray, X: np.ndarray, y: np.ndarray, rate: float, lam: float
) -> np.ndarray:
    return w - rate * (_squared_gradient(w, X, y) + slopes(w, lam, len(y)))


def _decayed(w: np.ndarray, rate: float, lam: float, N: int) -> np.ndarray:
    return w - rate * penalty_gradient(w, lam, N)


def _solved_with(addition: Callable[[np.ndarray, float, int], Any]) -> Callable[..., Any]:
    """Solve with `addition(E, lam, N)` added to XᵀX."""
    return lambda X, y, lam: np.linalg.solve(
        X.T @ X + addition(_exempting_identity(X.shape[1]), lam, len(y)), X.T @ y
    )


def _solving_mistakes(matrix: Callable[..., np.ndarray]) -> tuple[Mistake, ...]:
    """For a function of `X, y, ...` that should solve `matrix(X, ...)` w = Xᵀy."""
    return (
        Mistake(
            "not-solved",
            "Your result is the matrix times Xᵀy. The matrix has to be undone, exactly once: "
            "`np.linalg.solve` does that when it is given the matrix itself, not its inverse.",
            lambda X, y, *lam: matrix(X, *lam) @ X.T @ y,
        ),
        Mistake(
            "entrywise-inverse",
            "You took the reciprocal of each entry of the matrix, as `1 / A` and `A ** -1` do. "
            "That is not its inverse. Use `np.linalg.solve`.",
            lambda X, y, *lam: (1 / matrix(X, *lam)) @ X.T @ y,
        ),
        Mistake(
            "entrywise-division",
            "`/` divides entry by entry, so your result is a matrix. To undo a matrix product, "
            "use `np.linalg.solve`.",
            lambda X, y, *lam: X.T @ y / matrix(X, *lam),
        ),
        Mistake(
            "entrywise-product",
            "The inverse is multiplied by Xᵀy entry by entry, as `*` does, so your result is a "
            "matrix. A matrix product is `@`.",
            lambda X, y, *lam: np.linalg.inv(matrix(X, *lam)) * (X.T @ y),
        ),
        Mistake(
            "not-square",
            "Only a square matrix can be solved with or inverted, and yours is not. `X` itself "
            "has more rows than columns; the matrix of the equation is built from XᵀX.",
            lambda X, y, *lam: np.linalg.solve(X, y),
        ),
        Mistake(
            "vector-for-the-matrix",
            "NumPy was given a flat array where it needs a matrix. In `np.linalg.solve(A, b)` the "
            "matrix comes first, and the right-hand side second.",
            lambda X, y, *lam: np.linalg.solve(X.T @ y, matrix(X, *lam)),
        ),
        Mistake(
            "right-side-not-multiplied",
            "The right-hand side has an entry for each example, and the matrix a row for each "
            "weight. The right-hand side is Xᵀy, not y.",
            lambda X, y, *lam: np.linalg.solve(matrix(X, *lam), y),
        ),
        Mistake(
            "examples-by-examples",
            "Your matrix has a row for each example, as XXᵀ does. XᵀX has one for each weight: "
            "the order of a matrix product matters.",
            lambda X, y, *lam: np.linalg.solve(X @ X.T, X.T @ y),
        ),
        Mistake(
            "weights-one-at-a-time",
            "You divide each entry of Xᵀy by the matrix's diagonal, as if the equations were "
            "separate. The other entries tie them together: use `np.linalg.solve`.",
            lambda X, y, *lam: X.T @ y / np.diag(matrix(X, *lam)),
        ),
        Mistake(
            "right-side-only",
            "This is Xᵀy, the right-hand side of the equation. It remains to solve for w.",
            lambda X, y, *lam: X.T @ y,
        ),
        Mistake(
            "targets-left-out",
            "This is the matrix that turns targets into weights. It has not been applied to `y`.",
            lambda X, y, *lam: np.linalg.solve(matrix(X, *lam), X.T),
        ),
    )


def _on_symbols(matrix: Callable[..., Any]) -> Callable[..., Any]:
    """For a `ridge_matrix` whose shapes do not fit, so that it raises SymPy's error."""
    return lambda X, E, lam: matrix(
        sp.MatrixSymbol("X", *X.shape), sp.MatrixSymbol("E", *E.shape), lam
    )


def _step_weight_by_weight(w: np.ndarray, *rest: Any) -> np.ndarray:
    w = w.copy()
    for j in range(len(w)):
        w[j] = ridge_step(w, *rest)[j]
    return w


def _step_bias_first(w: np.ndarray, *rest: Any) -> np.ndarray:
    bias = ridge_step(w, *rest)[0]
    return np.r_[bias, ridge_step(np.r_[bias, w[1:]], *rest)[1:]]


def _with_variance(variance: Callable[..., Any]) -> Callable[..., Any]:
    return lambda P, truth: (bias_and_variance(P, truth)[0], variance(P, truth))


def _with_bias(bias: Callable[[np.ndarray], Any]) -> Callable[..., Any]:
    """`bias` is given the errors (M, N)."""
    return lambda P, truth: (bias(P - truth), bias_and_variance(P, truth)[1])


SQUARED_COST = Exercise(
    squared_cost,
    title="The cost of linear regression",
    points=1,
    cases=_regressions,
    hints=(
        "Three steps: the scores, an error for each example, and half the mean of their squares.",
        "The scores are one matrix product, with the shape of `y`. There is no sigmoid.",
    ),
    mistakes=(
        Mistake(
            "half-lost",
            "Your cost is twice too large. Each loss is half of the squared error.",
            lambda w, X, y: 2 * squared_cost(w, X, y),
        ),
        Mistake(
            "sum-for-mean",
            "You added the losses up but did not divide by N. The cost is their mean.",
            lambda w, X, y: squared_cost(w, X, y) * len(y),
        ),
        Mistake(
            "missing-parentheses",
            "Your cost is N² times too large. `1 / 2 * N` divides by 2 and then multiplies by N: "
            "the divisor needs parentheses.",
            lambda w, X, y: squared_cost(w, X, y) * len(y) ** 2,
        ),
        Mistake(
            "square-of-mean",
            "You average the errors and then square, so errors of opposite sign cancel. "
            "Square each one first.",
            lambda w, X, y: np.mean(X @ w - y) ** 2 / 2,
        ),
        Mistake(
            "square-of-sum",
            "You add the errors and then square, so errors of opposite sign cancel. "
            "Square each one first.",
            lambda w, X, y: np.sum(X @ w - y) ** 2 / (2 * len(y)),
        ),
        Mistake(
            "errors-not-squared",
            "The errors are not squared, so a prediction that is too low would lower the cost.",
            lambda w, X, y: np.mean(X @ w - y) / 2,
        ),
        Mistake(
            "half-squared",
            "Your cost is half what it should be. The ½ stands once, outside the square.",
            lambda w, X, y: squared_cost(w, X, y) / 2,
        ),
        Mistake(
            "sigmoid-applied",
            "You passed the score through the sigmoid. A price is not a probability: "
            "in linear regression the score itself is the prediction.",
            lambda w, X, y: np.mean((predict_proba(w, X) - y) ** 2) / 2,
        ),
        Mistake(
            "outer-difference",
            "Every target has been paired with every example's score. That happens when a column "
            "of shape (N, 1) meets a flat array of shape (N,). Keep both flat.",
            lambda w, X, y: squared_cost(w[:, None], X, y),
        ),
        Mistake(
            "averaged-twice",
            "You divide by N twice. `np.mean` has done it once already.",
            lambda w, X, y: squared_cost(w, X, y) / len(y),
        ),
        Mistake(
            "divided-by-weights",
            "You divide by the number of weights. N is the number of examples, the rows of `X`.",
            lambda w, X, y: squared_cost(w, X, y) * len(y) / len(w),
        ),
        Mistake(
            "divided-by-entries",
            "You divide by the number of entries of `X`. N is the number of its rows.",
            lambda w, X, y: squared_cost(w, X, y) / len(w),
        ),
        Mistake(
            "absolute-errors",
            "You average the sizes of the errors. The squared loss squares them.",
            lambda w, X, y: np.mean(abs(X @ w - y)) / 2,
        ),
        Mistake(
            "length-not-squared",
            "You use the length of the vector of errors, as `np.linalg.norm` gives it. The sum of "
            "squares is the square of that length.",
            lambda w, X, y: np.linalg.norm(X @ w - y) / (2 * len(y)),
        ),
        Mistake(
            "root-taken",
            "This is the root-mean-square error. The cost has no square root, and has a ½.",
            lambda w, X, y: np.sqrt(2 * squared_cost(w, X, y)),
        ),
        Mistake(
            "difference-of-squares",
            "You square the score and the target separately. Subtract first, then square the "
            "error.",
            lambda w, X, y: np.mean((X @ w) ** 2 - y**2) / 2,
        ),
        Mistake(
            "bias-left-out",
            "Your scores leave out the bias. Use all of `w`, and all of `X`.",
            lambda w, X, y: squared_cost(zeroed(w, 0), X, y),
        ),
        Mistake(
            "bias-added-twice",
            "The bias is in your scores twice. The column of ones in `X` already brings it in.",
            lambda w, X, y: squared_cost(w, X, y - w[0]),
        ),
        Mistake(
            "scores-thresholded",
            "You turn the scores into labels of 0 and 1. In linear regression the score itself is "
            "the prediction.",
            lambda w, X, y: np.mean(((X @ w >= 0) - y) ** 2) / 2,
        ),
        Mistake(
            "last-example-only",
            "Only the last example's loss counts. Each pass of the loop must add to the total.",
            lambda w, X, y: squared_cost(w, X[-1:], y[-1:]) / len(y),
        ),
    ),
)

NORMAL_EQUATION = Exercise(
    normal_equation,
    title="The normal equation",
    points=1,
    cases=_solvable,
    hints=(
        "The equation has the form A w = b. Which product is the matrix, and which the vector?",
        "A has shape (D+1, D+1), and b has shape (D+1,). Both start with `X.T @`.",
    ),
    mistakes=(
        *_solving_mistakes(lambda X: X.T @ X),
        Mistake(
            "one-side-averaged",
            "Your weights are N times too small. The factor 1/N was on both sides of the "
            "equation, and canceled.",
            lambda X, y: normal_equation(X, y) / len(y),
        ),
        Mistake(
            "bias-left-out",
            "You fitted without the column of ones, so there is no bias. Use all of `X`.",
            lambda X, y: normal_equation(X[:, 1:], y),
        ),
        Mistake(
            "predictions-returned",
            "These are the fitted predictions, one for each example. Return the weights.",
            lambda X, y: X @ normal_equation(X, y),
        ),
        Mistake(
            "one-side-summed",
            "Your weights are N times too large. The factor 1/N is on both sides of the equation, "
            "or on neither.",
            lambda X, y: normal_equation(X, y) * len(y),
        ),
        Mistake(
            "sign-reversed",
            "Every weight has the wrong sign. Xᵀy loses its minus when it moves to the right-hand "
            "side.",
            lambda X, y: -normal_equation(X, y),
        ),
        Mistake(
            "whole-report-returned",
            "`np.linalg.lstsq` returns four things, and you return them all. The weights are the "
            "first.",
            lambda X, y: np.linalg.lstsq(X, y, rcond=None),
        ),
    ),
)

BIAS_AND_VARIANCE = Exercise(
    bias_and_variance,
    title="Bias and variance",
    points=2,
    cases=_fits,
    hints=(
        "Both numbers need the average fit, which has one value for each of the N points.",
        "The fits are the rows, so the average fit is a mean along axis 0.",
        "Take the mean square of the average fit minus `truth`. Then take the mean square of "
        "`predictions` minus the average fit.",
    ),
    mistakes=(
        Mistake(
            "order-swapped",
            "Both numbers are right, but the squared bias comes first.",
            lambda P, truth: bias_and_variance(P, truth)[::-1],
        ),
        Mistake(
            "whole-error-for-bias",
            "Your first number is the whole squared error, variance included. Average the fits "
            "first, and only then compare with the truth.",
            _with_bias(lambda errors: np.mean(errors**2)),
        ),
        Mistake(
            "bias-not-squared",
            "Your first number is the mean bias, with its sign. Square it at each point, "
            "then average.",
            _with_bias(np.mean),
        ),
        Mistake(
            "squared-after-averaging",
            "You average the bias over the points and then square it, so being too high in one "
            "place cancels being too low in another. Square at each point first.",
            _with_bias(lambda errors: np.mean(errors) ** 2),
        ),
        Mistake(
            "variance-across-points",
            "Your variance is along the wrong axis: it measures how each fit changes from point "
            "to point. It should measure how the fits differ at the same point.",
            _with_variance(lambda P, truth: P.var(axis=1).mean()),
        ),
        Mistake(
            "variance-of-everything",
            "Your variance is about one overall mean, so it includes the rise and fall of the "
            "curve itself. Each point has its own mean.",
            _with_variance(lambda P, truth: P.var()),
        ),
        Mistake(
            "variance-about-truth",
            "Your second number measures distance from the truth, so it includes the bias. "
            "Variance is distance from the average fit.",
            _with_variance(lambda P, truth: np.mean((P - truth) ** 2)),
        ),
        Mistake(
            "divided-by-m-minus-one",
            "Your variance divides by M - 1. The two parts add up to the error only if it is a "
            "plain mean, which divides by M.",
            _with_variance(lambda P, truth: P.var(axis=0, ddof=1).mean()),
        ),
        Mistake(
            "deviation-for-variance",
            "Your second number is a standard deviation. The variance has no square root.",
            _with_variance(lambda P, truth: P.std(axis=0).mean()),
        ),
        Mistake(
            "points-not-averaged",
            "You have the two quantities at each point. Average each over the N points.",
            lambda P, truth: ((P.mean(axis=0) - truth) ** 2, P.var(axis=0)),
        ),
        Mistake(
            "absolute-bias",
            "Your first number is the mean size of the bias. Square it at each point, then "
            "average.",
            _with_bias(lambda errors: np.mean(abs(errors.mean(axis=0)))),
        ),
        Mistake(
            "root-of-bias",
            "Your first number has had its square root taken. Return the squared bias.",
            _with_bias(lambda errors: np.mean(errors.mean(axis=0) ** 2) ** 0.5),
        ),
        Mistake(
            "bias-of-each-fit",
            "Your bias averages each fit's errors over the points. It should average over the "
            "fits, at each point: they are along axis 0.",
            _with_bias(lambda errors: np.mean(errors.mean(axis=1) ** 2)),
        ),
        Mistake(
            "errors-along-wrong-axis",
            "Both numbers are taken along the wrong axis, across the points of each fit. Compare "
            "the fits at the same point: they are along axis 0.",
            lambda P, truth: bias_and_variance((P - truth).T, np.zeros(len(P))),
        ),
        Mistake(
            "mean-along-wrong-axis",
            "An array with one value for each fit meets one with a value for each point. The "
            "average fit is a mean over the rows, along axis 0.",
            lambda P, truth: P.mean(axis=1) - truth,
        ),
        Mistake(
            "one-overall-mean",
            "Your average fit is a single number, the mean of all the predictions. Each point has "
            "its own mean, over the fits.",
            lambda P, truth: (np.mean((P.mean() - truth) ** 2), P.var()),
        ),
        Mistake(
            "points-summed",
            "Both numbers are added up over the points. Average them.",
            lambda P, truth: np.multiply(bias_and_variance(P, truth), len(truth)),
        ),
        Mistake(
            "bias-summed",
            "Your squared bias is added up over the points. Average it.",
            _with_bias(lambda errors: np.sum(errors.mean(axis=0) ** 2)),
        ),
        Mistake(
            "variance-summed-over-fits",
            "Your variance is M times too large: the squared deviations are added up over the "
            "fits, and should be averaged.",
            _with_variance(lambda P, truth: P.var(axis=0).mean() * len(P)),
        ),
        Mistake(
            "variance-summed-over-points",
            "Your variance is N times too large. It is a mean over the points as well as over the "
            "fits.",
            _with_variance(lambda P, truth: P.var(axis=0).sum()),
        ),
        Mistake(
            "variance-of-average-fit",
            "Your variance measures how the average fit changes from point to point. It should "
            "measure how the fits differ at the same point.",
            _with_variance(lambda P, truth: P.mean(axis=0).var()),
        ),
        Mistake(
            "variance-of-all-errors",
            "Your variance pools the errors at all the points, so differences in bias count too. "
            "Take it at each point, then average.",
            _with_variance(lambda P, truth: (P - truth).var()),
        ),
        Mistake(
            "deviations-not-squared",
            "Your variance is 0. Deviations from a mean cancel unless each is squared first, "
            "and there are none left once the fits have been averaged.",
            _with_variance(lambda P, truth: 0),
        ),
        Mistake(
            "absolute-deviations",
            "Your second number is the mean size of the deviations. The variance is the mean of "
            "their squares.",
            _with_variance(lambda P, truth: abs(P - P.mean(axis=0)).mean()),
        ),
        Mistake(
            "parts-added",
            "This is the sum of the two parts. Return them separately, as a pair.",
            lambda P, truth: np.mean((P - truth) ** 2),
        ),
        Mistake(
            "deviations-averaged",
            "You average the standard deviations and square the result. Average the variances "
            "themselves.",
            lambda predictions, truth: (
                bias_and_variance(predictions, truth)[0],
                predictions.std(axis=0).mean() ** 2,
            ),
        ),
    ),
)

RIDGE_COST = Exercise(
    ridge_cost,
    title="The cost with a penalty",
    points=2,
    cases=_with_lam(_regressions),
    hints=(
        "Call your `squared_cost`, and add one number to it.",
        "The slice `w[1:]` is every weight but the bias, and N is `len(y)`.",
        "Sum the squares of that slice, and multiply by `lam / (2 * N)`.",
    ),
    terms={
        "the mean loss": lambda w, X, y, lam: squared_cost(w, X, y),
        "the penalty": lambda w, X, y, lam: penalty(w, lam, len(y)),
    },
    mistakes=(
        *cost_mistakes(squared_cost, section="5.5"),
        Mistake(
            "halves-lost",
            "Your cost is twice too large. The mean loss and the penalty both have the divisor 2N.",
            lambda *arguments: 2 * ridge_cost(*arguments),
        ),
    ),
)

PENALTY_SLOPE = Exercise(
    penalty_slope,
    title="Derive: the slope of the penalty",
    points=1,
    symbolic=True,
    cases=lambda rng: [(float(numbers(rng, high=1.9)), strength(rng), N) for N in (5, 3, 8, 11)],
    hints=(
        "Write the sum out: w_1² + w_2² + ... How many of its terms change when w_j does?",
        "Only one. The factor in front of the sum is a constant, and stays.",
    ),
    mistakes=(
        Mistake(
            "half-kept",
            "Your slope is half what it should be. Differentiating w_j² brings out a 2.",
            lambda w_j, lam, N: penalty_slope(w_j, lam, N) / 2,
        ),
        Mistake(
            "half-lost",
            "Your slope is twice too large. The 2 from the square cancels the one in 2N.",
            lambda w_j, lam, N: 2 * penalty_slope(w_j, lam, N),
        ),
        Mistake(
            "sign-reversed",
            "The sign is reversed. The penalty rises as a positive weight grows, so its slope is "
            "positive there. The minus sign belongs to the descent step, not to the slope.",
            lambda w_j, lam, N: -penalty_slope(w_j, lam, N),
        ),
        Mistake(
            "n-lost",
            "The divisor N has gone. It is a constant factor, so it stays in the derivative.",
            lambda w_j, lam, N: lam * w_j,
        ),
        Mistake(
            "missing-parentheses",
            "N multiplies your slope, and should divide it. `lam / 2 * N` does that: "
            "the divisor needs parentheses.",
            lambda w_j, lam, N: lam * N * w_j,
        ),
        Mistake(
            "not-differentiated",
            "This is the term of the penalty that contains w_j. Now differentiate it.",
            lambda w_j, lam, N: lam * w_j**2 / (2 * N),
        ),
        Mistake(
            "weight-lost",
            "Your slope does not depend on the weight, but a parabola gets steeper away from 0. "
            "This is the second derivative.",
            lambda w_j, lam, N: lam / N,
        ),
        Mistake(
            "lam-lost",
            "`lam` has gone. It is a constant factor, so it stays in the derivative.",
            lambda w_j, lam, N: w_j / N,
        ),
        Mistake(
            "constants-lost",
            "This is the slope of w_j² alone. The constant in front of the sum stays in the "
            "derivative.",
            lambda w_j, lam, N: 2 * w_j,
        ),
        Mistake(
            "power-kept",
            "You brought down the 2 but kept the square. Differentiating also lowers the power by "
            "one.",
            lambda w_j, lam, N: lam * w_j**2 / N,
        ),
        Mistake(
            "square-dropped",
            "Your slope is the constant in front of the sum. It has to be multiplied by the slope "
            "of w_j².",
            lambda w_j, lam, N: lam / (2 * N),
        ),
        Mistake(
            "sum-kept",
            "You treat `w_j` as a list, but it is one weight. No sum is left: the other weights "
            "are constants, with slope 0.",
            lambda w_j, lam, N: sum(w_j),
        ),
    ),
)

DECAY_FACTOR = Exercise(
    decay_factor,
    title="Derive: weight decay",
    points=1,
    symbolic=True,
    cases=lambda rng: [(between(rng, 0.1, 0.4), strength(rng), N) for N in (5, 3, 8, 11)],
    hints=(
        "Put your `penalty_slope` into the step, and multiply out the bracket.",
        "Two terms now have the factor w_j: the old weight itself, and the penalty's part. "
        "Take w_j out of both.",
    ),
    terms={
        "the old weight's own part": lambda rate, lam, N: 1.0,
        "the penalty's part": lambda rate, lam, N: -rate * lam / N,
    },
    mistakes=(
        Mistake(
            "weights-grow",
            "Your factor is above 1, so the weights would explode. The penalty's slope enters the "
            "gradient with a plus, and the step subtracts the gradient.",
            lambda rate, lam, N: 1 + rate * lam / N,
        ),
        Mistake(
            "rate-lost",
            "The learning rate is missing. It multiplies the whole gradient, penalty included.",
            lambda rate, lam, N: decay_factor(1, lam, N),
        ),
        Mistake(
            "n-lost",
            "The divisor N of the penalty's slope is missing.",
            lambda rate, lam, N: decay_factor(rate, lam, 1),
        ),
        Mistake(
            "half-kept",
            "You take away half as much as you should. The 2 in 2N canceled when the square was "
            "differentiated.",
            lambda rate, lam, N: decay_factor(rate, lam, 2 * N),
        ),
        Mistake(
            "fraction-removed",
            "This is the fraction of the weight that a step removes. The factor is the fraction "
            "that remains.",
            lambda rate, lam, N: rate * lam / N,
        ),
        Mistake(
            "everything-divided",
            "The old weight is divided by N as well. Only the penalty's part has that divisor.",
            lambda rate, lam, N: (1 - rate * lam) / N,
        ),
        Mistake(
            "old-weight-lost",
            "This is only the penalty's part. The step starts from w_j itself, which also goes "
            "into the factor.",
            lambda rate, lam, N: -rate * lam / N,
        ),
        Mistake(
            "rate-on-everything",
            "The learning rate multiplies the old weight as well. It multiplies only the slopes.",
            lambda rate, lam, N: rate * (1 - lam / N),
        ),
        Mistake(
            "bracket-misplaced",
            "The old weight is multiplied by lam / N as well. With lam = 0 the factor must be 1.",
            lambda rate, lam, N: (1 - rate) * lam / N,
        ),
        Mistake(
            "rate-subtracted",
            "The learning rate is subtracted on its own. It multiplies the penalty's slope.",
            lambda rate, lam, N: 1 - rate - lam / N,
        ),
        Mistake(
            "loss-slope-included",
            "Your factor loses an extra `rate`. The slope of the mean loss stays outside the "
            "factor, as a term of its own.",
            lambda rate, lam, N: 1 - rate * (1 + lam / N),
        ),
        Mistake(
            "n-multiplies",
            "N multiplies the penalty's part, and should divide it.",
            lambda rate, lam, N: 1 - rate * lam * N,
        ),
    ),
)

RIDGE_STEP = Exercise(
    ridge_step,
    title="A step with weight decay",
    points=2,
    cases=_steps,
    hints=(
        "Compute the gradient of `squared_cost` first, from the old weights. Section 5.1 has it.",
        "Make a new array in which every weight but the bias is multiplied by the decay factor.",
        "Subtract `rate` times the gradient from that array, bias included.",
    ),
    terms={
        "the old weights": lambda w, X, y, rate, lam: w,
        "the step down the mean loss": lambda w, X, y, rate, lam: (
            -rate * _squared_gradient(w, X, y)
        ),
        "the amount that decays": lambda w, X, y, rate, lam: _decayed(w, rate, lam, len(y)) - w,
    },
    mistakes=(
        *gradient_mistakes(_step_with, section="5.5"),
        Mistake(
            "gradient-after-decay",
            "You compute the errors from weights that have already decayed. Both parts of the "
            "step use the old weights.",
            lambda w, X, y, rate, lam: ridge_step(_decayed(w, rate, lam, len(y)), X, y, rate, 0),
        ),
        Mistake(
            "decay-after-step",
            "You step first and then shrink the result, so the step is shrunk too. The factor "
            "multiplies only the old weight.",
            lambda w, X, y, rate, lam: _decayed(ridge_step(w, X, y, rate, 0), rate, lam, len(y)),
        ),
        Mistake(
            "decay-without-rate",
            "The learning rate is missing from the decay. It multiplies the penalty's slope too.",
            lambda w, X, y, rate, lam: ridge_step(w, X, y, rate, lam / rate),
        ),
        Mistake(
            "ascent",
            "You step uphill. The gradient is subtracted.",
            lambda w, X, y, rate, lam: ridge_step(w, X, y, -rate, lam),
        ),
        Mistake(
            "bias-frozen",
            "The bias does not move. It is exempt from the decay, but it still takes its "
            "ordinary step.",
            lambda w, *rest: np.r_[w[0], ridge_step(w, *rest)[1:]],
        ),
        Mistake(
            "sigmoid-applied",
            "Your errors pass the score through the sigmoid, as week 2's `gradient` does. "
            "In linear regression the error is the score minus the target.",
            lambda w, X, y, rate, lam: _decayed(w, rate, lam, len(y)) - rate * gradient(w, X, y),
        ),
        Mistake(
            "gradient-returned",
            "This is the gradient. Use it to take a step, and return the new weights.",
            lambda w, X, y, rate, lam: w - ridge_step(w, X, y, 1, lam),
        ),
        Mistake(
            "weights-one-at-a-time",
            "Each weight's slope is computed after the earlier weights have moved. Compute all "
            "the errors once, from the old weights.",
            _step_weight_by_weight,
        ),
        Mistake(
            "bias-moved-first",
            "The bias moves first, and the other slopes are computed from its new value. Compute "
            "all the errors once, from the old weights.",
            _step_bias_first,
        ),
        Mistake(
            "decay-only",
            "The weights decay, but take no step down the mean loss. The step has both parts.",
            lambda w, X, y, rate, lam: _decayed(w, rate, lam, len(y)),
        ),
        Mistake(
            "factor-on-gradient",
            "The decay factor multiplies your gradient. It multiplies the old weights.",
            lambda w, X, y, rate, lam: (
                w - rate * _decayed(_squared_gradient(w, X, y), rate, lam, len(y))
            ),
        ),
        Mistake(
            "whole-step-decayed",
            "The factor multiplies the result of the whole step, bias included. It multiplies "
            "only the old weights, and not the bias.",
            lambda w, X, y, rate, lam: (
                decay_factor(rate, lam, len(y)) * ridge_step(w, X, y, rate, 0)
            ),
        ),
        Mistake(
            "fraction-removed",
            "You keep the fraction of each weight that should be removed. The decay factor is 1 "
            "minus that fraction.",
            lambda w, X, y, rate, lam: ridge_step(w, X, y, rate, len(y) / rate - lam),
        ),
        Mistake(
            "bias-dropped",
            "The bias is missing from your result. It has no decay, but it is still one of the "
            "weights.",
            lambda *arguments: ridge_step(*arguments)[1:],
        ),
        Mistake(
            "bias-reset",
            "Your bias starts its step from 0. Exempt from decay means a factor of 1, not of 0.",
            lambda w, *rest: ridge_step(w, *rest) - w + zeroed(w, 0),
        ),
        Mistake(
            "features-left-out",
            "Every weight gets the same slope, the mean error. Slope j is the mean of error times "
            "feature j.",
            lambda w, X, y, rate, lam: _decayed(w, rate, lam, len(y)) - rate * np.mean(X @ w - y),
        ),
        Mistake(
            "change-returned",
            "This is the change in the weights. Add it to the old ones.",
            lambda w, *rest: ridge_step(w, *rest) - w,
        ),
    ),
)

RIDGE_MATRIX = Exercise(
    ridge_matrix,
    title="Derive: the regularized normal equation",
    points=2,
    symbolic=True,
    cases=_matrices,
    hints=(
        "Set the gradient to zero, multiply by N, and multiply out the bracket.",
        "Move the term without w to the right. Both terms on the left end in w, so factor it out.",
    ),
    terms={
        "the part from the data": lambda X, E, lam: X.T @ X,
        "the part from the penalty": lambda X, E, lam: lam * E,
    },
    mistakes=(
        Mistake(
            "penalty-subtracted",
            "The penalty's part has the wrong sign. It has a plus in the gradient, and it stays "
            "on the same side as XᵀX w.",
            lambda X, E, lam: ridge_matrix(X, E, -lam),
        ),
        Mistake(
            "n-kept",
            "The penalty's part is still divided by N. Multiplying the equation by N clears it "
            "from both terms.",
            lambda X, E, lam: ridge_matrix(X, E, lam / X.shape[0]),
        ),
        Mistake(
            "whole-matrix-averaged",
            "Your matrix is divided by N, but the right-hand side Xᵀy is not. "
            "Multiply the whole equation by N.",
            lambda X, E, lam: ridge_matrix(X, E, lam) / X.shape[0],
        ),
        Mistake(
            "full-identity",
            "The full identity matrix penalizes the bias too. That is what `E` is there to avoid.",
            lambda X, E, lam: ridge_matrix(X, np.eye(len(E)), lam),
        ),
        Mistake(
            "lam-left-out",
            "`E` is added without its factor `lam`.",
            lambda X, E, lam: ridge_matrix(X, E, 1),
        ),
        Mistake(
            "inverse-returned",
            "This is the inverse of A. Return the matrix that multiplies w.",
            lambda X, E, lam: np.linalg.solve(ridge_matrix(X, E, lam), np.eye(len(E))),
        ),
        Mistake(
            "parts-do-not-fit",
            "You add matrices of different shapes. `E` has a row and a column for each weight, "
            "but `X` and XXᵀ have a row for each example. Multiply out the bracket, and keep "
            "the factors in their order.",
            _on_symbols(lambda X, E, lam: X @ X.T + lam * E),
        ),
        Mistake(
            "lam-added-everywhere",
            "`lam` is added as a bare number. In the gradient it multiplies `E`.",
            lambda X, E, lam: X.T @ X + lam,
        ),
        Mistake(
            "lam-on-everything",
            "`lam` multiplies XᵀX as well. It belongs to the penalty's part alone.",
            lambda X, E, lam: lam * (X.T @ X + E),
        ),
        Mistake(
            "parts-multiplied",
            "You multiply the two parts. Factoring w out of a sum leaves a sum.",
            lambda X, E, lam: lam * X.T @ X @ E,
        ),
        Mistake(
            "data-part-averaged",
            "XᵀX is still divided by N. Multiplying the equation by N clears it from both terms.",
            lambda X, E, lam: X.T @ X / X.shape[0] + lam * E,
        ),
    ),
)

RIDGE_WEIGHTS = Exercise(
    ridge_weights,
    title="Ridge regression in one step",
    points=3,
    cases=_with_lam(_solvable),
    hints=(
        "It is your `normal_equation` with the matrix that you have just derived.",
        "E has a row and a column for each weight. `np.eye(size)` makes an identity matrix.",
        "The size is `X.shape[1]`. Set the entry `[0, 0]` to 0 before you use it.",
    ),
    mistakes=(
        Mistake(
            "bias-penalized",
            "You add `lam` to the whole diagonal, as the full identity matrix does, so the bias "
            "shrinks too. The top left entry of E is 0 (section 5.7).",
            _solved_with(lambda E, lam, N: lam * np.eye(len(E))),
        ),
        Mistake(
            "wrong-weight-exempt",
            "You exempt `w[1]` and penalize `w[0]`. Python counts from 0, so the top left entry "
            "of E is `[0, 0]`.",
            _solved_with(lambda E, lam, N: lam * np.diag(zeroed(np.ones(len(E)), 1))),
        ),
        Mistake(
            "last-weight-exempt",
            "You exempt the last weight and penalize the bias. In this course the bias is first.",
            _solved_with(lambda E, lam, N: lam * np.flip(E)),
        ),
        Mistake(
            "penalty-missing",
            "These are the weights without a penalty: `lam` has no effect on them.",
            _solved_with(lambda E, lam, N: 0),
        ),
        Mistake(
            "penalty-subtracted",
            "The penalty's part is subtracted from XᵀX, which rewards large weights. It is added.",
            _solved_with(lambda E, lam, N: -lam * E),
        ),
        Mistake(
            "n-kept",
            "Your penalty is N times too weak. The 1/N is in both parts of the gradient, so it "
            "cancels from the equation.",
            _solved_with(lambda E, lam, N: lam / N * E),
        ),
        Mistake(
            "n-multiplied",
            "Your penalty is N times too strong. The 1/N is in both parts of the gradient, so it "
            "cancels from the equation.",
            _solved_with(lambda E, lam, N: lam * N * E),
        ),
        Mistake(
            "half-kept",
            "Your penalty is half as strong as it should be. The 2 in 2N canceled when the "
            "square was differentiated.",
            _solved_with(lambda E, lam, N: lam / 2 * E),
        ),
        Mistake(
            "penalty-doubled",
            "Your penalty is twice too strong. The 2 from the square cancels the one in 2N.",
            _solved_with(lambda E, lam, N: 2 * lam * E),
        ),
        Mistake(
            "lam-left-out",
            "E is added without its factor `lam`.",
            _solved_with(lambda E, lam, N: E),
        ),
        Mistake(
            "lam-added-everywhere",
            "`lam` is added to every entry of XᵀX, as happens when a number is added to a matrix. "
            "It belongs on the diagonal only, which is what E is for.",
            _solved_with(lambda E, lam, N: lam),
        ),
        Mistake(
            "vector-for-matrix",
            "`lam` is added to whole columns of XᵀX, as happens when E is a flat array. "
            "It belongs on the diagonal only.",
            _solved_with(lambda E, lam, N: lam * np.diag(E)),
        ),
        Mistake(
            "ones-for-identity",
            "Your E has ones off its diagonal, as from `np.ones`. The identity is `np.eye`.",
            _solved_with(lambda E, lam, N: lam * np.sign(np.arange(E.size)).reshape(E.shape)),
        ),
        Mistake(
            "identity-sized-by-examples",
            "Your E has a row for each example. It needs one for each weight, like XᵀX.",
            _solved_with(lambda E, lam, N: lam * _exempting_identity(N)),
        ),
        Mistake(
            "identity-one-short",
            "Your E is one row and column short. There are D + 1 weights, one for each column of "
            "`X`.",
            _solved_with(lambda E, lam, N: lam * _exempting_identity(len(E) - 1)),
        ),
        Mistake(
            "identity-one-long",
            "Your E has a row and a column too many. `X.shape[1]` already counts the column of "
            "ones.",
            _solved_with(lambda E, lam, N: lam * _exempting_identity(len(E) + 1)),
        ),
        Mistake(
            "only-bias-penalized",
            "Only the bias is penalized. E has a 0 at the top left, and ones on the rest of its "
            "diagonal.",
            _solved_with(lambda E, lam, N: lam * (np.eye(len(E)) - E)),
        ),
        Mistake(
            "bias-penalized-and-n-kept",
            "Two things. The whole diagonal is penalized, bias included. And `lam` is divided by "
            "N, which cancels from the equation.",
            _solved_with(lambda E, lam, N: lam / N * np.eye(len(E))),
        ),
        Mistake(
            "lam-squared",
            "`lam` enters twice, so the penalty has the strength lam².",
            _solved_with(lambda E, lam, N: lam**2 * E),
        ),
        Mistake(
            "matrix-product-with-number",
            "`@` has a single number on its left. It needs two arrays; to scale a matrix by "
            "`lam`, use `*`.",
            _solved_with(lambda E, lam, N: lam @ E),
        ),
        Mistake(
            "added-after-inverting",
            "The penalty's part is added after XᵀX has been inverted. It belongs to the matrix "
            "that is inverted, or solved with.",
            lambda X, y, lam: normal_equation(X, y) + lam * zeroed(X.T @ y, 0),
        ),
        Mistake(
            "bias-zeroed",
            "Your bias is 0. It is left out of the penalty, not out of the model.",
            lambda X, y, lam: zeroed(ridge_weights(X, y, lam), 0),
            lambda w, X, y, lam: w[0] == 0 and w.any(),
        ),
        Mistake(
            "corner-of-sum-zeroed",
            "The top left entry of the whole matrix is 0. Only E has a 0 there; XᵀX keeps its own.",
            _solved_with(lambda E, lam, N: lam * E - N * (np.eye(len(E)) - E)),
        ),
        Mistake(
            "matrix-returned",
            "This is the matrix A. It remains to solve A w = Xᵀy.",
            lambda X, y, lam: ridge_matrix(X, _exempting_identity(X.shape[1]), lam),
        ),
        *_solving_mistakes(lambda X, lam: ridge_matrix(X, _exempting_identity(X.shape[1]), lam)),
    ),
)

WEEK = Week(
    "05_regularization",
    "Overfitting and regularization",
    (
        SQUARED_COST,
        NORMAL_EQUATION,
        BIAS_AND_VARIANCE,
        RIDGE_COST,
        PENALTY_SLOPE,
        DECAY_FACTOR,
        RIDGE_STEP,
        RIDGE_MATRIX,
        RIDGE_WEIGHTS,
    ),
)
