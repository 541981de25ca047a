"""Week 1: the sigmoid, probabilities and decision boundaries."""

from collections.abc import Iterator

import numpy as np
import sympy as sp
from numpy.random import Generator

from ..checking import Exercise, Mistake
from ..checking.exercise import Arguments
from ..checking.values import unit_length
from ..formulas.arrays import add_ones
from ..formulas.logistic import (
    accuracy,
    add_squares,
    circle_weights,
    predict,
    predict_proba,
    sigmoid,
)
from ..formulas.logistic_steps import boundary_x2, log_odds
from .draws import labels, numbers, probabilities, scalars, weights_and_rows
from .week import Week


def _label_pairs(rng: Generator) -> Iterator[Arguments]:
    yield np.array([1, 0, 0, 0]), np.array([1, 0, 0, 1])
    yield np.array([1, 1, 1, 0, 0]), np.array([1, 0, 0, 0, 0])
    for n in (7, 9, 12, 15):
        y = labels(rng, n)
        yield y, np.where(rng.random(n) < 0.3, 1 - y, y)


def _scores(rng: Generator) -> Iterator[Arguments]:
    yield (2.0,)
    yield (np.array([-2, 0, 3]),)
    yield (numbers(rng, 4, high=4),)
    yield (numbers(rng, 2, 3, high=9),)


def _rows_near_the_boundary(rng: Generator) -> Iterator[Arguments]:
    yield np.array([-1.0, 2.0]), add_ones(np.array([[0.4], [0.6], [2.0]]))
    # Quarters are exact in floating point, so the middle score is 0 however it is summed.
    yield np.array([-3.0, 1.0, 1.0]), add_ones(np.array([[1, 1.75], [1, 2], [2, 1.25], [2, 2]]))
    yield from weights_and_rows(rng)


def _points(rng: Generator) -> Iterator[Arguments]:
    yield (np.array([[2.0, 3.0], [-4.0, 5.0], [0.5, -3.0]]),)
    for n in (2, 4, 7):
        yield (numbers(rng, n, 2, high=3),)


def _circles(rng: Generator) -> Iterator[Arguments]:
    yield 3.0, 5.0, 4.0
    for a, b, r in scalars(rng, 3):
        yield a, b, abs(r)


ACCURACY = Exercise(
    accuracy,
    title="The fraction that is right",
    points=1,
    cases=_label_pairs,
    hints=(
        "First find out, for each example, whether the prediction equals the label.",
        "`==` on two arrays gives an array of `True` and `False`, which count as 1 and 0.",
        "The mean of ones and zeros is the fraction of ones.",
    ),
    mistakes=(
        Mistake(
            "count-for-fraction",
            "This is the number of right predictions. Accuracy is their share of all N.",
            lambda y, predicted: accuracy(y, predicted) * len(y),
        ),
        Mistake(
            "percent",
            "This is a percentage. Return a fraction from 0 to 1, and format it when you print.",
            lambda y, predicted: 100 * accuracy(y, predicted),
        ),
        Mistake(
            "error-rate",
            "This is the fraction that is wrong, the error rate. Count the matches instead.",
            lambda y, predicted: 1 - accuracy(y, predicted),
        ),
        Mistake(
            "positives-only",
            "You count a match only when both are 1. A 0 predicted as 0 is right too.",
            lambda y, predicted: np.mean(y * predicted),
        ),
        Mistake(
            "one-class-only",
            "This is the fraction right among the examples of class 1. Accuracy counts them all.",
            lambda y, predicted: np.mean(predicted[y == 1]),
        ),
        Mistake(
            "errors-cancel",
            "You subtract labels, so an error in one direction cancels one in the other. "
            "Test each pair for equality.",
            lambda y, predicted: 1 - np.mean(y - predicted),
            recognize=lambda result, y, predicted: np.isclose(
                abs(1 - result), abs(np.mean(y - predicted))
            ),
        ),
        Mistake(
            "predicted-positives-only",
            "This is the fraction right among the examples predicted to be 1. Accuracy counts "
            "them all.",
            lambda y, predicted: np.mean(y[predicted == 1]),
        ),
        Mistake(
            "all-or-nothing",
            "This says whether every prediction is right. Accuracy is the fraction that are.",
            np.array_equal,
        ),
        Mistake(
            "labels-as-indices",
            "You look only at positions 0 and 1. `for i in y` runs over the labels themselves, "
            "not over their positions.",
            lambda y, predicted: accuracy(y[y], predicted[y]),
        ),
    ),
)

SIGMOID = Exercise(
    sigmoid,
    title="The sigmoid",
    points=1,
    cases=_scores,
    hints=(
        "Read the formula from the inside out: negate, exponentiate, add 1, take the reciprocal.",
        "`np.exp` takes a number or a whole array, so you need no loop.",
        "The whole denominator goes in parentheses: `1 / (... + ...)`.",
    ),
    mistakes=(
        Mistake(
            "missing-parentheses",
            "Python divides before it adds, so you have computed (1 / 1) + exp(-z), which is "
            "always above 1. The whole denominator needs parentheses.",
            lambda z: 1 + np.exp(-z),
        ),
        Mistake(
            "exponent-sign",
            "Your curve is the sigmoid's mirror image: it falls as z grows. A large score should "
            "give a value near 1, so look at the sign of the exponent (section 1.3).",
            lambda z: sigmoid(-z),
        ),
        Mistake(
            "minus-in-denominator",
            "Your denominator subtracts the exponential, so it reaches 0 at z = 0. "
            "It must stay above 1.",
            lambda z: 1 / (1 - np.exp(-z)),
        ),
        Mistake(
            "minus-outside-exp",
            "The minus sign has slipped out of the exponent: -exp(z) is not exp(-z).",
            lambda z: 1 / (1 - np.exp(z)),
        ),
        Mistake(
            "one-left-out",
            "This is just exp(z), which grows without limit. The denominator has lost its 1.",
            np.exp,
        ),
        Mistake(
            "one-inside-exp",
            "The 1 has ended up in the exponent. It is added after the exponential is taken.",
            lambda z: 1 / np.exp(1 - z),
        ),
        Mistake(
            "numerator-mismatch",
            "This is exp(z) / (1 + exp(-z)), a mix of two forms of the sigmoid. With exp(-z) "
            "below, the numerator is 1.",
            lambda z: np.exp(z) * sigmoid(z),
        ),
    ),
)

PREDICT_PROBA = Exercise(
    predict_proba,
    title="From features to a probability",
    points=1,
    cases=weights_and_rows,
    hints=(
        "Two steps: a score for each row, then a probability for each score.",
        "The scores are a matrix product, as in week 0. `X` already has its column of ones.",
        "Pass the scores to your `sigmoid`.",
    ),
    mistakes=(
        Mistake(
            "no-sigmoid",
            "These are the scores, which can be any number. One more step makes them "
            "probabilities (section 1.4).",
            lambda w, X: X @ w,
        ),
        Mistake(
            "elementwise-product",
            "`*` leaves D + 1 separate products for each example. They must be added into one "
            "score before the sigmoid, which is what a matrix product does.",
            lambda w, X: sigmoid(X * w),
        ),
        Mistake(
            "other-class",
            "This is the probability of class 0. Has the score been negated twice, once here and "
            "once inside the sigmoid?",
            lambda w, X: predict_proba(-w, X),
        ),
        Mistake(
            "bias-twice",
            "You added `w[0]` on top. The column of ones in `X` has already brought it in.",
            lambda w, X: sigmoid(X @ w + w[0]),
        ),
        Mistake(
            "bias-left-out",
            "The bias `w[0]` is missing from the score. Use all the weights and all the columns.",
            lambda w, X: predict_proba(w[1:], X[:, 1:]),
        ),
        Mistake(
            "ones-added-again",
            "`X` is one column too wide for `w` by the time you multiply. "
            "It arrives with its column of ones already there.",
            lambda w, X: add_ones(X) @ w,
        ),
        Mistake(
            "sigmoid-too-early",
            "You applied the sigmoid to the features and weighted them afterward. "
            "The weighted sum comes first.",
            lambda w, X: sigmoid(X) @ w,
        ),
        Mistake("labels-returned", "These are labels. Return the probabilities.", predict),
        Mistake(
            "summed-after-sigmoid",
            "You applied the sigmoid to each product and added afterward. Add first: one score, "
            "then one sigmoid.",
            lambda w, X: sigmoid(X * w).sum(axis=1),
        ),
        Mistake(
            "both-classes",
            "You return a column for each class. Return only the probability of class 1.",
            lambda w, X: sigmoid(np.outer(X @ w, [-1, 1])),
        ),
    ),
)

LOG_ODDS = Exercise(
    log_odds,
    title="Derive: from a probability back to its score",
    points=2,
    symbolic=True,
    cases=lambda rng: [(p,) for p in probabilities(rng)],
    hints=(
        "Start from p = 1 / (1 + exp(-z)), and get the exponential alone on one side.",
        "Taking reciprocals gives 1/p = 1 + exp(-z). Subtract 1, and write that as one fraction.",
        "You have exp(-z) = (1 - p) / p. Take logarithms, and remember that -ln(a/b) = ln(b/a).",
    ),
    mistakes=(
        Mistake(
            "solved-for-minus-z",
            "This is -z: it is negative when p is above 1/2. The exponent was -z, so one step "
            "remains after taking the logarithm.",
            lambda p: -log_odds(p),
        ),
        Mistake(
            "odds-without-log",
            "These are the odds, exp(z). One more step undoes the exponential.",
            lambda p: p / (1 - p),
        ),
        Mistake(
            "ratio-of-logs",
            "The logarithm of a ratio is the difference of the logarithms, not their ratio.",
            lambda p: sp.log(p) / sp.log(1 - p),
        ),
        Mistake(
            "one-dropped",
            "This solves p = exp(z). The 1 in the sigmoid's denominator has been lost on the way; "
            "note that ln(1 + a) is not ln(1) + ln(a).",
            sp.log,
        ),
        Mistake(
            "sigmoid-again",
            "This is the sigmoid applied to p. You want the function that undoes the sigmoid.",
            lambda p: 1 / (1 + sp.exp(-p)),
        ),
        Mistake(
            "one-added",
            "The 1 kept its sign when it crossed the equals sign. From 1/p = 1 + exp(-z), "
            "subtract it.",
            lambda p: -sp.log(1 / p + 1),
        ),
        Mistake(
            "log-of-each-term",
            "The logarithm of a difference is not the difference of the logarithms: ln(1/p - 1) "
            "cannot be split like that.",
            lambda p: sp.log(p) + 1,
        ),
        Mistake(
            "exponential-not-undone",
            "This is exp(-z). Take its logarithm, and mind the sign.",
            lambda p: (1 - p) / p,
        ),
    ),
)

PREDICT = Exercise(
    predict,
    title="From a probability to a label",
    points=1,
    cases=_rows_near_the_boundary,
    hints=(
        "Get the probabilities first, then compare each with the threshold.",
        "Comparing an array with a number gives an array of `True` and `False`. Mind the tie.",
        "`.astype(int)` turns `True` and `False` into 1 and 0.",
    ),
    mistakes=(
        Mistake(
            "tie-to-class-0",
            "A point exactly on the boundary, where p = 0.5, goes to class 0 in your version. "
            "The rule sends it to class 1. Both `>` and rounding get this wrong.",
            lambda w, X: X @ w > 0,
        ),
        Mistake(
            "score-against-half",
            "You compare the score with 0.5, but 0.5 is the threshold for the probability. "
            "Which score gives a probability of 0.5 (section 1.3)?",
            lambda w, X: X @ w >= 0.5,
        ),
        Mistake(
            "probabilities-returned",
            "These are the probabilities. Each must still be turned into a 0 or a 1.",
            predict_proba,
        ),
        Mistake(
            "always-class-1",
            "Everything comes out as class 1. That happens when a probability is compared with 0, "
            "or when the sigmoid is applied twice.",
            lambda w, X: np.ones(len(X)),
        ),
        Mistake(
            "always-class-0",
            "Everything comes out as class 0. That happens when probabilities are cut down to "
            "integers before they are compared, or when the threshold is out of their reach.",
            lambda w, X: np.zeros(len(X)),
        ),
        Mistake(
            "classes-swapped",
            "Your labels are the wrong way around. Class 1 is for the high probabilities.",
            lambda w, X: X @ w < 0,
            recognize=lambda result, w, X: (result == 1 - predict(w, X)) | (X @ w == 0),
        ),
        Mistake(
            "sign-labels",
            "Your negative class is -1. The labels here are 0 and 1.",
            lambda w, X: np.sign(X @ w),
            recognize=lambda result, w, X: (result == np.sign(X @ w)) | (X @ w == 0) & (result > 0),
        ),
    ),
)

BOUNDARY_X2 = Exercise(
    boundary_x2,
    title="Derive: the boundary as a line",
    points=2,
    symbolic=True,
    cases=lambda rng: scalars(rng, 4),
    hints=(
        "On the boundary the probability is 0.5. What is the score there?",
        "Set w0 + w1·x1 + w2·x2 equal to that value, and move everything but w2·x2 across.",
        "Both terms change sign as they cross, and both are then divided by w2.",
    ),
    terms={
        "the term with `w0`": lambda w0, w1, w2, x1: -w0 / w2,
        "the term with `x1`": lambda w0, w1, w2, x1: -w1 * x1 / w2,
    },
    mistakes=(
        Mistake(
            "score-of-half",
            "This is the line on which the score is 0.5. The boundary is where the probability "
            "is 0.5, and that is another score (section 1.5).",
            lambda w0, w1, w2, x1: boundary_x2(w0 - sp.S.Half, w1, w2, x1),
        ),
        Mistake(
            "signs-kept",
            "The terms kept their signs when you moved them across the equals sign.",
            lambda w0, w1, w2, x1: -boundary_x2(w0, w1, w2, x1),
        ),
        Mistake(
            "not-divided",
            "This is w2·x2. One step remains.",
            lambda w0, w1, w2, x1: boundary_x2(w0, w1, 1, x1),
        ),
        Mistake(
            "solved-for-x1",
            "`w1` and `w2` have changed places. `w1` multiplies x1, and `w2` multiplies x2.",
            lambda w0, w1, w2, x1: boundary_x2(w0, w2, w1, x1),
        ),
        Mistake(
            "score-returned",
            "This is the score at x2 = 1. Set the score to 0, and solve for x2.",
            lambda w0, w1, w2, x1: w0 + w1 * x1 + w2,
        ),
    ),
)

ADD_SQUARES = Exercise(
    add_squares,
    title="Squared features",
    points=1,
    cases=_points,
    hints=(
        "The result is three blocks side by side: ones, the features, and their squares.",
        "`X**2` squares every entry and keeps the shape (N, 2).",
        "`np.column_stack` takes a list of columns and blocks, as in `add_ones`.",
    ),
    mistakes=(
        Mistake(
            "ones-left-out",
            "The column of ones is missing. This `X` has only the two features.",
            lambda X: add_squares(X)[:, 1:],
        ),
        Mistake(
            "features-left-out",
            "The squares have replaced the features. Keep x1 and x2 as well: without them a "
            "circle could only be centered on the origin.",
            lambda X: add_ones(X**2),
        ),
        Mistake(
            "columns-interleaved",
            "Your columns are 1, x1, x1², x2, x2². The weights will expect both features "
            "before both squares.",
            lambda X: add_squares(X)[:, [0, 1, 3, 2, 4]],
        ),
        Mistake(
            "ones-last",
            "Your ones are the last column. They go first, where they meet the bias `w[0]`.",
            lambda X: np.roll(add_squares(X), -1, axis=1),
        ),
        Mistake(
            "doubled",
            "The last two columns are doubled, not squared. A power is written `**`.",
            lambda X: add_ones(np.hstack([X, 2 * X])),
        ),
        Mistake(
            "squares-added",
            "The two squares are added into one column. Each needs its own, so that it gets its "
            "own weight.",
            lambda X: np.column_stack([add_ones(X), np.sum(X**2, axis=1)]),
        ),
        Mistake(
            "squares-first",
            "The squares stand before the features. The order is 1, x1, x2, x1², x2².",
            lambda X: add_squares(X)[:, [0, 3, 4, 1, 2]],
        ),
    ),
)

CIRCLE_WEIGHTS = Exercise(
    circle_weights,
    title="Weights for any circle",
    points=2,
    cases=_circles,
    canonical=unit_length,
    hints=(
        "A point is outside the circle when (x1 - a)² + (x2 - b)² - r² is positive. "
        "Make that your score.",
        "Multiply out both squares, and collect the terms by 1, x1, x2, x1² and x2².",
        "(x1 - a)² = x1² - 2·a·x1 + a². Everything without an x goes into the bias.",
    ),
    mistakes=(
        Mistake(
            "class-1-inside",
            "The circle is right, but class 1 is inside it. The score must be positive far away.",
            lambda a, b, r: -circle_weights(a, b, r),
        ),
        Mistake(
            "radius-not-squared",
            "The bias has r where it needs r². The score compares squared distances.",
            lambda a, b, r: circle_weights(a, b, np.sqrt(r)),
        ),
        Mistake(
            "radius-added",
            "r² is added to the bias, so the score is positive everywhere and there is no "
            "boundary. At the center the score should be negative.",
            lambda a, b, r: circle_weights(a, b, 0) + r**2 * np.eye(5)[0],
        ),
        Mistake(
            "center-mirrored",
            "Your circle is centered at (-a, -b). Check the sign of the middle term of (x1 - a)².",
            lambda a, b, r: circle_weights(-a, -b, r),
        ),
        Mistake(
            "center-not-in-bias",
            "The bias has only the radius in it. Multiplying out the squares gives constants too.",
            lambda a, b, r: np.r_[-(r**2), circle_weights(a, b, r)[1:]],
        ),
        Mistake(
            "cross-term-halved",
            "The weights on x1 and x2 lack a factor of 2. Multiply out (x1 - a)² once more.",
            lambda a, b, r: circle_weights(a, b, r) * [1, 0.5, 0.5, 1, 1],
        ),
        Mistake(
            "center-ignored",
            "This circle is centered on the origin. Multiply out the squares to bring in a and b.",
            lambda a, b, r: circle_weights(0, 0, r),
        ),
        Mistake(
            "center-subtracted",
            "a² and b² have the wrong sign in the bias: (-a)² is positive.",
            lambda a, b, r: np.r_[-(a**2 + b**2 + r**2), circle_weights(a, b, r)[1:]],
        ),
        Mistake(
            "radius-left-out",
            "The radius is missing from the bias, so the circle shrinks to its center.",
            lambda a, b, r: circle_weights(a, b, 0),
        ),
        Mistake(
            "weights-interleaved",
            "The weights are in the order 1, x1, x1², x2, x2². `add_squares` has both features "
            "before both squares.",
            lambda a, b, r: circle_weights(a, b, r)[[0, 1, 3, 2, 4]],
        ),
        Mistake(
            "cross-terms-lost",
            "The weights on x1 and x2 are 0. (x1 - a)² is not x1² + a²: it has a middle term.",
            lambda a, b, r: circle_weights(a, b, r) * [1, 0, 0, 1, 1],
        ),
    ),
)

WEEK = Week(
    "01_classification",
    "Classification and the logistic model",
    (ACCURACY, SIGMOID, PREDICT_PROBA, LOG_ODDS, PREDICT, BOUNDARY_X2, ADD_SQUARES, CIRCLE_WEIGHTS),
)
