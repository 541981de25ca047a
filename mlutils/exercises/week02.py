"""Week 2: the cost, and its gradient by the chain rule."""

from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
import sympy as sp
from numpy.random import Generator

from ..checking import Exercise, Mistake
from ..checking.exercise import Arguments
from ..formulas.arrays import add_ones
from ..formulas.cross_entropy import cost, gradient, numerical_gradient, stable_cost
from ..formulas.logistic import predict_proba, sigmoid
from ..formulas.logistic_steps import (
    loss_curvature,
    loss_slope,
    negative_term_slope,
    positive_term_slope,
    sigmoid_slope,
)
from .draws import SIZES, numbers, probabilities, problem, problems
from .week import Week


def _cost_problems(rng: Generator) -> Iterator[Arguments]:
    yield from problems(rng)
    # With scores between 0 and 1, a cost without the sigmoid gives a number that identifies it.
    yield np.array([0.3, 0.1]), add_ones(np.array([[-2.0], [1.0], [5.0]])), np.array([0, 1, 1])


def _p_and_y(rng: Generator) -> Iterator[Arguments]:
    for position, p in enumerate(probabilities(rng, 8)):
        yield p, 1 - position % 2


def _p_y_and_feature(rng: Generator) -> Iterator[Arguments]:
    for p, y in _p_and_y(rng):
        yield p, y, float(numbers(rng, high=3))


def _cubic(w: np.ndarray) -> float:
    """f(w) = np.sum(w**3) + np.prod(w)"""
    return np.sum(w**3) + np.prod(w)


def _wave(w: np.ndarray) -> float:
    """f(w) = np.sin(w @ w) + w[0]"""
    return np.sin(w @ w) + w[0]


def _functions(rng: Generator) -> Iterator[Arguments]:
    # Steps this large make central and one-sided differences come out differently.
    yield _cubic, np.array([2.0, 3.0]), 0.1
    for f, size, h in ((_wave, 2, 0.2), (_cubic, 3, 0.3), (_wave, 4, 0.05), (_cubic, 5, 0.01)):
        yield f, numbers(rng, size), h


def _extreme_problems(rng: Generator) -> Iterator[Arguments]:
    yield from problems(rng)
    both_ways = add_ones(np.array([[1.0], [-1.0], [0.0]]))
    for size in (40.0, 1000.0):
        yield np.array([0.0, size]), both_ways, np.array([0, 0, 1])
        yield np.array([0.0, size]), both_ways, np.array([1, 1, 0])
    for n, d in SIZES[2:4]:
        w, X, y = problem(rng, n, d)
        yield 250 * w, X, y


def _positive_term(w: np.ndarray, X: np.ndarray, y: np.ndarray) -> float:
    return np.mean(y * np.logaddexp(0, -X @ w))


def _negative_term(w: np.ndarray, X: np.ndarray, y: np.ndarray) -> float:
    return _positive_term(-w, X, 1 - y)


def _log_loss(p: np.ndarray, y: np.ndarray) -> float:
    return -np.mean(y * np.log(p) + (1 - y) * np.log(1 - p))


def _is_extreme(w: np.ndarray, X: np.ndarray) -> bool:
    return abs(X @ w).max() > 15


def _nudges_kept(f: Callable[[np.ndarray], float], w: np.ndarray, h: float) -> list[Any]:
    return [numerical_gradient(f, w - h * (np.arange(len(w)) < j), h)[j] for j in range(len(w))]


SUM_FOR_MEAN = Mistake(
    "sum-for-mean",
    "You added the losses up but did not divide by N. The cost is their mean, so that it does "
    "not grow with the number of examples.",
    lambda w, X, y: stable_cost(w, X, y) * len(y),
)
PLUS_MINUS_FORM = Mistake(
    "plus-minus-form",
    "ln(1 + exp(-y·z)) is the loss for labels -1 and +1. With our labels, every example "
    "of class 0 costs ln 2 whatever the weights are.",
    lambda w, X, y: np.mean(np.logaddexp(0, -y * (X @ w))),
)

COST = Exercise(
    cost,
    title="The cost",
    points=2,
    cases=_cost_problems,
    tolerance=2e-4,
    if_inexact="It is slightly off, as when a small number is added inside the logarithm. "
    "That is accepted here; section 2.8 shows what it hides.",
    hints=(
        "Three steps: the probabilities, a loss for each example, and the mean of those.",
        "`predict_proba(w, X)` gives p with the shape of `y`, so the one-line loss works on "
        "whole arrays. The natural logarithm is `np.log`.",
        "Take `np.mean` of `y * np.log(p) + ...`, and do not lose the minus sign in front.",
    ),
    terms={"the `y` term": _positive_term, "the `(1 - y)` term": _negative_term},
    mistakes=(
        SUM_FOR_MEAN,
        Mistake(
            "minus-lost",
            "Your cost is negative. The logarithm of a probability is below 0, and the minus sign "
            "in front turns it into a loss (section 2.2).",
            lambda w, X, y: -cost(w, X, y),
        ),
        Mistake(
            "negative-term-dropped",
            "Only the examples with y = 1 are charged, so predicting 1 for everything would cost "
            "nothing. The `(1 - y)` term is missing.",
            _positive_term,
        ),
        Mistake(
            "terms-swapped",
            "The two branches are swapped, so a confident right answer costs the most. "
            "ln p belongs with y = 1, and p is the probability of class 1.",
            lambda w, X, y: cost(w, X, 1 - y),
        ),
        Mistake(
            "no-sigmoid",
            "The logarithms are taken of the scores, which can be negative. "
            "They need the probabilities.",
            lambda w, X, y: _log_loss(X @ w, y),
        ),
        Mistake(
            "log-base-10",
            "You used the base-10 logarithm. The cost uses the natural one, `np.log`.",
            lambda w, X, y: cost(w, X, y) / np.log(10),
        ),
        Mistake(
            "squared-error",
            "This is the squared error, which section 2.1 gave up on. Use the log loss.",
            lambda w, X, y: np.mean((predict_proba(w, X) - y) ** 2),
        ),
        Mistake(
            "outer-product",
            "Every label has been paired with every example's probability. That happens when a "
            "column of shape (N, 1) meets a flat array of shape (N,). Keep both flat.",
            lambda w, X, y: _log_loss(predict_proba(w, X)[:, None], y),
        ),
        PLUS_MINUS_FORM,
        Mistake(
            "one-minus-log",
            "You have 1 - ln p where the loss has ln(1 - p). Subtract inside the logarithm.",
            lambda w, X, y: -np.mean(1 - y + (2 * y - 1) * np.log(predict_proba(w, X))),
        ),
        Mistake(
            "sigmoid-twice",
            "The sigmoid is applied twice. `predict_proba` has already applied it once.",
            lambda w, X, y: _log_loss(sigmoid(predict_proba(w, X)), y),
        ),
        Mistake(
            "classes-averaged-apart",
            "You averaged each class on its own and added the two means. Take one mean over all N "
            "examples.",
            lambda w, X, y: sum(cost(w, X[y == k], y[y == k]) for k in (0, 1)),
        ),
        Mistake(
            "log-of-mean",
            "The mean is taken inside the logarithm. Each example needs its own logarithm first.",
            lambda w, X, y: -np.log(np.mean(1 - abs(predict_proba(w, X) - y))),
        ),
        Mistake(
            "log-p-twice",
            "Both terms use ln p. The `(1 - y)` term needs the probability of class 0.",
            lambda w, X, y: cost(w, X, np.ones(len(y))),
        ),
        Mistake(
            "no-logarithm",
            "The logarithms are missing: this is minus the mean probability given to the true "
            "label.",
            lambda w, X, y: np.mean(abs(predict_proba(w, X) - y)) - 1,
        ),
    ),
)

LOSS_SLOPE = Exercise(
    loss_slope,
    title="Derive: how the loss changes with p",
    points=1,
    symbolic=True,
    cases=_p_and_y,
    hints=(
        "Differentiate the two terms separately. The label y is a constant.",
        "The derivative of ln u is u'/u. In the second term u = 1 - p: what is u'?",
        "The first term gives -y/p. In the second, two minus signs meet.",
    ),
    terms={
        "the `y` term": lambda p, y: -y / p,
        "the `(1 - y)` term": lambda p, y: (1 - y) / (1 - p),
    },
    mistakes=(
        Mistake(
            "inner-derivative-lost",
            "The `(1 - y)` term has the wrong sign. By the chain rule, differentiating ln(1 - p) "
            "also brings out the derivative of 1 - p.",
            lambda p, y: -y / p - (1 - y) / (1 - p),
        ),
        Mistake(
            "minus-lost",
            "Both signs are reversed: this is the slope of the log-likelihood. For y = 1, raising "
            "p should lower the loss.",
            lambda p, y: -loss_slope(p, y),
        ),
        Mistake(
            "one-link-too-far",
            "This is the derivative with respect to the score z, which comes later. "
            "Here p itself is the variable.",
            lambda p, y: p - y,
        ),
        Mistake(
            "not-differentiated",
            "This is the loss itself. Differentiate it with respect to p.",
            lambda p, y: -y * sp.log(p) - (1 - y) * sp.log(1 - p),
        ),
        Mistake(
            "differentiated-by-y",
            "This is the derivative with respect to y. The label is a constant; p is the variable.",
            lambda p, y: sp.log(1 - p) - sp.log(p),
        ),
        Mistake(
            "switches-dropped",
            "The factors y and (1 - y) are gone. A constant factor stays when you differentiate.",
            lambda p, y: -1 / p + 1 / (1 - p),
        ),
        Mistake(
            "switches-swapped",
            "y and 1 - y have changed places. The y term is the one with ln p.",
            lambda p, y: loss_slope(p, 1 - y),
        ),
    ),
)

SIGMOID_SLOPE = Exercise(
    sigmoid_slope,
    title="Derive: how p changes with the score",
    points=2,
    symbolic=True,
    cases=lambda rng: [(p,) for p in probabilities(rng)],
    hints=(
        "Write p as (1 + exp(-z)) to the power -1, and use the chain rule.",
        "You should reach exp(-z) / (1 + exp(-z))². Split that into two fractions, "
        "each with the denominator 1 + exp(-z).",
        "One fraction is p. For the other, work out 1 - p as a single fraction.",
    ),
    mistakes=(
        Mistake(
            "p-taken-for-z",
            "This is the slope written in terms of the score, with `p` standing where z belongs. "
            "`p` is the sigmoid's output, so the answer needs no exponential.",
            lambda p: sigmoid_slope(1 / (1 + sp.exp(-p))),
        ),
        Mistake(
            "inner-derivative-lost",
            "Your slope is negative, yet the sigmoid rises. The power -1 gives one minus sign, "
            "and the derivative of exp(-z) gives another.",
            lambda p: -sigmoid_slope(p),
        ),
        Mistake(
            "chain-rule-unfinished",
            "You differentiated the outer power only. Multiply by the derivative of what is "
            "inside it, 1 + exp(-z).",
            lambda p: -(p**2),
        ),
        Mistake(
            "square-lost",
            "This is exp(-z) / (1 + exp(-z)). Differentiating a power of -1 gives a power of -2, "
            "so the denominator should be squared.",
            lambda p: 1 - p,
        ),
        Mistake(
            "inverse-slope",
            "This is dz/dp, the slope of the log-odds. You want its reciprocal, dp/dz.",
            lambda p: 1 / sigmoid_slope(p),
        ),
        Mistake(
            "exponential-misread",
            "You replaced exp(-z) by 1 - p. From p = 1 / (1 + exp(-z)), it is (1 - p) / p.",
            lambda p: p**2 * (1 - p),
        ),
        Mistake(
            "sign-in-complement",
            "One factor is 1 + p. Work out exp(-z) / (1 + exp(-z)) again: it must be below 1.",
            lambda p: p * (1 + p),
        ),
    ),
)


def _broken_chains(slope: Callable[..., Any]) -> tuple[Mistake, ...]:
    """The ways to lose a link, which are the same for both terms."""
    return (
        Mistake(
            "last-link-missing",
            "This is the derivative with respect to the score z. One link remains: "
            "how z changes with the weight.",
            lambda p, y, x_j: slope(p, y, 1),
        ),
        Mistake(
            "sigmoid-link-missing",
            "The middle link, dp/dz, is missing. The weight moves z, and z moves p.",
            lambda p, y, x_j: slope(p, y, x_j) / sigmoid_slope(p),
        ),
        Mistake(
            "both-terms",
            "This is the derivative of the whole loss. Take only the one term that is asked for.",
            lambda p, y, x_j: (p - y) * x_j,
        ),
        Mistake(
            "wrong-factor-canceled",
            "Of the two factors in dp/dz, you kept the one that cancels and dropped the one "
            "that stays.",
            lambda p, y, x_j: slope(1 - p, y, x_j),
        ),
        Mistake(
            "links-added",
            "You added the three links. Slopes along a chain multiply.",
            lambda p, y, x_j: slope(p, y, 1) / sigmoid_slope(p) + sigmoid_slope(p) + x_j,
        ),
        Mistake(
            "first-link-only",
            "This is only the first link, the slope in p. Multiply by the other two.",
            lambda p, y, x_j: slope(p, y, 1) / sigmoid_slope(p),
        ),
    )


POSITIVE_TERM_SLOPE = Exercise(
    positive_term_slope,
    title="Derive: the chain for the y term",
    points=1,
    symbolic=True,
    cases=_p_y_and_feature,
    hints=(
        "Multiply three links: the term's slope in p, then dp/dz, then dz/dw_j.",
        "The first link is the part of `loss_slope` that has the factor y. The last is x_j.",
        "The first link divides by p, and the second has p as a factor.",
    ),
    mistakes=(
        Mistake(
            "minus-lost",
            "The sign is reversed. The term is -y ln p, and its minus sign stays to the end.",
            lambda p, y, x_j: -positive_term_slope(p, y, x_j),
        ),
        Mistake(
            "label-left-out",
            "This is right for y = 1, but the term vanishes for y = 0. Keep its factor y.",
            lambda p, y, x_j: positive_term_slope(p, 1, x_j),
        ),
        *_broken_chains(positive_term_slope),
    ),
)

NEGATIVE_TERM_SLOPE = Exercise(
    negative_term_slope,
    title="Derive: the chain for the (1 - y) term",
    points=1,
    symbolic=True,
    cases=_p_y_and_feature,
    hints=(
        "The second and third links are the same as before. Only the first one changes.",
        "The first link is the part of `loss_slope` that has the factor (1 - y).",
        "This time it is 1 - p that cancels.",
    ),
    mistakes=(
        Mistake(
            "inner-derivative-lost",
            "The sign is reversed. There are two minus signs: the one in front of the term, and "
            "the one from differentiating 1 - p.",
            lambda p, y, x_j: -negative_term_slope(p, y, x_j),
        ),
        Mistake(
            "label-left-out",
            "This is right for y = 0, but the term vanishes for y = 1. Keep its factor (1 - y).",
            lambda p, y, x_j: negative_term_slope(p, 0, x_j),
        ),
        *_broken_chains(negative_term_slope),
    ),
)

GRADIENT = Exercise(
    gradient,
    title="The gradient",
    points=3,
    cases=problems,
    hints=(
        "Entry j is the mean, over the examples, of the error p - y times feature j.",
        "The errors have shape (N,). Entry j is column j of `X` times the errors, added up, "
        "and divided by N.",
        "The columns of `X` are the rows of `X.T`, so one matrix product does all of them.",
    ),
    terms={
        "the part with `p`": lambda w, X, y: gradient(w, X, 0 * y),
        "the part with `y`": lambda w, X, y: -X.T @ y / len(y),
    },
    mistakes=(
        Mistake(
            "y-minus-p",
            "Every sign is reversed, as with y - p for p - y. The gradient points uphill: "
            "a probability that is too high should give a positive slope for the bias.",
            lambda w, X, y: -gradient(w, X, y),
        ),
        Mistake(
            "sum-for-mean",
            "Your gradient is N times too large. The cost is a mean, so its gradient is one too.",
            lambda w, X, y: gradient(w, X, y) * len(y),
        ),
        Mistake(
            "divided-by-features",
            "You divided by the number of weights. The mean is over the N examples.",
            lambda w, X, y: gradient(w, X, y) * len(y) / len(w),
        ),
        Mistake(
            "feature-left-out",
            "This is the mean error alone, which is only the slope for the bias. For weight j, "
            "each error is multiplied by that example's feature j.",
            lambda w, X, y: np.full(len(w), gradient(w, X, y)[0]),
        ),
        Mistake(
            "elementwise-product",
            "You have each example's contribution, but `*` has not added them up. "
            "A matrix product multiplies and adds.",
            lambda w, X, y: X.T * (predict_proba(w, X) - y) / len(y),
        ),
        Mistake(
            "extra-sigmoid-slope",
            "There is a factor p(1 - p) too many. It canceled against the logarithm's slope in "
            "section 2.4; it stays only for the squared error.",
            lambda w, X, y: X.T @ (((p := predict_proba(w, X)) - y) * sigmoid_slope(p)) / len(y),
        ),
        Mistake(
            "no-sigmoid",
            "Your error is the score minus the label. It needs the probability, not the score.",
            lambda w, X, y: X.T @ (X @ w - y) / len(y),
        ),
        Mistake(
            "labels-for-probabilities",
            "Your error uses the predicted label, 0 or 1. It should use the probability.",
            lambda w, X, y: X.T @ ((X @ w >= 0) - y) / len(y),
        ),
        Mistake(
            "label-inside-sigmoid",
            "The label is subtracted inside the sigmoid. Close that parenthesis first.",
            lambda w, X, y: X.T @ sigmoid(X @ w - y) / len(y),
        ),
        Mistake(
            "last-example-only",
            "Only the last example counts. Your loop overwrites the total instead of adding to it.",
            lambda w, X, y: gradient(w, X[-1:], y[-1:]) / len(y),
        ),
        Mistake(
            "total-not-reset",
            "Each entry includes the ones before it. Start the total from 0 for every weight.",
            lambda w, X, y: np.cumsum(gradient(w, X, y)),
        ),
        Mistake(
            "means-multiplied",
            "You multiplied the mean error by the mean feature. Multiply for each example first, "
            "and average afterward.",
            lambda w, X, y: gradient(w, X, y)[0] * X.mean(axis=0),
        ),
        Mistake(
            "update-returned",
            "This is `w` minus the gradient: a step downhill. Return the slopes themselves.",
            lambda w, X, y: w - gradient(w, X, y),
        ),
        Mistake(
            "weights-for-features",
            "The errors are multiplied by the weights. The last link of the chain is the feature.",
            lambda w, X, y: gradient(w, X, y)[0] * w,
        ),
        Mistake(
            "absolute-errors",
            "The errors have lost their signs, which say in which direction to move.",
            lambda w, X, y: X.T @ abs(predict_proba(w, X) - y) / len(y),
        ),
    ),
)

NUMERICAL_GRADIENT = Exercise(
    numerical_gradient,
    title="A gradient without calculus",
    points=2,
    cases=_functions,
    hints=(
        "For each j, call `f` twice: with weight j raised by h, and with it lowered by h.",
        "Make a vector `step` of zeros with h at position j. Then `w + step` is a new array, "
        "and `w` stays as it was.",
        "Entry j is `f(w + step) - f(w - step)`, divided by the distance between the two points.",
    ),
    mistakes=(
        Mistake(
            "one-sided",
            "You step in one direction only, which leaves an error of the order of h. "
            "A central difference steps both ways (section 2.6).",
            lambda f, w, h: [(f(w + step) - f(w)) / h for step in h * np.eye(len(w))],
        ),
        Mistake(
            "divided-by-h",
            "Your result is twice too large. The two points are 2h apart.",
            lambda f, w, h: 2 * numerical_gradient(f, w, h),
        ),
        Mistake(
            "missing-parentheses",
            "`/ 2 * h` divides by 2 and then multiplies by h. The divisor needs parentheses.",
            lambda f, w, h: numerical_gradient(f, w, h) * h**2,
        ),
        Mistake(
            "all-weights-at-once",
            "You move all the weights together. Entry j moves weight j and leaves the others.",
            lambda f, w, h: np.full(len(w), (f(w + h) - f(w - h)) / (2 * h)),
        ),
        Mistake(
            "nudge-not-undone",
            "Each weight stays lowered by h while you work on the later ones. "
            "Every entry must start from the original `w`.",
            _nudges_kept,
        ),
        Mistake(
            "step-not-reset",
            "Your step keeps its earlier entries, so entry j moves all the weights up to j. "
            "Start from zeros each time.",
            lambda f, w, h: [(f(w + step) - f(w - step)) / (2 * h) for step in h * np.tri(len(w))],
        ),
        Mistake(
            "same-point-twice",
            "Every entry is 0, so `f` gets the same point twice. `up = w` is a second name for "
            "the same array, not a copy of it.",
            lambda f, w, h: np.zeros(len(w)),
        ),
        Mistake(
            "one-sided-backward",
            "You step in one direction only, which leaves an error of the order of h. A central "
            "difference steps both ways (section 2.6).",
            lambda f, w, h: [(f(w) - f(w - step)) / h for step in h * np.eye(len(w))],
        ),
        Mistake(
            "weight-alone",
            "`f` is given one weight at a time. It needs the whole vector, with one entry moved.",
            lambda f, w, h: [numerical_gradient(f, np.array([v]), h)[0] for v in w],
        ),
        Mistake(
            "unit-step",
            "You step by 1 but divide by 2h. Scale the step by h too.",
            lambda f, w, h: numerical_gradient(f, w, 1) / h,
        ),
    ),
)

LOSS_CURVATURE = Exercise(
    loss_curvature,
    title="Derive: the second derivative",
    points=2,
    symbolic=True,
    cases=lambda rng: [(p, x_j) for p, _, x_j in _p_y_and_feature(rng)],
    hints=(
        "Differentiate the first derivative, (p - y)·x_j. Which of its parts depends on w_j?",
        "Only p does. You need dp/dw_j, which is two links of the same chain.",
        "dp/dw_j is `sigmoid_slope(p)` times x_j, and one x_j was there already.",
    ),
    mistakes=(
        Mistake(
            "one-feature-factor",
            "There is only one factor x_j, so your curvature could be negative. One was in the "
            "first derivative already, and dz/dw_j brings another.",
            lambda p, x_j: sigmoid_slope(p) * x_j,
        ),
        Mistake(
            "curvature-in-z",
            "This is the second derivative with respect to the score. Each derivative with "
            "respect to the weight brings out a factor dz/dw_j.",
            lambda p, x_j: sigmoid_slope(p),
        ),
        Mistake(
            "sigmoid-link-missing",
            "You treated p as if it were the score. The link dp/dz is missing.",
            lambda p, x_j: x_j**2,
        ),
        Mistake(
            "curvature-of-p",
            "This is the second derivative of p. You want that of the loss, whose first "
            "derivative is (p - y)·x_j.",
            lambda p, x_j: loss_curvature(p, x_j) * (1 - 2 * p),
        ),
        Mistake(
            "differentiated-by-p",
            "This is the derivative with respect to p. Two more links lead from p to the weight.",
            lambda p, x_j: x_j,
        ),
        Mistake(
            "slope-squared",
            "dp/dz appears twice. Only p is differentiated, and only once.",
            lambda p, x_j: (sigmoid_slope(p) * x_j) ** 2,
        ),
    ),
)

STABLE_COST = Exercise(
    stable_cost,
    title="A cost that survives large scores",
    points=3,
    cases=_extreme_problems,
    hints=(
        "Never form p. Write both -ln p and -ln(1 - p) in terms of the score.",
        "-ln p is ln(1 + exp(-z)). Since 1 - p is the sigmoid of -z, -ln(1 - p) is the same "
        "with the sign of z reversed.",
        "1 is exp(0), so ln(1 + exp(a)) is `np.logaddexp(0, a)`.",
    ),
    terms=COST.terms,
    mistakes=(
        SUM_FOR_MEAN,
        Mistake(
            "overflow",
            "It is right for moderate scores, but gives `inf` or `nan` for large ones. Somewhere "
            "exp(z) or p is still computed on its own, and overflows or rounds to 0 or 1 before "
            "the logarithm sees it (section 2.8).",
            cost,
            recognize=lambda result, w, X, y: (
                _is_extreme(w, X)
                and (not np.isfinite(result) or np.isclose(result, stable_cost(w, X, y), rtol=0.01))
            ),
        ),
        Mistake(
            "clipped",
            "It is right for moderate scores, but too small for large ones. Clipping, or adding a "
            "small number inside the logarithm, puts a ceiling on the loss. A score of 1000 on "
            "the wrong side should cost 1000.",
            lambda w, X, y: _log_loss(np.clip(predict_proba(w, X), 1e-15, 1 - 1e-15), y),
            recognize=lambda result, w, X, y: (
                0 <= result < stable_cost(w, X, y)
                and (_is_extreme(w, X) or np.isclose(result, stable_cost(w, X, y), rtol=0.01))
            ),
        ),
        Mistake(
            "terms-swapped",
            "The sign of the score is reversed, so a confident right answer costs the most. "
            "For y = 1 the loss should vanish as z grows.",
            lambda w, X, y: stable_cost(w, X, 1 - y),
        ),
        PLUS_MINUS_FORM,
        Mistake(
            "one-for-zero",
            "`np.logaddexp(a, b)` exponentiates both arguments, so passing 1 puts e in the sum. "
            "Which number has the exponential 1?",
            lambda w, X, y: np.mean(np.logaddexp(1, (1 - 2 * y) * (X @ w))),
        ),
        Mistake(
            "one-minus-loss",
            "You took -ln(1 - p) to be 1 minus the other loss. Start from 1 - p = σ(-z) instead.",
            lambda w, X, y: np.mean(1 - y + (2 * y - 1) * np.logaddexp(0, -X @ w)),
        ),
        Mistake(
            "same-branch-twice",
            "Both labels get the loss for y = 1. For y = 0 the sign of the score is reversed.",
            lambda w, X, y: stable_cost(w, X, np.ones(len(y))),
        ),
        Mistake(
            "probability-for-score",
            "The formula for scores is given probabilities. Use `X @ w` itself, with no sigmoid.",
            lambda w, X, y: np.mean(np.logaddexp(0, (1 - 2 * y) * predict_proba(w, X))),
        ),
    ),
)

WEEK = Week(
    "02_cost_derivation",
    "The cost and its gradient",
    (
        COST,
        LOSS_SLOPE,
        SIGMOID_SLOPE,
        POSITIVE_TERM_SLOPE,
        NEGATIVE_TERM_SLOPE,
        GRADIENT,
        NUMERICAL_GRADIENT,
        LOSS_CURVATURE,
        STABLE_COST,
    ),
)
