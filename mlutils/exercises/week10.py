"""Week 10: Newton's method and IRLS."""

from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
import sympy as sp
from numpy.random import Generator

from ..checking.exercise import Arguments
from ..formulas.basis import gaussian_basis
from ..formulas.cross_entropy import gradient
from ..formulas.logistic import predict_proba, sigmoid
from ..formulas.logistic_steps import sigmoid_slope
from ..formulas.newton import halve_until_no_worse, hessian, newton_step, weighted_least_squares
from ..formulas.newton_steps import (
    gaussian_parameter_count,
    hessian_entry,
    newton_error,
    working_response,
)
from .legacy import Exercise, Mistake
from .shared.draws import between, numbers, probabilities, problem, scalars, weights_and_rows
from .week import Week


def _points_and_centers(rng: Generator) -> Iterator[Arguments]:
    for n, m, d in ((3, 2, 1), (3, 1, 2), (2, 4, 3), (5, 3, 2)):
        yield numbers(rng, n, d), numbers(rng, m, d), between(rng, 1.2, 1.8)


def _solvable_problems(rng: Generator) -> Iterator[tuple[np.ndarray, np.ndarray, np.ndarray]]:
    """More rows than weights, and a Hessian far from singular."""
    for n, d in ((3, 1), (5, 2), (6, 1), (8, 3), (9, 2)):
        w, X, y = problem(rng, n, d)
        while np.linalg.cond(H := hessian(w, X)) > 50 or abs(H).min() < 1e-3:
            w, X, y = problem(rng, n, d)
        yield w, X, y


def _weighted_problems(rng: Generator) -> Iterator[Arguments]:
    for _, X, _ in _solvable_problems(rng):
        yield X, numbers(rng, len(X), high=3), abs(numbers(rng, len(X), high=3))


def _scores_and_labels(rng: Generator) -> Iterator[Arguments]:
    # z is the log-odds of p, so that an answer may use either for the other.
    for position, p in enumerate(probabilities(rng)):
        yield float(np.log(p / (1 - p))), p, position % 2


def _vector(w: np.ndarray) -> np.ndarray:
    """Refuses the matrix that a column plus a flat array makes, on which halving never ends."""
    return np.asarray(w).reshape(max(np.shape(w)))


def _bowl(w: np.ndarray) -> float:
    """f(w) = np.sum(w**2)"""
    return np.sum(_vector(w) ** 2)


def _funnel(w: np.ndarray) -> float:
    """f(w) = np.sum(np.sqrt(1 + w**2))"""
    return np.sum(np.sqrt(1 + _vector(w) ** 2))


def _steps(rng: Generator) -> Iterator[Arguments]:
    # Both functions are even, so a step of -c·w is no worse exactly when c is at most 2.
    for f, size, c in ((_bowl, 2, 7), (_bowl, 2, 0.7), (_funnel, 3, 3), (_funnel, 4, 45)):
        w = numbers(rng, size)
        yield f, w, np.round(-c * w, 2)
    yield _bowl, np.array([1.0, 2.0]), np.array([-2.0, -4.0])  # A tie, exact in floating point.


GAUSSIAN_PARAMETER_COUNT = Exercise(
    gaussian_parameter_count,
    title="Derive: count the parameters",
    points=1,
    symbolic=True,
    cases=lambda rng: [(d,) for d in (2, 3, 5, int(rng.integers(6, 60)))],
    hints=(
        "Count three things: the means, the covariance and the priors.",
        "The covariance is symmetric, so only its diagonal and the entries above it are free. "
        "Once one prior is known, so is the other.",
        "The rows of that triangle have D, D - 1, ..., 1 entries. Add them up.",
    ),
    mistakes=(
        Mistake(
            "symmetry-ignored",
            "You counted all D² entries of the covariance. Entry (i, j) equals entry (j, i), so "
            "they are not both free.",
            lambda D: 2 * D + D**2 + 1,
        ),
        Mistake(
            "every-number-counted",
            "You counted every number, free or not. The covariance is symmetric, and the two "
            "priors add up to 1.",
            lambda D: 2 * D + D**2 + 2,
        ),
        Mistake(
            "symmetry-and-prior",
            "Two things. The covariance is symmetric, so not all of its D² entries are free. "
            "And the priors are missing.",
            lambda D: 2 * D + D**2,
        ),
        Mistake(
            "one-too-few",
            "Your count is one short. Besides the means and the covariance there are the priors.",
            lambda D: gaussian_parameter_count(D) - 1,
        ),
        Mistake(
            "one-too-many",
            "Your count is one too high. The two priors add up to 1, so only one of them is free.",
            lambda D: gaussian_parameter_count(D) + 1,
        ),
        Mistake(
            "d-too-few",
            "Your count is D short. Check that there is a mean for each of the two classes, and "
            "that the covariance's diagonal is counted.",
            lambda D: gaussian_parameter_count(D) - D,
        ),
        Mistake(
            "two-covariances",
            "You counted a covariance for each class. Here they share one.",
            lambda D: 2 * D + D * (D + 1) + 1,
        ),
        Mistake(
            "half-the-diagonal",
            "D²/2 counts only half of the covariance's diagonal. All D variances are free.",
            lambda D: 2 * D + D**2 / 2 + 1,
        ),
        Mistake(
            "means-left-out",
            "Your count is 2D short, which is the size of the two means.",
            lambda D: gaussian_parameter_count(D) - 2 * D,
        ),
        Mistake(
            "d-too-many",
            "Your count is D too high. Check that there are two means, and that the covariance's "
            "diagonal is counted only once.",
            lambda D: gaussian_parameter_count(D) + D,
        ),
        Mistake(
            "means-as-numbers",
            "You counted each mean as one number. It is a vector, with an entry for each feature.",
            lambda D: gaussian_parameter_count(D) - 2 * D + 2,
        ),
        Mistake(
            "variances-only",
            "The covariance gets only D numbers, enough for the variances. Each pair of features "
            "has a free entry too.",
            lambda D: 3 * D + 1,
        ),
        Mistake(
            "covariance-as-number",
            "Beyond the means you count only two numbers. The covariance alone is a symmetric D by "
            "D matrix.",
            lambda D: 2 * D + 2,
        ),
        Mistake(
            "covariance-only",
            "This counts the covariance alone. The means and the priors must be estimated too.",
            lambda D: D * (D + 1) / 2,
        ),
        Mistake(
            "weights-counted",
            "This is the number of weights in the score. Count what they are computed from: the "
            "means, the covariance and the priors.",
            lambda D: D + 1,
        ),
        Mistake(
            "two-full-covariances",
            "You counted 2D² entries of covariances. The classes share one, and it is symmetric.",
            lambda D: 2 * D + 2 * D**2 + 1,
        ),
    ),
)


def _bumps_of(distance: Callable[[np.ndarray], np.ndarray]) -> Callable[..., np.ndarray]:
    """The bumps, had `distance(differences)` been the squared distances; (N, M, D) goes in."""
    return lambda X, centers, width: np.exp(-distance(X[:, None] - centers) / (2 * width**2))


GAUSSIAN_BASIS = Exercise(
    gaussian_basis,
    title="Gaussian basis functions",
    points=2,
    cases=_points_and_centers,
    hints=(
        "Each center gives one column of the result. A loop over the centers is fine.",
        "For one center c, `X - c` has shape (N, D). Square it, and add up along each row.",
        "Put those N squared distances through the exponential, then join the columns with "
        "`np.column_stack`.",
    ),
    mistakes=(
        Mistake(
            "distance-not-squared",
            "The exponent has the distance, where the formula has its square.",
            _bumps_of(lambda d: np.linalg.norm(d, axis=2)),
        ),
        Mistake(
            "summed-before-squaring",
            "You added the differences up and then squared, so they can cancel. Square first.",
            _bumps_of(lambda d: d.sum(axis=2) ** 2),
        ),
        Mistake(
            "mean-for-sum",
            "You averaged the squared differences over the features. A squared distance is "
            "their sum.",
            _bumps_of(lambda d: np.mean(d**2, axis=2)),
        ),
        Mistake(
            "minus-lost",
            "Your values grow with the distance. The exponent needs a minus sign to make a bump.",
            _bumps_of(lambda d: -np.sum(d**2, axis=2)),
        ),
        Mistake(
            "two-lost",
            "The exponent is twice too large: its denominator lacks the factor 2.",
            lambda X, centers, width: gaussian_basis(X, centers, width) ** 2,
        ),
        Mistake(
            "width-not-squared",
            "The denominator has the width, where the formula has its square.",
            lambda X, centers, width: gaussian_basis(X, centers, width**0.5),
        ),
        Mistake(
            "two-squared",
            "The exponent is half of what it should be, as when the 2 is squared along with the "
            "width.",
            lambda X, centers, width: gaussian_basis(X, centers, width) ** 0.5,
        ),
        Mistake(
            "missing-parentheses",
            "`/ 2 * width**2` divides by 2 and then multiplies. The divisor needs parentheses.",
            lambda X, centers, width: gaussian_basis(X, centers, 1 / width),
        ),
        Mistake(
            "ones-added",
            "Your result has a column of ones in front. Return only the M bumps.",
            lambda X, centers, width: np.insert(gaussian_basis(X, centers, width), 0, 1, axis=1),
        ),
        Mistake(
            "density-factor",
            "Your bumps are scaled like a Gaussian density. A basis function has no factor in "
            "front: it is 1 at its center.",
            lambda X, centers, width: (
                gaussian_basis(X, centers, width) / (np.sqrt(2 * np.pi) * width)
            ),
        ),
        Mistake(
            "multivariate-density",
            "Your bumps are Gaussian densities. A basis function has no factor in front: it is 1 "
            "at its center.",
            lambda X, centers, width: (
                gaussian_basis(X, centers, width) / (np.sqrt(2 * np.pi) * width) ** X.shape[1]
            ),
        ),
        Mistake(
            "exponent-only",
            "This is the exponent. The bump is its exponential.",
            lambda *basis: np.log(gaussian_basis(*basis)),
        ),
        Mistake(
            "squared-twice",
            "The squared distance is squared again. The sum of the squared differences is the "
            "square already.",
            _bumps_of(lambda d: np.sum(d**2, axis=2) ** 2),
        ),
        Mistake(
            "absolute-differences",
            "You added the sizes of the differences. A squared distance adds their squares.",
            _bumps_of(lambda d: abs(d).sum(axis=2)),
        ),
        Mistake(
            "absolute-differences-squared",
            "You added the sizes of the differences and then squared. Square each difference "
            "first.",
            _bumps_of(lambda d: abs(d).sum(axis=2) ** 2),
        ),
        Mistake(
            "difference-of-squares",
            "You subtracted the squares of the point and the center. Subtract first, and then "
            "square.",
            lambda X, centers, width: (
                gaussian_basis(X, 0 * centers, width) / gaussian_basis(centers, 0 * X, width).T
            ),
        ),
        Mistake(
            "cross-term-lost",
            "You added the squared lengths of the point and the center. Expanding a squared "
            "distance also gives a term with their product.",
            lambda X, centers, width: (
                gaussian_basis(X, 0 * centers, width) * gaussian_basis(centers, 0 * X, width).T
            ),
        ),
        Mistake(
            "bump-for-each-feature",
            "You made a bump for each feature, and added them. The sum over the features belongs "
            "inside the exponential.",
            lambda X, centers, width: np.exp(-((X[:, None] - centers) ** 2) / (2 * width**2)).sum(
                axis=2
            ),
        ),
        Mistake(
            "features-not-summed",
            "You have a bump for each feature of each center. Add the squared differences over the "
            "features before the exponential.",
            _bumps_of(lambda d: d**2),
        ),
        Mistake(
            "first-feature-only",
            "Only the first feature is in your distance. Add the squared differences of all D.",
            _bumps_of(lambda d: d[..., 0] ** 2),
        ),
        Mistake(
            "rows-added",
            "Each center's squared distances are added over all the rows, so the rows get the same "
            "value. Sum over the features only.",
            _bumps_of(lambda d: np.tile(np.sum(d**2, axis=(0, 2)), (len(d), 1))),
        ),
        Mistake(
            "divided-outside",
            "You divided by 2s² after the exponential. The division belongs in the exponent.",
            lambda X, centers, width: gaussian_basis(X, centers, 0.5**0.5) / (2 * width**2),
        ),
    ),
)

NEWTON_ERROR = Exercise(
    newton_error,
    title="Derive: the error after a Newton step",
    points=2,
    symbolic=True,
    cases=lambda rng: [(p * (-1) ** position,) for position, p in enumerate(probabilities(rng))],
    hints=(
        "Find the slope g and the curvature c of w - ln w, and simplify g / c.",
        "The slope is 1 - 1/w, and the curvature is 1/w². So g / c has no fraction left in it.",
        "Put w = 1 + e into w - g / c, expand, and subtract the minimum's position.",
    ),
    mistakes=(
        Mistake(
            "sign",
            "The size is right, but not the sign. The error is the new w minus 1: see on which "
            "side of 1 the step lands.",
            lambda e: e**2,
        ),
        Mistake(
            "new-w",
            "This is the new w. Its error is measured from the minimum, at 1.",
            lambda e: 1 + newton_error(e),
        ),
        Mistake(
            "uphill",
            "Your step goes uphill. It should be subtracted, and the curvature is positive: "
            "differentiating -1/w gives two minus signs.",
            lambda e: 2 * e - newton_error(e),
        ),
        Mistake(
            "step-only",
            "This is the step, the change in w. Add the error that there was before it.",
            lambda e: newton_error(e) - e,
        ),
        Mistake(
            "curvature-left-out",
            "You subtracted the slope as it is, which is gradient descent with rate 1. Newton's "
            "method divides it by the curvature.",
            lambda e: e - e / (1 + e),
        ),
        Mistake(
            "times-curvature",
            "You multiplied by the curvature. A sharper bend means that the bottom is nearer.",
            lambda e: e - e / (1 + e) ** 3,
        ),
        Mistake(
            "root-finding",
            "You used J / J', which looks for a zero of J. A minimum is a zero of the slope, so "
            "take one more derivative of each.",
            lambda e: e - (1 + e - sp.log(1 + e)) * (1 + e) / e,
        ),
        Mistake(
            "ratio-inverted",
            "You divided the curvature by the slope. The step is the slope over the curvature.",
            lambda e: e - 1 / (e * (1 + e)),
        ),
        Mistake(
            "curvature-not-squared",
            "Your step lands exactly on the minimum, as it would if the curvature were 1/w. "
            "Differentiate the slope again, and mind the power of w.",
            lambda e: 0 * e,
        ),
        Mistake(
            "started-at-e",
            "You took the step from w = e. The start is w = 1 + e.",
            lambda e: newton_error(e - 1),
        ),
        Mistake(
            "slope-sign",
            "Your slope is 1 + 1/w, which is not 0 at the minimum. The logarithm is subtracted.",
            lambda e: e - (1 + e) * (2 + e),
        ),
        Mistake(
            "slope-of-log-only",
            "Your slope is -1/w, which is not 0 at the minimum. The term w has a slope too.",
            lambda e: 1 + 2 * e,
        ),
        Mistake(
            "half-step",
            "Your step is half of Newton's. The parabola's 1/2 cancels when you differentiate it.",
            lambda e: (e + newton_error(e)) / 2,
        ),
        Mistake(
            "double-step",
            "Your step is twice Newton's. The parabola's 1/2 cancels when you differentiate it.",
            lambda e: 2 * newton_error(e) - e,
        ),
    ),
)

HESSIAN_ENTRY = Exercise(
    hessian_entry,
    title="Derive: a mixed second derivative",
    points=1,
    symbolic=True,
    cases=lambda rng: [(p, *x) for p, x in zip(probabilities(rng), scalars(rng, 2), strict=True)],
    hints=(
        "In (p - y)·x_j, only p depends on the weights.",
        "w_k reaches p through the score: dp/dz times dz/dw_k.",
        "dp/dz is the sigmoid's slope from section 2.4, and dz/dw_k is a feature. Which one?",
    ),
    mistakes=(
        Mistake(
            "same-feature-twice",
            "This is the diagonal entry, for w_j twice. The second derivative is with respect to "
            "w_k, which brings out its own feature.",
            lambda p, x_j, x_k: hessian_entry(p, x_j, x_j),
        ),
        Mistake(
            "last-link-missing",
            "The link dz/dw_k is missing. The result should treat j and k alike.",
            lambda p, x_j, x_k: hessian_entry(p, x_j, 1),
        ),
        Mistake(
            "first-feature-lost",
            "This is dp/dw_k. The factor x_j of the first derivative is a constant, and stays.",
            lambda p, x_j, x_k: hessian_entry(p, 1, x_k),
        ),
        Mistake(
            "sigmoid-link-missing",
            "You treated p as if it were the score. The link dp/dz is missing.",
            lambda p, x_j, x_k: x_j * x_k,
        ),
        Mistake(
            "p-for-slope",
            "You have p where the sigmoid's slope belongs. That slope has a second factor.",
            lambda p, x_j, x_k: p * x_j * x_k,
        ),
        Mistake(
            "p-taken-for-z",
            "`p` is already the sigmoid's output, so the answer needs no exponential.",
            lambda p, x_j, x_k: hessian_entry(1 / (1 + sp.exp(-p)), x_j, x_k),
        ),
        Mistake(
            "other-feature-twice",
            "This is the diagonal entry, for w_k twice. The factor x_j of the first derivative "
            "stays as it is.",
            lambda p, x_j, x_k: hessian_entry(p, x_k, x_k),
        ),
        Mistake(
            "features-left-out",
            "This is dp/dz alone. The factor x_j stays, and the link dz/dw_k brings out another "
            "feature.",
            lambda p, x_j, x_k: sigmoid_slope(p),
        ),
        Mistake(
            "features-added",
            "You added the two features. The links of a chain multiply.",
            lambda p, x_j, x_k: sigmoid_slope(p) * (x_j + x_k),
        ),
        Mistake(
            "slope-twice",
            "The sigmoid's slope appears twice. The first derivative is given, so only one more "
            "link passes through the sigmoid.",
            lambda p, x_j, x_k: hessian_entry(p, x_j, x_k) * sigmoid_slope(p),
        ),
        Mistake(
            "differentiated-twice",
            "You have the sigmoid's second derivative. (p - y)·x_j is a first derivative already: "
            "differentiate it only once.",
            lambda p, x_j, x_k: hessian_entry(p, x_j, x_k) * (1 - 2 * p),
        ),
        Mistake(
            "divided-by-slope",
            "You divided by the sigmoid's slope. The link is dp/dz, and it multiplies.",
            lambda p, x_j, x_k: x_j * x_k / sigmoid_slope(p),
        ),
        Mistake(
            "one-minus-p-for-slope",
            "You have 1 - p where the sigmoid's slope belongs. That slope has a second factor.",
            lambda p, x_j, x_k: (1 - p) * x_j * x_k,
        ),
    ),
)


def _hessian_with(r: Callable[[np.ndarray], Any]) -> Callable[..., np.ndarray]:
    """The Hessian, had `r(p)` been the diagonal of R."""
    return lambda w, X: X.T * r(predict_proba(w, X)) @ X / len(X)


HESSIAN = Exercise(
    hessian,
    title="The Hessian",
    points=3,
    cases=weights_and_rows,
    hints=(
        "First the probabilities, then a number r for each example, then a matrix product.",
        "`np.diag(r)` builds R. Multiplying by R just scales row n of `X` by `r[n]`.",
        "`r[:, None] * X` is R times X without the large matrix. Multiply by `X.T` on the "
        "left, and remember that the cost is a mean.",
    ),
    mistakes=(
        Mistake(
            "sum-for-mean",
            "Your Hessian is N times too large. The cost is a mean, so its Hessian is one too.",
            lambda w, X: hessian(w, X) * len(X),
        ),
        Mistake(
            "divided-by-features",
            "You divided by the number of weights. The mean is over the N examples.",
            lambda w, X: hessian(w, X) * len(X) / len(w),
        ),
        Mistake(
            "r-missing",
            "R is missing, so this is the Hessian of the squared loss. For the log loss each "
            "example counts by the sigmoid's slope at its score.",
            _hessian_with(lambda p: 1),
        ),
        Mistake(
            "p-for-slope",
            "R holds the probabilities. It should hold the sigmoid's slopes, which are small "
            "at both ends.",
            _hessian_with(lambda p: p),
        ),
        Mistake(
            "r-twice",
            "Each r is applied twice, as when both copies of X are scaled. R appears only once.",
            _hessian_with(lambda p: sigmoid_slope(p) ** 2),
        ),
        Mistake(
            "r-added-up",
            "The r of all examples are added into one number, as `p @ (1 - p)` does. Each "
            "example needs its own: multiply entry by entry.",
            _hessian_with(lambda p: p @ (1 - p)),
        ),
        Mistake(
            "no-sigmoid",
            "Your r is z(1 - z), made from the scores. It needs the probabilities.",
            lambda w, X: X.T * sigmoid_slope(X @ w) @ X / len(X),
        ),
        Mistake(
            "r-along-columns",
            "`X` is multiplied by a flat array with an entry for each example. NumPy lines that up "
            "with the columns; to scale the rows, it must have shape (N, 1).",
            lambda w, X: (X * sigmoid_slope(predict_proba(w, X))).T @ X / len(X),
        ),
        Mistake(
            "r-not-diagonal",
            "Your R pairs every example's p with every other's 1 - p. R is zero off its diagonal.",
            lambda w, X: np.outer(X.T @ (p := predict_proba(w, X)), X.T @ (1 - p)) / len(X),
        ),
        Mistake(
            "diagonal-only",
            "These are only the diagonal entries. The Hessian has one for every pair j, k.",
            lambda w, X: np.diag(hessian(w, X)),
        ),
        Mistake(
            "inner-product",
            "You have one number, from inner products of the rows. The Hessian needs outer "
            "products, which are matrices.",
            lambda w, X: np.trace(hessian(w, X)),
        ),
        Mistake(
            "r-averaged",
            "Every example gets the same r, the mean of them all. Each needs its own, inside the "
            "sum.",
            _hessian_with(lambda p: sigmoid_slope(p).mean()),
        ),
        Mistake(
            "r-square-root",
            "Each example counts by the square root of r. The root is right only if both copies of "
            "X are scaled by it.",
            _hessian_with(lambda p: sigmoid_slope(p) ** 0.5),
        ),
        Mistake(
            "r-inverted",
            "Each example counts by 1/r. The sigmoid's slope multiplies.",
            _hessian_with(lambda p: 1 / sigmoid_slope(p)),
        ),
        Mistake(
            "sigmoid-twice",
            "The sigmoid is applied twice. Once you have the probabilities, its slope needs no "
            "further sigmoid.",
            _hessian_with(lambda p: sigmoid_slope(sigmoid(p))),
        ),
        Mistake(
            "one-minus-p-for-slope",
            "R holds 1 - p. It should hold the sigmoid's slopes, which are small at both ends.",
            _hessian_with(lambda p: 1 - p),
        ),
        Mistake(
            "zeros-off-diagonal",
            "The diagonal is right, but the rest is 0. R is diagonal; the Hessian is not.",
            lambda w, X: np.diag(np.diag(hessian(w, X))),
        ),
        Mistake(
            "diagonal-broadcast",
            "Every row holds the diagonal entries, as when `x * x.T` is added to a matrix. "
            "Transposing a flat array does nothing: use `np.outer`.",
            lambda w, X: np.tile(np.diag(hessian(w, X)), (len(w), 1)),
        ),
        Mistake(
            "inner-product-broadcast",
            "Every entry is the same, as when the number `x.T @ x` is added to a matrix. For a "
            "flat array that is an inner product: use `np.outer`.",
            lambda w, X: np.full((len(w),) * 2, np.trace(hessian(w, X))),
        ),
        Mistake(
            "bias-left-out",
            "The bias's row and column are missing. It is a weight like the others, whose feature "
            "is 1.",
            lambda w, X: hessian(w, X)[1:, 1:],
        ),
        Mistake(
            "last-example-only",
            "Only the last example is in your total. Add each one's matrix to what you have so "
            "far.",
            lambda w, X: hessian(w, X[-1:]) / len(X),
        ),
    ),
)


def _moved_by(step: Callable[..., Any]) -> Callable[..., np.ndarray]:
    """The weights, had `step(H, g, X)` been subtracted from them."""
    return lambda w, X, y: w - step(hessian(w, X), gradient(w, X, y), X)


def _with_errors(errors: Callable[..., Any]) -> Callable[..., np.ndarray]:
    """The weights, had `errors(z, y)` stood for p - y in the gradient."""
    return lambda w, X, y: w - np.linalg.solve(hessian(w, X), X.T @ errors(X @ w, y) / len(X))


NEWTON_STEP = Exercise(
    newton_step,
    title="A Newton step",
    points=3,
    cases=_solvable_problems,
    hints=(
        "You need the gradient and the Hessian at `w`. Both functions exist already.",
        "`np.linalg.solve(A, b)` is the inverse of A times b.",
        "Subtract the solution from `w`, and return a new array.",
    ),
    terms={
        "the starting point `w`": lambda w, X, y: w,
        "the step": lambda w, X, y: newton_step(w, X, y) - w,
    },
    mistakes=(
        Mistake(
            "step-added",
            "Your step has the right length but goes uphill. Check the sign of the update, and "
            "that the error in the gradient is p - y.",
            _moved_by(lambda H, g, X: -np.linalg.solve(H, g)),
        ),
        Mistake(
            "step-only",
            "This is the step. Return the weights at which it ends.",
            lambda w, X, y: newton_step(w, X, y) - w,
        ),
        Mistake(
            "not-subtracted",
            "This is the inverse Hessian times the gradient. It has yet to be subtracted from `w`.",
            lambda w, X, y: w - newton_step(w, X, y),
        ),
        Mistake(
            "summed-hessian",
            "Your step is N times too short, as when a mean gradient meets a summed Hessian. "
            "Use means for both, and the two factors 1/N cancel.",
            _moved_by(lambda H, g, X: np.linalg.solve(H, g) / len(X)),
        ),
        Mistake(
            "summed-gradient",
            "Your step is N times too long, as when a summed gradient meets a mean Hessian. "
            "Use means for both, and the two factors 1/N cancel.",
            _moved_by(lambda H, g, X: np.linalg.solve(H, g) * len(X)),
        ),
        Mistake(
            "no-inverse",
            "You multiplied the gradient by the Hessian. The step needs its inverse.",
            _moved_by(lambda H, g, X: H @ g),
        ),
        Mistake(
            "entrywise-inverse",
            "You took the reciprocal of each entry of the Hessian. That is not the inverse of the "
            "matrix: use `np.linalg.solve`.",
            _moved_by(lambda H, g, X: (1 / H) @ g),
        ),
        Mistake(
            "divided-by-matrix",
            "`g / H` divides entry by entry, and gives a matrix. Dividing by a matrix means "
            "solving a linear system.",
            _moved_by(lambda H, g, X: g / H),
        ),
        Mistake(
            "elementwise-product",
            "The inverse Hessian and the gradient are multiplied entry by entry, which gives a "
            "matrix. The matrix product is `@`.",
            _moved_by(lambda H, g, X: np.linalg.inv(H) * g),
        ),
        Mistake(
            "diagonal-only",
            "Each slope is divided by its own curvature, which ignores how the weights interact. "
            "Use the whole Hessian.",
            _moved_by(lambda H, g, X: g / np.diag(H)),
        ),
        Mistake(
            "r-missing",
            "Your Hessian has no R, so it is that of the squared loss.",
            _moved_by(lambda H, g, X: np.linalg.solve(X.T @ X / len(X), g)),
        ),
        Mistake(
            "gradient-descent",
            "This is a step of gradient descent with rate 1. The Hessian is not used.",
            _moved_by(lambda H, g, X: g),
        ),
        Mistake(
            "weights-inside-solve",
            "The inverse Hessian is applied to `w` as well. It acts on the gradient alone.",
            lambda w, X, y: np.linalg.solve(hessian(w, X), w - gradient(w, X, y)),
        ),
        Mistake(
            "hard-labels",
            "Your gradient compares the predicted labels, 0 or 1, with y. It needs the "
            "probabilities.",
            _with_errors(lambda z, y: (z >= 0) - y),
        ),
        Mistake(
            "scores-for-probabilities",
            "Your gradient compares the scores with y, as the squared loss does. It needs the "
            "probabilities.",
            _with_errors(lambda z, y: z - y),
        ),
        Mistake(
            "errors-weighted",
            "Your gradient has R in it. Only the Hessian does.",
            _with_errors(lambda z, y: sigmoid_slope(sigmoid(z)) * (sigmoid(z) - y)),
        ),
        Mistake(
            "inverse-diagonal-only",
            "You used only the diagonal of the inverse Hessian, which ignores how the weights "
            "interact. Use the whole matrix.",
            _moved_by(lambda H, g, X: np.diag(np.linalg.inv(H)) * g),
        ),
    ),
)

WORKING_RESPONSE = Exercise(
    working_response,
    title="Derive: the working response",
    points=1,
    symbolic=True,
    cases=_scores_and_labels,
    hints=(
        "The tangent passes through (z, p), and has the sigmoid's slope there.",
        "At a score u, the tangent's height is p + slope·(u - z).",
        "Set that height equal to y, and solve for u. The slope is p(1 - p).",
    ),
    terms={
        "the current score": lambda z, p, y: z,
        "the correction": lambda z, p, y: working_response(0, p, y),
    },
    mistakes=(
        Mistake(
            "error-sign",
            "The correction points away from the label. For y = 1 the score should go up.",
            lambda z, p, y: z - working_response(0, p, y),
        ),
        Mistake(
            "correction-only",
            "This is how far the score must move. Add where it starts.",
            lambda z, p, y: working_response(0, p, y),
        ),
        Mistake(
            "times-slope",
            "You multiplied by the slope. The flatter the tangent, the farther it must run.",
            lambda z, p, y: z + (y - p) * sigmoid_slope(p),
        ),
        Mistake(
            "slope-left-out",
            "y - p is a change in probability. The tangent's slope converts it to one in score.",
            lambda z, p, y: z + y - p,
        ),
        Mistake(
            "missing-parentheses",
            "`/ p * (1 - p)` divides by p and then multiplies. The divisor needs parentheses.",
            lambda z, p, y: z + (y - p) / p * (1 - p),
        ),
        Mistake(
            "p-for-slope",
            "You divided by p. The sigmoid's slope has a second factor.",
            lambda z, p, y: z + (y - p) / p,
        ),
        Mistake(
            "p-not-subtracted",
            "Your tangent starts from the height 0. At z it is already at p, and has only the rest "
            "of the way to go.",
            lambda z, p, y: z + y / sigmoid_slope(p),
        ),
        Mistake(
            "start-at-p",
            "You added the correction to p. It is a change in score, so it starts from z.",
            lambda z, p, y: working_response(p, p, y),
        ),
        Mistake(
            "score-divided-too",
            "z is divided by the slope too. Only the change in height is.",
            lambda z, p, y: (z + y - p) / sigmoid_slope(p),
        ),
        Mistake(
            "score-for-height",
            "You have y - z, a height minus a score. The tangent's height at z is p.",
            lambda z, p, y: z + (y - z) / sigmoid_slope(p),
        ),
        Mistake(
            "tangent-evaluated",
            "This is the tangent's height at the score y. You want the reverse: the score at which "
            "its height is y.",
            lambda z, p, y: p + sigmoid_slope(p) * (y - z),
        ),
        Mistake(
            "slope-from-score",
            "Your slope is z(1 - z). The sigmoid's slope is made from the probability.",
            lambda z, p, y: z + (y - p) / sigmoid_slope(z),
        ),
        Mistake(
            "p-taken-for-z",
            "You put `p` through the sigmoid to get the slope. It is the sigmoid's output already.",
            lambda z, p, y: z + (y - p) / sigmoid_slope(1 / (1 + sp.exp(-p))),
        ),
        Mistake(
            "one-minus-p-for-slope",
            "You divided by 1 - p. The sigmoid's slope has a second factor.",
            lambda z, p, y: z + (y - p) / (1 - p),
        ),
    ),
)


def _weighted_by(left: float, right: float) -> Callable[..., np.ndarray]:
    """The solution, had each side of the equations used these powers of r."""
    return lambda X, targets, r: np.linalg.solve(X.T * r**left @ X, X.T * r**right @ targets)


def _solved_by(solve: Callable[..., Any]) -> Callable[..., np.ndarray]:
    """The result, had `solve(A, b)` been applied to the two sides of the equations."""
    return lambda X, targets, r: solve(X.T * r @ X, X.T * r @ targets)


WEIGHTED_LEAST_SQUARES = Exercise(
    weighted_least_squares,
    title="Weighted least squares",
    points=2,
    cases=_weighted_problems,
    hints=(
        "Set the gradient to zero. You get the normal equation with R in two places.",
        "The matrix on the left is the one in your Hessian, without its 1/N.",
        "Build `A = X.T @ np.diag(r)`. One side is `A @ X`; what is the other?",
    ),
    mistakes=(
        Mistake(
            "unweighted",
            "This is ordinary least squares: `r` has no effect.",
            _weighted_by(0, 0),
        ),
        Mistake(
            "r-squared",
            "Each example counts by r². Scaling a row and its target by r scales its squared "
            "error by r², so rows must be scaled by the square root of r.",
            _weighted_by(2, 2),
        ),
        Mistake(
            "r-square-root",
            "Each example counts by the square root of r. In the normal equation r enters as it "
            "is; the root is for scaling both the rows and the targets.",
            _weighted_by(0.5, 0.5),
        ),
        Mistake(
            "r-inverted",
            "Each example counts by 1/r. A large r should make an example count for more.",
            _weighted_by(-1, -1),
        ),
        Mistake(
            "targets-unweighted",
            "R is in the matrix on the left, but missing on the side of the targets.",
            _weighted_by(1, 0),
        ),
        Mistake(
            "matrix-unweighted",
            "R is on the side of the targets, but missing from the matrix on the left.",
            _weighted_by(0, 1),
        ),
        Mistake(
            "rows-scaled-by-r",
            "The matrix on the left has r², and the other side has r, as when X alone is scaled "
            "by r. Each side needs r once.",
            _weighted_by(2, 1),
        ),
        Mistake(
            "targets-not-scaled",
            "The rows of X are scaled by the square root of r, but their targets are not.",
            _weighted_by(1, 0.5),
        ),
        Mistake(
            "one-side-averaged",
            "Your weights are N times too large, as when only the matrix on the left is divided "
            "by N. Divide both sides, or neither.",
            lambda X, targets, r: weighted_least_squares(X, targets, r) * len(X),
        ),
        Mistake(
            "only-targets-scaled",
            "The targets are scaled by the square root of r, but the rows of X are not.",
            _weighted_by(0, 0.5),
        ),
        Mistake(
            "r-twice-on-targets",
            "The side of the targets has r², and the matrix on the left has r. Each side needs r "
            "once.",
            _weighted_by(1, 2),
        ),
        Mistake(
            "targets-side-averaged",
            "Your weights are N times too small, as when only the side of the targets is divided "
            "by N. Divide both sides, or neither.",
            lambda X, targets, r: weighted_least_squares(X, targets, r) / len(X),
        ),
        Mistake(
            "no-inverse",
            "You multiplied by the matrix on the left. Solving for the weights takes its inverse.",
            _solved_by(lambda A, b: A @ b),
        ),
        Mistake(
            "entrywise-inverse",
            "You took the reciprocal of each entry of the matrix. That is not its inverse: use "
            "`np.linalg.solve`.",
            _solved_by(lambda A, b: (1 / A) @ b),
        ),
        Mistake(
            "divided-by-matrix",
            "`/` divides entry by entry, and gives a matrix. Dividing by a matrix means solving a "
            "linear system.",
            _solved_by(lambda A, b: b / A),
        ),
        Mistake(
            "elementwise-product",
            "The inverse is multiplied in entry by entry, which gives a matrix. The matrix product "
            "is `@`.",
            _solved_by(lambda A, b: np.linalg.inv(A) * b),
        ),
        Mistake(
            "r-along-columns",
            "`X` is multiplied by the flat array `r`. NumPy lines that up with the columns; to "
            "scale the rows, it must have shape (N, 1).",
            lambda X, targets, r: np.linalg.solve((X * r).T @ X, (X * r).T @ targets),
        ),
        Mistake(
            "fitted-values",
            "These are the fitted values, one for each example. Return the weights that give them.",
            lambda X, targets, r: X @ weighted_least_squares(X, targets, r),
        ),
        Mistake(
            "slopes-of-r",
            "Each example counts by r(1 - r). `r` holds the finished numbers, not probabilities.",
            lambda X, targets, r: weighted_least_squares(X, targets, sigmoid_slope(r)),
        ),
    ),
)


def _first_halving(accept: Callable[..., Any]) -> Callable[..., np.ndarray]:
    """w plus the first step for which `accept(f, w, step)` holds."""
    return lambda f, w, step: next(w + s for k in range(60) if accept(f, w, s := step / 2**k))


def _first_fraction(fraction: Callable[[int], float]) -> Callable[..., np.ndarray]:
    """The result, had try k taken `fraction(k)` of the step."""
    return lambda f, w, step: next(v for k in range(60) if f(v := w + fraction(k) * step) <= f(w))


def _taken(f: Callable[[np.ndarray], float], w: np.ndarray, step: np.ndarray) -> np.ndarray:
    return halve_until_no_worse(f, w, step) - w


HALVE_UNTIL_NO_WORSE = Exercise(
    halve_until_no_worse,
    title="Step halving",
    points=2,
    cases=_steps,
    hints=(
        "Try the full step first. Halve it only while it makes things worse.",
        "Use a `while` loop that compares f at the end of the step with f at the start.",
        "Write `step = step / 2`, since `step /= 2` would change the caller's array.",
    ),
    mistakes=(
        Mistake(
            "never-halved",
            "You always take the full step, even where it raises f.",
            lambda f, w, step: w + step,
        ),
        Mistake(
            "halved-once",
            "You halve at most once. Half a step can still be too long: keep going until f is "
            "no higher.",
            lambda f, w, step: w + (step / 2 if f(w + step) > f(w) else step),
        ),
        Mistake(
            "full-step-skipped",
            "You halve before trying. The full step comes first: near the minimum it is the one "
            "that doubles the digits.",
            lambda f, w, step: halve_until_no_worse(f, w, step / 2),
        ),
        Mistake(
            "halved-after-success",
            "You find the right step, and then halve it once more before taking it.",
            lambda f, w, step: w + _taken(f, w, step) / 2,
        ),
        Mistake(
            "step-returned",
            "This is the right step. Return the weights at which it ends.",
            _taken,
        ),
        Mistake(
            "tie-refused",
            "You refuse a step that leaves f equal. Accept it: at the minimum no step is strictly "
            "better, and your loop would never end.",
            _first_halving(lambda f, w, s: f(w + s) < f(w)),
        ),
        Mistake(
            "best-not-first",
            "You keep halving as long as that lowers f. Stop at the first point that is no worse "
            "than the start.",
            _first_halving(lambda f, w, s: f(w + s / 2) >= f(w + s)),
        ),
        Mistake(
            "point-halved",
            "You halve the whole of w + step, which pulls the weights toward 0. Halve only the "
            "step.",
            lambda f, w, step: next(v for k in range(60) if f(v := (w + step) / 2**k) <= f(w)),
        ),
        Mistake(
            "never-moves",
            "You end where you began. Check that the step is added to `w`, that the loop runs "
            "while f is higher, and that you return the new point.",
            lambda f, w, step: w,
        ),
        Mistake(
            "divisor-counts-up",
            "You try a half, a third, a quarter of the step, and so on. Each try should be half of "
            "the one before.",
            _first_fraction(lambda k: 1 / (k + 1)),
        ),
        Mistake(
            "divisor-counts-in-twos",
            "You divide the step by 2, 4, 6, 8 and so on. Each try should be half of the one "
            "before.",
            _first_fraction(lambda k: 1 / max(1, 2 * k)),
        ),
        Mistake(
            "halvings-compound",
            "You divide a step that is already shortened by a growing power of 2, and so skip some "
            "tries. Each should be half of the one before.",
            _first_fraction(lambda k: 0.5 ** (k * (k + 1) / 2)),
        ),
        Mistake(
            "three-tries",
            "You stop at a quarter of the step. That can still be too long: keep going until f is "
            "no higher.",
            lambda f, w, step: next(
                (v for k in (1, 2) if f(v := w + step / k) <= f(w)), w + step / 4
            ),
        ),
        Mistake(
            "last-refused",
            "Where you halve, you return the last point that was refused. Compute the point again "
            "after halving.",
            lambda f, w, step: w + (step if f(w + step) <= f(w) else 2 * _taken(f, w, step)),
        ),
        Mistake(
            "comparison-reversed",
            "You keep a step that raises f, and shrink one that lowers it. The test is the wrong "
            "way around.",
            _first_halving(lambda f, w, s: f(w + s) >= f(w)),
        ),
        Mistake(
            "value-returned",
            "This is the value of f at the right point. Return the point itself.",
            lambda f, w, step: f(halve_until_no_worse(f, w, step)),
        ),
        Mistake(
            "fraction-returned",
            "This is the right fraction of the step. Return the weights at which it ends.",
            lambda f, w, step: _taken(f, w, step) @ step / (step @ step),
        ),
    ),
)

WEEK = Week(
    "10_irls",
    "Newton's method and IRLS",
    (
        GAUSSIAN_PARAMETER_COUNT,
        GAUSSIAN_BASIS,
        NEWTON_ERROR,
        HESSIAN_ENTRY,
        HESSIAN,
        NEWTON_STEP,
        WORKING_RESPONSE,
        WEIGHTED_LEAST_SQUARES,
        HALVE_UNTIL_NO_WORSE,
    ),
)
