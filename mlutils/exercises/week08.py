"""Week 8: Fisher's linear discriminant, and the perceptron."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import numpy as np
from numpy.random import Generator

from ..checking.exercise import Arguments
from ..checking.values import unit_length
from ..formulas.arrays import add_ones, center
from ..formulas.discriminant_steps import agreement_after_update, criterion_slope
from ..formulas.discriminants import signed_distance
from ..formulas.fisher import (
    between_scatter,
    fisher_criterion,
    fisher_direction,
    fisher_targets,
    within_scatter,
)
from ..formulas.perceptron import mistake_bound, perceptron_epoch
from .legacy import Exercise, Mistake
from .shared.draws import between, by_class, labels, numbers, problem, scalars
from .week import Week


def _means(X: np.ndarray, y: np.ndarray) -> np.ndarray:
    return np.array([rows.mean(axis=0) for rows in by_class(X, y)])


def _gap(X: np.ndarray, y: np.ndarray) -> Any:
    return _means(X, y)[1] - _means(X, y)[0]


def _scatter(rows: np.ndarray) -> Any:
    return center(rows).T @ center(rows)


def _offsets(X: np.ndarray, y: np.ndarray) -> np.ndarray:
    return _means(X, y) - X.mean(axis=0)


def _outer_sum(rows: np.ndarray, weights: Any = 1) -> np.ndarray:
    return (weights * rows.T) @ rows


def _averaged_scatters(X: np.ndarray, y: np.ndarray, ddof: int) -> Any:
    return sum(_scatter(rows) / (len(rows) - ddof) for rows in by_class(X, y))


def _ratio(first: np.ndarray, second: np.ndarray) -> Any:
    return (second.mean() - first.mean()) ** 2 / (_scatter(first) + _scatter(second))


def _over_spreads(spread: Callable[[np.ndarray], Any]) -> Callable[..., Any]:
    """Fisher's criterion, with another measure of each class's spread."""
    return lambda z, y: _gap(z, y) ** 2 / sum(map(spread, by_class(z, y)))


def _direction_with(scatter: Callable[[np.ndarray], Any]) -> Callable[..., Any]:
    """Fisher's direction, with another matrix for each class's scatter."""
    return lambda X, y: np.linalg.solve(sum(map(scatter, by_class(X, y))), _gap(X, y))


def _clusters(rng: Generator, sizes: tuple[int, ...], d: int) -> tuple[np.ndarray, np.ndarray]:
    """Shuffled classes of these sizes, with distinct means and a well-conditioned scatter."""
    y = rng.permutation(np.repeat(np.arange(len(sizes)), sizes))
    while True:
        X = (numbers(rng, len(y), d) + numbers(rng, len(sizes), d, high=3)[y]).round(1)
        spreads = np.linalg.eigvalsh(within_scatter(X, y))
        if spreads[0] > max(0.5, spreads[-1] / 50) and abs(_gap(X, y)).min() > 0.2:
            return X, y


def _projections(rng: Generator) -> Iterator[Arguments]:
    yield np.array([1.0, 3.0, 4.0, 6.0, 8.0]), np.array([0, 0, 1, 1, 1])
    yield np.array([5.0, -2.0, 1.0, 0.0, 3.0]), np.array([0, 1, 0, 1, 0])
    for sizes in ((2, 4), (5, 3), (3, 6)):
        X, y = _clusters(rng, sizes, 1)
        yield X[:, 0], y


def _two_classes(rng: Generator) -> Iterator[Arguments]:
    X = np.array([[0.0, 1.0], [2.0, 3.0], [3.0, 1.0], [4.0, 4.0], [5.0, 1.0]])
    yield X, np.array([0, 0, 1, 1, 1])
    for sizes, d in (((5, 3), 2), ((4, 7), 3), ((9, 5), 4)):
        yield _clusters(rng, sizes, d)


def _several_classes(rng: Generator) -> Iterator[Arguments]:
    yield next(_two_classes(rng))
    for sizes, d in (((4, 2), 3), ((2, 4, 3), 2), ((3, 2, 5, 2), 3)):
        yield _clusters(rng, sizes, d)


def _unequal_labels(rng: Generator) -> Iterator[Arguments]:
    yield (np.array([0, 1, 1, 1]),)
    yield (np.array([1, 0, 0, 1, 0]),)
    for n in (7, 8, 11):
        yield (labels(rng, n),)


def _agreements(rng: Generator) -> Iterator[Arguments]:
    for t, (z,) in zip((1, -1) * 3, scalars(rng, 1), strict=True):
        yield -t * abs(z), t, between(rng, 1.3, 3)


def _epochs(rng: Generator) -> Iterator[Arguments]:
    # Whole numbers and halves are exact in floating point, so a tie is a tie for every answer.
    yield np.array([0.5, -1.0]), add_ones(np.array([[2.0], [1.0], [3.0]])), np.array([1, -1, 1])
    X = add_ones(np.array([[2.0, 1.0], [-1.0, 3.0], [1.0, 2.0], [3.0, -2.0]]))
    yield np.zeros(3), X, np.array([1, -1, 1, 1])
    yield np.zeros(3), X, np.array([-1, 1, -1, -1])
    yield np.array([1.0, 0.5, 2.0]), X[1:2], np.array([-1])  # The demos pass single rows.
    yield np.array([0.5, 1.0, -0.5]), X, np.array([1, 1, -1, 1])
    for n, d in ((5, 2), (6, 3), (9, 1)):
        X = add_ones(rng.integers(-3, 4, (n, d)))
        yield rng.integers(-4, 5, d + 1) / 2, X, 2 * labels(rng, n) - 1


def _epoch(
    w: np.ndarray,
    X: np.ndarray,
    t: np.ndarray,
    updates: Callable[[float, int], Any] = lambda z, t: t * z <= 0,
    step: Callable[[np.ndarray, int], Any] = lambda x, t: t * x,
) -> np.ndarray:
    """An epoch with another test for a mistake, or another step."""
    for x, label in zip(X, t, strict=True):
        w = w + updates(w @ x, label) * step(x, label)
    return w


def _any_epoch(*sizes: Callable[[float, int], Any]) -> Callable[..., bool]:
    """Recognizes an epoch whose steps are t·x times one of these functions of z and t."""
    return lambda result, w, X, t: any(np.allclose(result, _epoch(w, X, t, s)) for s in sizes)


def _first_update_only(w: np.ndarray, X: np.ndarray, t: np.ndarray) -> np.ndarray:
    first = np.flatnonzero(t * (X @ w) <= 0)[:1]
    return perceptron_epoch(w, X[first], t[first])


def _last_update_only(w: np.ndarray, X: np.ndarray, t: np.ndarray) -> np.ndarray:
    return _first_update_only(w, X[::-1], t[::-1])


def _until_first_correct(w: np.ndarray, X: np.ndarray, t: np.ndarray) -> np.ndarray:
    for x, label in zip(X, t, strict=True):
        if label * (w @ x) > 0:
            break
        w = w + label * x
    return w


def _has_rate(result: np.ndarray, w: np.ndarray, X: np.ndarray, t: np.ndarray) -> bool:
    rates = (0.001, 0.01, 0.1, 0.5, 1 / len(t))
    return any(np.allclose(result, _epoch(w, rate * X, t)) for rate in rates)


def _separated(rng: Generator) -> Iterator[Arguments]:
    X = add_ones(np.array([[2.0, 2.0], [-1.0, 0.0], [0.0, 3.0], [1.0, -1.0]]))
    yield np.array([-2.0, 2.0, 3.0]), X, np.array([1, -1, 1, -1])
    yield np.array([2.0, -2.0, -3.0]), X, np.array([-1, 1, -1, 1])
    for n, d in ((3, 1), (5, 2), (6, 3), (8, 4)):
        w, X, _ = problem(rng, n, d)
        yield w, X, np.where(X @ w > 0, 1, -1)


def _lengths(X: np.ndarray) -> np.ndarray:
    return np.linalg.norm(X, axis=1)


def _clearances(w: np.ndarray, X: np.ndarray) -> np.ndarray:
    return abs(X @ unit_length(w))


def _with_radius(radius: Callable[[np.ndarray], Any]) -> Callable[..., Any]:
    return lambda w, X, t: (radius(X) / _clearances(w, X).min()) ** 2


FISHER_CRITERION = Exercise(
    fisher_criterion,
    title="Fisher's criterion",
    points=2,
    cases=_projections,
    hints=(
        "Split `z` by class. You need each part's mean, and its squared deviations from that mean.",
        "`z[y == 0]` is the part for class 0. Its scatter is a sum, with no division.",
        "The scatter of a part is `np.sum((part - part.mean()) ** 2)`. Add the two scatters, and "
        "divide the squared gap by that.",
    ),
    mistakes=(
        Mistake(
            "variances-for-scatters",
            "You add the two variances. A scatter is a sum of squares that is not divided by the "
            "class's size, so that a larger class counts for more (section 8.2).",
            lambda z, y: _gap(z, y) ** 2 / _averaged_scatters(z, y, 0),
        ),
        Mistake(
            "sample-variances-for-scatters",
            "You add the two sample variances. A scatter is a plain sum of squares, with no "
            "division by the class's size less 1.",
            lambda z, y: _gap(z, y) ** 2 / _averaged_scatters(z, y, 1),
        ),
        Mistake(
            "gap-not-squared",
            "The gap is not squared, so your result changes when `z` is rescaled.",
            lambda z, y: fisher_criterion(z, y) / _gap(z, y),
            recognize=lambda result, z, y: np.isclose(
                abs(result * _gap(z, y)), fisher_criterion(z, y)
            ),
        ),
        Mistake(
            "overall-mean",
            "Your scatter is measured from the mean of all of `z`, so it includes the gap. "
            "Measure each example from the mean of its own class.",
            lambda z, y: _gap(z, y) ** 2 / _scatter(z),
        ),
        Mistake(
            "mean-not-subtracted",
            "Your scatter is measured from 0. Subtract each class's mean before squaring.",
            lambda z, y: _gap(z, y) ** 2 / (z @ z),
        ),
        Mistake(
            "upside-down",
            "The ratio is upside down. Well-separated classes should give a large value.",
            lambda z, y: 1 / fisher_criterion(z, y),
        ),
        Mistake(
            "missing-parentheses",
            "You divide by one scatter and then add the other. Their sum needs parentheses.",
            lambda z, y: _gap(z, y) ** 2 / _scatter(z[y == 0]) + _scatter(z[y == 1]),
        ),
        Mistake(
            "scatters-squared",
            "Each scatter is squared. It is a sum of squares already.",
            _over_spreads(lambda part: _scatter(part) ** 2),
        ),
        Mistake(
            "squares-subtracted",
            "You subtract the squares of the means. Subtract first, and square the gap.",
            lambda z, y: np.diff(_means(z, y) ** 2)[0] / within_scatter(z, y),
        ),
        Mistake(
            "labels-as-positions",
            "The labels are used as positions: `z[y]` picks entries 0 and 1 over and over. To "
            "select a class, index with a comparison such as `y == 1`.",
            lambda z, y: _ratio(z[1 - y], z[y]),
            recognize=lambda result, z, y: any(
                np.isclose(result, _ratio(z[others], z[y])) for others in (1 - y, ~y, y == 0)
            ),
        ),
        Mistake(
            "classes-assumed-in-order",
            "You split `z` by position, as if class 0 came first. The classes may be mixed: "
            "select them by `y`.",
            lambda z, y: fisher_criterion(z, np.sort(y)),
        ),
        Mistake(
            "standard-deviations",
            "You add the two standard deviations. A scatter is a sum of squares, with no division "
            "and no root.",
            _over_spreads(np.std),
        ),
        Mistake(
            "root-of-scatter",
            "You take the square root of each scatter, as `np.linalg.norm` does. A scatter is the "
            "sum of squares itself.",
            _over_spreads(lambda part: np.sqrt(_scatter(part))),
        ),
        Mistake(
            "deviations-not-squared",
            "You add the absolute deviations. The scatter adds their squares.",
            _over_spreads(lambda part: abs(center(part)).sum()),
        ),
        Mistake(
            "weighted-by-size",
            "Each scatter is multiplied by its class's size. It has a term for each example "
            "already.",
            _over_spreads(lambda part: len(part) * _scatter(part)),
        ),
        Mistake(
            "wrong-divisor-undone",
            "Each scatter is too large by N_k / (N_k - 1). A sample variance divides by N_k - 1, "
            "so multiplying by N_k does not undo it.",
            _over_spreads(lambda part: len(part) * part.var(ddof=1)),
        ),
        Mistake(
            "overall-variance",
            "You divide by the variance of all of `z`, which includes the gap. The scatter is a "
            "sum, with each example measured from its own class's mean.",
            lambda z, y: _gap(z, y) ** 2 / z.var(),
        ),
        Mistake(
            "one-scatter-only",
            "Only one class's scatter is in the denominator. Add both.",
            lambda z, y: _gap(z, y) ** 2 / _scatter(z[y == 1]),
            recognize=lambda result, z, y: any(
                np.isclose(result * _scatter(part), _gap(z, y) ** 2) for part in by_class(z, y)
            ),
        ),
        Mistake(
            "one-mean-for-both",
            "Both classes are measured from the same class's mean. Each has its own.",
            lambda z, y: _gap(z, y) ** 2 / np.sum((z - _means(z, y)[0]) ** 2),
            recognize=lambda result, z, y: any(
                np.isclose(result * np.sum((z - m) ** 2), _gap(z, y) ** 2) for m in _means(z, y)
            ),
        ),
        Mistake(
            "other-class-mean",
            "Each class is measured from the other's mean. Use its own.",
            lambda z, y: _gap(z, y) ** 2 / np.sum((z - _means(z, y)[1 - y]) ** 2),
        ),
        Mistake(
            "all-rows-for-each-class",
            "Each of your scatters runs over all of `z`. It should run over its own class only.",
            lambda z, y: _gap(z, y) ** 2 / np.sum((z[:, None] - _means(z, y)) ** 2),
        ),
        Mistake(
            "ratios-added",
            "You divide by each scatter separately and add the results. Add the scatters first.",
            lambda z, y: sum(_gap(z, y) ** 2 / _scatter(part) for part in by_class(z, y)),
        ),
    ),
)

WITHIN_SCATTER = Exercise(
    within_scatter,
    title="The within-class scatter",
    points=2,
    cases=_several_classes,
    hints=(
        "For each class, subtract its own mean from its rows. Then add up an outer product for "
        "every row.",
        "`X[y == k]` is the rows of class k, and `center` subtracts their mean. `np.unique(y)` "
        "lists the classes.",
        "If `A` holds centered rows, `A.T @ A` is the sum of all their outer products.",
    ),
    mistakes=(
        Mistake(
            "covariances-added",
            "Each class's sum is divided by its size less 1, as `np.cov` does. A scatter is not "
            "divided, so that a larger class counts for more (section 8.2).",
            partial(_averaged_scatters, ddof=1),
        ),
        Mistake(
            "class-averages-added",
            "Each class's sum is divided by its size. A scatter is not divided, so that a larger "
            "class counts for more (section 8.2).",
            partial(_averaged_scatters, ddof=0),
        ),
        Mistake(
            "divided-by-examples",
            "You divided the total by N. The scatter is a sum, not a mean.",
            lambda X, y: within_scatter(X, y) / len(y),
        ),
        Mistake(
            "wrong-divisor-undone",
            "Each class's part is too large by N_k / (N_k - 1). `np.cov` divides by N_k - 1, so "
            "multiplying by N_k does not undo it.",
            lambda X, y: sum(len(rows) * np.cov(rows.T) for rows in by_class(X, y)),
        ),
        Mistake(
            "weighted-by-size",
            "Each class's sum counts once for each of its examples, as when it is multiplied by "
            "the size, or a loop runs over `y` instead of over the classes. It should count once.",
            lambda X, y: sum(len(rows) * _scatter(rows) for rows in by_class(X, y)),
        ),
        Mistake(
            "overall-mean",
            "You measure from the mean of all the rows, which gives the total scatter. Measure "
            "each row from the mean of its own class.",
            lambda X, y: _scatter(X),
        ),
        Mistake(
            "mean-not-subtracted", "No mean is subtracted from the rows.", lambda X, y: X.T @ X
        ),
        Mistake(
            "mean-of-all-entries",
            "You subtract one number from a whole class. Its mean is a vector, with an entry for "
            "each feature: use `axis=0`.",
            lambda X, y: sum((A - A.mean()).T @ (A - A.mean()) for A in by_class(X, y)),
        ),
        Mistake(
            "inner-product",
            "You add up inner products, which are single numbers. For a flat array `.T` does "
            "nothing, so `u @ u.T` is one too. `np.outer` gives the matrix.",
            lambda X, y: np.trace(within_scatter(X, y)),
        ),
        Mistake(
            "inner-product-everywhere",
            "Every entry is the same sum of inner products. For a flat array `.T` does nothing, "
            "so `u @ u.T` is a single number. `np.outer` gives the matrix.",
            lambda X, y: np.full((X.shape[1],) * 2, np.trace(within_scatter(X, y))),
        ),
        Mistake(
            "two-classes-only",
            "Only classes 0 and 1 are counted. There may be any number of classes.",
            lambda X, y: within_scatter(X[y < 2], y[y < 2]),
        ),
        Mistake(
            "last-class-only",
            "Only the last class counts, as when a loop overwrites its total instead of adding.",
            lambda X, y: _scatter(X[y == y.max()]),
        ),
        Mistake(
            "last-class-missing",
            "The last class is left out. `range(y.max())` stops one short of it.",
            lambda X, y: sum(map(_scatter, by_class(X, y)[:-1])),
        ),
        Mistake(
            "first-class-missing",
            "Class 0 is left out. Classes are numbered from 0.",
            lambda X, y: sum(map(_scatter, by_class(X, y)[1:])),
        ),
        Mistake(
            "first-class-only",
            "Only class 0 counts, as when `return` is inside the loop over the classes.",
            lambda X, y: _scatter(X[y == 0]),
        ),
        Mistake(
            "pooled-covariance",
            "You divided the total by N - K, which estimates a covariance. The scatter is the "
            "plain sum.",
            lambda X, y: within_scatter(X, y) / (len(y) - y.max() - 1),
        ),
        Mistake(
            "classes-averaged",
            "You average the classes' scatters. Add them.",
            lambda X, y: within_scatter(X, y) / (y.max() + 1),
        ),
        Mistake(
            "diagonal-only",
            "Only the diagonal is filled. The other entries say how two features vary together, "
            "and come from the outer product.",
            lambda X, y: np.diag(np.diag(within_scatter(X, y))),
        ),
        Mistake(
            "squares-for-outer-product",
            "You square each deviation entry by entry, which gives only the diagonal. The outer "
            "product multiplies every entry by every other.",
            lambda X, y: np.diag(within_scatter(X, y)),
        ),
        Mistake(
            "squares-in-every-row",
            "Every row of your result is the diagonal. `*` multiplies entry by entry, even after "
            "`.T` on a flat array; `np.outer` gives the matrix.",
            lambda X, y: np.tile(np.diag(within_scatter(X, y)), (X.shape[1], 1)),
        ),
        Mistake(
            "mean-of-each-row",
            "You subtract from each row the mean of its own features. A class's mean runs down "
            "the rows: use `axis=0`.",
            lambda X, y: center(X.T) @ center(X.T).T,
        ),
        Mistake(
            "one-mean-for-all",
            "Every row is measured from the mean of class 0. Each class has its own.",
            lambda X, y: _outer_sum(X - _means(X, y)[0]),
        ),
        Mistake(
            "all-rows-for-each-class",
            "For each class you add up all the rows of `X`. Take only the rows of that class.",
            lambda X, y: sum(_outer_sum(X - mean) for mean in _means(X, y)),
        ),
        Mistake(
            "last-row-only",
            "Only the last row of each class counts, as when the addition stands after the loop "
            "over the rows.",
            lambda X, y: sum(_outer_sum(center(rows)[-1:]) for rows in by_class(X, y)),
        ),
        Mistake(
            "between-for-within",
            "This is the scatter of the class means around the overall mean. Measure the rows "
            "around their own class's mean.",
            lambda X, y: _outer_sum(_offsets(X, y), np.bincount(y)),
        ),
    ),
)

CRITERION_SLOPE = Exercise(
    criterion_slope,
    title="Derive: the slope of the criterion",
    points=2,
    symbolic=True,
    cases=lambda rng: [(gap, between(rng, 2.1, 4), d, u) for gap, d, u in scalars(rng, 3)],
    hints=(
        "Use the quotient rule, with gap² on top and the scatter below.",
        "By the chain rule, the top has the slope 2·gap times the slope of the gap.",
        "The top's slope is 2·gap·d_j, and the bottom's is 2·u_j.",
    ),
    terms={
        "the term with `d_j`": lambda gap, scatter, d_j, u_j: criterion_slope(gap, scatter, d_j, 0),
        "the term with `u_j`": lambda gap, scatter, d_j, u_j: criterion_slope(gap, scatter, 0, u_j),
    },
    mistakes=(
        Mistake(
            "scatter-held-constant",
            "You treated the scatter as a constant. It changes with the direction too.",
            lambda gap, scatter, d_j, u_j: criterion_slope(gap, scatter, d_j, 0),
        ),
        Mistake(
            "terms-added",
            "The term with `u_j` has the wrong sign. More scatter should lower the criterion.",
            lambda gap, scatter, d_j, u_j: criterion_slope(gap, scatter, d_j, -u_j),
        ),
        Mistake(
            "quotient-rule-reversed",
            "The two terms of the quotient rule have changed places, which reverses the sign.",
            lambda *arguments: -criterion_slope(*arguments),
        ),
        Mistake(
            "scatter-slope-halved",
            "The term with `u_j` is half its size. The slope of the scatter is 2·u_j.",
            lambda gap, scatter, d_j, u_j: criterion_slope(gap, scatter, d_j, u_j / 2),
        ),
        Mistake(
            "denominator-not-squared",
            "Your result is too large by a factor `scatter`. The quotient rule divides by the "
            "square of the denominator.",
            lambda gap, scatter, d_j, u_j: criterion_slope(gap, scatter, d_j, u_j) * scatter,
        ),
        Mistake(
            "slopes-divided",
            "You divided the slope of the top by the slope of the bottom. A quotient has its own "
            "rule.",
            lambda gap, scatter, d_j, u_j: gap * d_j / u_j,
        ),
        Mistake(
            "gap-slope-missing",
            "You differentiated gap² with respect to the gap. The chain rule multiplies that by "
            "the gap's own slope.",
            lambda gap, scatter, d_j, u_j: criterion_slope(gap, scatter, 1, u_j),
        ),
        Mistake(
            "top-slope-is-gap-slope",
            "You took d_j as the slope of the top. It is the slope of the gap, and the top is "
            "gap²: use the chain rule.",
            lambda gap, scatter, d_j, u_j: (d_j * scatter - 2 * gap**2 * u_j) / scatter**2,
        ),
        Mistake(
            "gap-not-squared",
            "This is the slope of gap / scatter. The criterion has the square of the gap on top.",
            lambda gap, scatter, d_j, u_j: (d_j * scatter - 2 * gap * u_j) / scatter**2,
        ),
        Mistake(
            "top-not-squared-in-second-term",
            "The term with `u_j` has the gap only once. In the quotient rule, f is the whole top, "
            "gap².",
            lambda gap, scatter, d_j, u_j: 2 * gap * (d_j * scatter - u_j) / scatter**2,
        ),
        Mistake(
            "gap-held-constant",
            "You treated the gap as a constant. It changes with the direction too.",
            lambda gap, scatter, d_j, u_j: criterion_slope(gap, scatter, 0, u_j),
        ),
        Mistake(
            "denominator-missing",
            "This is only the top of the quotient rule. Divide it by the square of the scatter.",
            lambda gap, scatter, d_j, u_j: criterion_slope(gap, scatter, d_j, u_j) * scatter**2,
        ),
        Mistake(
            "product-rule",
            "This is the slope of gap² times the scatter. The criterion is a quotient.",
            lambda gap, scatter, d_j, u_j: 2 * gap * d_j * scatter + 2 * gap**2 * u_j,
        ),
    ),
)

FISHER_DIRECTION = Exercise(
    fisher_direction,
    title="Fisher's direction",
    points=2,
    cases=_two_classes,
    canonical=unit_length,
    hints=(
        "You need two things: the difference of the class means, and the within-class scatter.",
        "The direction is the v for which S_W v equals that difference.",
        "`np.linalg.solve(A, b)` finds the v with A v = b. Take class 1's mean minus class 0's.",
    ),
    mistakes=(
        Mistake(
            "mean-difference-only",
            "This is the difference of the means, as in section 8.1. It has yet to be corrected "
            "for the shape of the classes.",
            _gap,
        ),
        Mistake(
            "points-to-class-0",
            "The line is right, but your direction points from class 1 toward class 0.",
            lambda X, y: -fisher_direction(X, y),
        ),
        Mistake(
            "no-inverse",
            "You multiply by the scatter, which favors the directions in which the classes are "
            "wide. Its inverse favors the narrow ones.",
            lambda X, y: within_scatter(X, y) @ _gap(X, y),
        ),
        Mistake(
            "covariances-added",
            "Each class's scatter is divided by its size less 1, as `np.cov` does. That turns the "
            "direction when the classes differ in size. Add the scatters as they are.",
            lambda X, y: np.linalg.solve(_averaged_scatters(X, y, 1), _gap(X, y)),
        ),
        Mistake(
            "class-averages-added",
            "Each class's scatter is divided by its size. That turns the direction when the "
            "classes differ in size. Add the scatters as they are.",
            lambda X, y: np.linalg.solve(_averaged_scatters(X, y, 0), _gap(X, y)),
        ),
        Mistake(
            "reciprocal-for-inverse",
            "You took the reciprocal of each entry of the scatter, as `** -1` and `1 /` do. "
            "That is not the inverse of the matrix.",
            lambda X, y: (1 / within_scatter(X, y)) @ _gap(X, y),
        ),
        Mistake(
            "elementwise-product",
            "The inverse is multiplied entry by entry, which leaves a matrix. Use `@`.",
            lambda X, y: np.linalg.inv(within_scatter(X, y)) * _gap(X, y),
        ),
        Mistake(
            "diagonal-only",
            "You use only the diagonal of the scatter. The other entries say how the features "
            "vary together, which is what tilts the classes.",
            lambda X, y: _gap(X, y) / np.diag(within_scatter(X, y)),
        ),
        Mistake(
            "mean-not-subtracted",
            "Your matrix is XᵀX. The scatter measures each row from the mean of its class.",
            lambda X, y: np.linalg.solve(X.T @ X, _gap(X, y)),
        ),
        Mistake(
            "means-added",
            "The two means are added. The direction comes from their difference.",
            lambda X, y: np.linalg.solve(within_scatter(X, y), _means(X, y).sum(axis=0)),
        ),
        Mistake(
            "mean-of-all-entries",
            "Your difference of the means is the same for every feature. A class's mean has an "
            "entry for each: use `axis=0`.",
            lambda X, y: np.linalg.solve(
                within_scatter(X, y), np.full(X.shape[1], _gap(X, y).mean())
            ),
        ),
        Mistake(
            "sums-for-means",
            "You subtract the sums of the classes, so the larger one counts for more. Use their "
            "means.",
            lambda X, y: np.linalg.solve(within_scatter(X, y), (2 * y - 1) @ X),
        ),
        Mistake(
            "one-mean-only",
            "Only the mean of class 1 is used. The direction comes from the difference of the two.",
            lambda X, y: np.linalg.solve(within_scatter(X, y), _means(X, y)[1]),
        ),
        Mistake(
            "inverse-on-one-mean",
            "The inverse is applied to the mean of class 1 only. Put parentheses around the "
            "difference.",
            lambda X, y: np.linalg.solve(within_scatter(X, y), _means(X, y)[1]) - _means(X, y)[0],
        ),
        Mistake(
            "gap-signs-lost",
            "You take absolute values of the difference of the means. Its signs are part of the "
            "direction.",
            lambda X, y: np.linalg.solve(within_scatter(X, y), abs(_gap(X, y))),
        ),
        Mistake(
            "one-scatter-only",
            "You use the scatter of one class only. The within-class scatter adds both.",
            lambda X, y: np.linalg.pinv(_scatter(X[y == 1])) @ _gap(X, y),
            recognize=lambda result, X, y: any(
                np.allclose(
                    unit_length(result), unit_length(np.linalg.pinv(_scatter(rows)) @ _gap(X, y))
                )
                for rows in by_class(X, y)
            ),
        ),
        Mistake(
            "wrong-divisor-undone",
            "Each class's scatter is too large by N_k / (N_k - 1), which turns the direction. "
            "`np.cov` divides by N_k - 1, so multiplying by N_k does not undo it.",
            _direction_with(lambda rows: len(rows) * np.cov(rows.T)),
        ),
        Mistake(
            "weighted-by-size",
            "Each class's scatter is multiplied by its size, which turns the direction. Add the "
            "scatters as they are.",
            _direction_with(lambda rows: len(rows) * _scatter(rows)),
        ),
        Mistake(
            "divided-entry-by-entry",
            "`/` divides entry by entry, which leaves a matrix. To undo a matrix, solve a system "
            "with `np.linalg.solve`.",
            lambda X, y: _gap(X, y) / within_scatter(X, y),
        ),
        Mistake(
            "projections-returned",
            "These are the projections of the examples. Return the direction that they are "
            "projected on.",
            lambda X, y: X @ fisher_direction(X, y),
        ),
        Mistake(
            "standardized-features",
            "This is the direction for standardized features. Return the one for `X` as it is "
            "given.",
            lambda X, y: fisher_direction(X / X.std(axis=0), y),
        ),
        Mistake(
            "first-column-dropped",
            "You drop the first column. This `X` has no column of ones, so every column is a "
            "feature.",
            lambda X, y: fisher_direction(X[:, 1:], y),
        ),
    ),
)

FISHER_TARGETS = Exercise(
    fisher_targets,
    title="The targets that give Fisher's direction",
    points=1,
    cases=_unequal_labels,
    hints=(
        "The rows of class 1 add up to N_1 times their mean, and likewise for class 0.",
        "With the target c_1 for class 1 and c_0 for class 0, the sum is "
        "c_1·N_1·μ_1 + c_0·N_0·μ_0. Match that to N·μ_1 - N·μ_0.",
        "c_1·N_1 must be N, and c_0·N_0 must be -N. `np.where` picks one value or the other.",
    ),
    mistakes=(
        Mistake(
            "minus-lost",
            "Both targets are positive, so the class means are added. Their difference needs a "
            "negative target for class 0.",
            lambda y: abs(fisher_targets(y)),
        ),
        Mistake(
            "signs-swapped",
            "The signs are reversed. Class 1's mean is added, and class 0's is subtracted.",
            lambda y: -fisher_targets(y),
        ),
        Mistake(
            "sizes-swapped",
            "Each class is divided by the size of the other. It is its own size that must cancel.",
            lambda y: np.where(y, 1 / (1 - y.mean()), -1 / y.mean()),
        ),
        Mistake(
            "fractions-upside-down",
            "The fractions are upside down. Adding a class's rows brings a factor of its size, "
            "which the target must cancel.",
            lambda y: 1 / fisher_targets(y),
        ),
        Mistake(
            "factor-n-missing",
            "These targets give the difference of the means once. It is wanted N times.",
            lambda y: fisher_targets(y) / len(y),
        ),
        Mistake(
            "plus-minus-one",
            "With targets of ±1, each mean is weighted by the size of its class. The targets must "
            "cancel those sizes.",
            lambda y: 2 * y - 1,
        ),
        Mistake(
            "cut-to-whole-numbers",
            "Your targets are cut to whole numbers, as when they are stored in an integer array "
            "such as a copy of `y`.",
            lambda y: np.trunc(fisher_targets(y)),
        ),
        Mistake(
            "two-values-only",
            "These are the right two values. Return an array as long as `y`, in which each "
            "example has the one for its class.",
            lambda y: np.unique(fisher_targets(y)),
        ),
        Mistake(
            "two-values-only-class-1-first",
            "These are the right two values. Give each example the one for its class, in an array "
            "as long as `y`.",
            lambda y: np.unique(fisher_targets(y))[::-1],
        ),
        Mistake(
            "class-0-left-at-zero",
            "Class 0 has the target 0, so its mean never enters the sum. It needs a negative "
            "target.",
            lambda y: y / y.mean(),
        ),
        Mistake(
            "one-size-for-both",
            "Both targets are divided by the size of the same class. Each must cancel its own "
            "class's size.",
            lambda y: (2 * y - 1) / y.mean(),
            recognize=lambda result, y: any(
                np.allclose(result * share, 2 * y - 1) for share in (y.mean(), 1 - y.mean())
            ),
        ),
        Mistake(
            "sizes-not-canceled",
            "With targets of ±N, each mean is still weighted by the size of its class. A class's "
            "rows add up to its size times its mean.",
            lambda y: len(y) * (2 * y - 1),
        ),
        Mistake(
            "equal-classes-assumed",
            "Targets of ±2 are right only for classes of equal size. Count each class in `y`.",
            lambda y: 2 * (2 * y - 1),
        ),
        Mistake(
            "labels-centered",
            "These are the labels less their mean. They give the right direction, but not N times "
            "the difference of the means.",
            lambda y: y - y.mean(),
        ),
        Mistake(
            "values-swapped",
            "The two values are right, but each goes to the other class.",
            lambda y: np.unique(fisher_targets(y))[1 - y],
        ),
        Mistake(
            "rounded-down",
            "Your targets are rounded down, as by `//`. Divide with `/`.",
            lambda y: np.floor(fisher_targets(y)),
            recognize=lambda result, y: np.array_equal(
                result, np.where(y, len(y) // y.sum(), -len(y) // (1 - y).sum())
            ),
        ),
        Mistake(
            "classes-assumed-in-order",
            "Your targets are grouped by class. Target n must belong to `y[n]`.",
            lambda y: np.sort(fisher_targets(y)),
            recognize=lambda result, y: (
                np.allclose(np.sort(result), np.sort(fisher_targets(y)))
                and len(np.flatnonzero(np.diff(result))) == 1
            ),
        ),
        Mistake(
            "ratio-of-class-sizes",
            "Each target has the other class's size on top. The equation asks for N times each "
            "class's mean.",
            lambda y: fisher_targets(y) * np.where(y == 1, 1 - y.mean(), y.mean()),
        ),
    ),
)


BETWEEN_SCATTER = Exercise(
    between_scatter,
    title="The between-class scatter",
    points=2,
    cases=_several_classes,
    hints=(
        "There is one term for each class: its size, times an outer product.",
        "The vector in that product is the class's mean minus the mean of all the rows.",
        "With `rows = X[y == k]`, the size is `len(rows)`, and `np.outer(u, u)` is u uᵀ.",
    ),
    mistakes=(
        Mistake(
            "sizes-left-out",
            "Every class counts once. Each should count as often as it has examples.",
            lambda X, y: _outer_sum(_offsets(X, y)),
        ),
        Mistake(
            "shares-for-sizes",
            "Your result is N times too small. The weights are the classes' sizes, not shares.",
            lambda X, y: between_scatter(X, y) / len(y),
        ),
        Mistake(
            "sizes-squared",
            "Each class's size enters twice, as when it multiplies the vector inside the outer "
            "product, or a loop runs over `y` instead of over the classes. It should enter once.",
            lambda X, y: _outer_sum(_offsets(X, y), np.bincount(y) ** 2),
        ),
        Mistake(
            "mean-of-means",
            "You measure from the plain average of the class means. That is not the mean of all "
            "the rows when the classes differ in size.",
            lambda X, y: _outer_sum(center(_means(X, y)), np.bincount(y)),
        ),
        Mistake(
            "mean-not-subtracted",
            "The class means are measured from the origin. Subtract the mean of all the rows.",
            lambda X, y: _outer_sum(_means(X, y), np.bincount(y)),
        ),
        Mistake(
            "mean-of-all-entries",
            "Your overall mean is one number. It needs an entry for each feature: use `axis=0`.",
            lambda X, y: _outer_sum(_means(X, y) - X.mean(), np.bincount(y)),
        ),
        Mistake(
            "two-class-form",
            "This is the outer product of the difference of two means. With K classes, each mean "
            "is measured from the overall mean, and weighted by its class's size.",
            lambda X, y: np.outer(_gap(X, y), _gap(X, y)),
        ),
        Mistake(
            "total-scatter",
            "This is the total scatter, of the rows themselves. Only the class means enter here.",
            lambda X, y: _scatter(X),
        ),
        Mistake(
            "inner-product",
            "You add up inner products, which are single numbers. `np.outer` gives the matrix.",
            lambda X, y: np.trace(between_scatter(X, y)),
        ),
        Mistake(
            "inner-product-everywhere",
            "Every entry is the same sum of inner products. For a flat array `u @ u.T` is a "
            "single number; `np.outer` gives the matrix.",
            lambda X, y: np.full((X.shape[1],) * 2, np.trace(between_scatter(X, y))),
        ),
        Mistake(
            "last-class-only",
            "Only the last class counts, as when a loop overwrites its total instead of adding.",
            lambda X, y: _outer_sum(_offsets(X, y)[-1:], np.bincount(y)[-1]),
        ),
        Mistake(
            "total-for-sizes",
            "Every class is weighted by the number of all the examples. Use its own size; note "
            "that `len(y == k)` is N, while `np.sum(y == k)` counts the class.",
            lambda X, y: _outer_sum(_offsets(X, y), len(y)),
        ),
        Mistake(
            "two-class-shortcut",
            "This is the short form for classes 0 and 1, which holds only when there are no "
            "others. Use the sum over all K classes.",
            lambda X, y: between_scatter(X[y < 2], y[y < 2]),
            recognize=lambda result, X, y: any(
                np.allclose(result, between_scatter(X[y < 2], y[y < 2]) * share)
                for share in (1, np.mean(y < 2))
            ),
        ),
        Mistake(
            "two-classes-only",
            "Only classes 0 and 1 are added up. There may be any number of classes.",
            lambda X, y: _outer_sum(_offsets(X, y)[:2], np.bincount(y)[:2]),
        ),
        Mistake(
            "last-class-missing",
            "The last class is left out. `range(y.max())` stops one short of it.",
            lambda X, y: _outer_sum(_offsets(X, y)[:-1], np.bincount(y)[:-1]),
        ),
        Mistake(
            "first-class-missing",
            "Class 0 is left out. Classes are numbered from 0.",
            lambda X, y: _outer_sum(_offsets(X, y)[1:], np.bincount(y)[1:]),
        ),
        Mistake(
            "divided-by-sizes",
            "Each class's term is divided by its size. A larger class should count for more.",
            lambda X, y: _outer_sum(_offsets(X, y), 1 / np.bincount(y)),
        ),
        Mistake(
            "within-for-between",
            "This is the within-class scatter. Here it is the class means that are measured, from "
            "the overall mean.",
            lambda X, y: sum(map(_scatter, by_class(X, y))),
        ),
        Mistake(
            "class-mean-of-all-entries",
            "Each of your class means is one number. It needs an entry for each feature: use "
            "`axis=0`.",
            lambda X, y: _outer_sum(
                np.array([rows.mean() - X.mean(axis=0) for rows in by_class(X, y)]), np.bincount(y)
            ),
        ),
        Mistake(
            "squares-for-outer-product",
            "You square each difference entry by entry, which gives only the diagonal. The outer "
            "product multiplies every entry by every other.",
            lambda X, y: np.diag(between_scatter(X, y)),
        ),
        Mistake(
            "squares-in-every-row",
            "Every row of your result is the diagonal. `*` multiplies entry by entry, even after "
            "`.T` on a flat array; `np.outer` gives the matrix.",
            lambda X, y: np.tile(np.diag(between_scatter(X, y)), (X.shape[1], 1)),
        ),
    ),
)

AGREEMENT_AFTER_UPDATE = Exercise(
    agreement_after_update,
    title="Derive: what one update does",
    points=1,
    symbolic=True,
    cases=_agreements,
    hints=(
        "The new weights are w + t·x. Find the score they give to x, then multiply it by t.",
        "The new score is wᵀx + t·xᵀx. Write both products with `z` and `length`.",
        "xᵀx is the squared length, and t² is 1 for either label.",
    ),
    terms={
        "the term with `z`": lambda z, t, length: t * z,
        "the term with `length`": lambda z, t, length: length**2,
    },
    mistakes=(
        Mistake(
            "score-only",
            "This is the new score. The agreement is the label times that.",
            lambda z, t, length: z + t * length**2,
        ),
        Mistake(
            "label-once",
            "The added term has one factor t where there should be two: one from the update, and "
            "one from the agreement.",
            lambda z, t, length: t * (z + length**2),
        ),
        Mistake(
            "length-not-squared",
            "The length is not squared. xᵀx is the square of the length of x.",
            lambda z, t, length: t * z + length,
        ),
        Mistake(
            "update-subtracted",
            "Your update lowers the agreement. The rule adds t·x to the weights.",
            lambda z, t, length: t * z - length**2,
        ),
        Mistake(
            "old-score-without-label",
            "The old score has lost its factor t. It is `z` that is given, not the old agreement.",
            lambda z, t, length: z + length**2,
        ),
        Mistake(
            "change-only",
            "This is how much the agreement rises. Add the agreement from before the update.",
            lambda z, t, length: length**2,
        ),
        Mistake(
            "old-agreement",
            "This is the agreement before the update. The new weights add a term to it.",
            lambda z, t, length: t * z,
        ),
        Mistake(
            "old-agreement-positive",
            "The old agreement has the wrong sign. It is t times z, which is negative for a "
            "mistake.",
            lambda z, t, length: length**2 - t * z,
        ),
        Mistake(
            "score-with-plain-length",
            "Two things. This is a score, which the label has yet to multiply. And xᵀx is the "
            "square of the length.",
            lambda z, t, length: z + t * length,
        ),
    ),
)

PERCEPTRON_EPOCH = Exercise(
    perceptron_epoch,
    title="One epoch of the perceptron",
    points=3,
    cases=_epochs,
    hints=(
        "Loop over the rows. Each is judged by the weights as they are at that moment.",
        "A row is a mistake when its label times its score is 0 or less. Only then update `w`.",
        "Add the label times the row. `w = w + ...` makes a new array, while `w += ...` would "
        "change the caller's.",
    ),
    mistakes=(
        Mistake(
            "zero-is-correct",
            "A score of exactly 0 causes no update, so weights that start at zero never move. "
            "Count it as a mistake.",
            partial(_epoch, updates=lambda z, t: t * z < 0),
        ),
        Mistake(
            "zero-is-positive",
            "A score of exactly 0 passes as correct for the label +1. In training it is a mistake "
            "for either label.",
            partial(_epoch, updates=lambda z, t: (z >= 0) != (t > 0)),
        ),
        Mistake(
            "zero-is-negative",
            "A score of exactly 0 passes as correct for the label -1. In training it is a mistake "
            "for either label.",
            partial(_epoch, updates=lambda z, t: (z > 0) != (t > 0)),
        ),
        Mistake(
            "all-at-once",
            "Every row is judged by the starting weights. Each update must take effect before the "
            "next row is scored.",
            lambda w, X, t: w + (t * (t * (X @ w) <= 0)) @ X,
        ),
        Mistake(
            "update-subtracted",
            "Your update goes uphill. The gradient is -t·x, so a step against it adds t·x.",
            partial(_epoch, step=lambda x, t: -t * x),
        ),
        Mistake(
            "label-missing-from-update",
            "You add the row whatever its label is. For the label -1 the score must go down.",
            partial(_epoch, step=lambda x, t: x),
        ),
        Mistake(
            "label-missing-from-test",
            "You update whenever the score is 0 or less, but a negative score is right for the "
            "label -1. Test the label times the score.",
            partial(_epoch, updates=lambda z, t: z <= 0),
        ),
        Mistake(
            "every-row-updates",
            "Every row changes the weights. One whose score has the same sign as its label should "
            "leave them.",
            lambda w, X, t: w + t @ X,
        ),
        Mistake(
            "step-doubled",
            "Your steps are twice too long, as with label minus prediction: for labels of ±1 that "
            "difference is ±2.",
            partial(_epoch, step=lambda x, t: 2 * t * x),
            recognize=_any_epoch(
                lambda z, t: 2 * (t * z <= 0),
                lambda z, t: abs(t - np.sign(z)),
                lambda z, t: 2 * ((z >= 0) != (t > 0)),
                lambda z, t: 2 * ((z > 0) != (t > 0)),
            ),
        ),
        Mistake(
            "zero-one-labels",
            "You turned the labels into 0 and 1. A label of 0 makes the update vanish, so that "
            "class is never learned. Keep -1 and +1.",
            lambda w, X, t: perceptron_epoch(w, X, (t + 1) // 2),
        ),
        Mistake(
            "labels-converted-again",
            "You applied 2t - 1 to labels that are already -1 and +1, which turns -1 into -3.",
            lambda w, X, t: perceptron_epoch(w, X, 2 * t - 1),
        ),
        Mistake(
            "bias-updated-twice",
            "The bias moves twice in each update. The column of ones already takes care of it.",
            partial(_epoch, step=lambda x, t: t * np.r_[2, x[1:]]),
        ),
        Mistake(
            "bias-not-updated",
            "The bias never moves. It is updated like every other weight, with the feature 1.",
            partial(_epoch, step=lambda x, t: t * np.r_[0, x[1:]]),
        ),
        Mistake(
            "stops-at-first-mistake",
            "You stop after the first update. An epoch goes on through all the rows.",
            _first_update_only,
        ),
        Mistake(
            "starts-from-zero",
            "You start from zero weights. Start from `w`, so that one epoch can follow another.",
            lambda w, X, t: perceptron_epoch(0 * w, X, t),
        ),
        Mistake(
            "correct-rows-update",
            "You update on the rows that are right. A mistake is a row whose agreement is 0 or "
            "less.",
            partial(_epoch, updates=lambda z, t: t * z > 0),
            recognize=_any_epoch(lambda z, t: t * z > 0, lambda z, t: t * z >= 0),
        ),
        Mistake(
            "zero-one-prediction",
            "Every row with the label -1 causes an update, as when a prediction of 0 or 1 is "
            "compared with it. Test the label times the score.",
            partial(_epoch, updates=lambda z, t: (z >= 0) != t),
            recognize=_any_epoch(lambda z, t: (z >= 0) != t, lambda z, t: (z > 0) != t),
        ),
        Mistake(
            "margin-of-one",
            "You also update on rows that are right by only a little. The threshold for the "
            "agreement is 0, not 1.",
            partial(_epoch, updates=lambda z, t: t * z < 1),
            recognize=_any_epoch(lambda z, t: t * z < 1, lambda z, t: t * z <= 1),
        ),
        Mistake(
            "learning-rate",
            "Your steps are scaled down by a learning rate, or by N. The rule adds the whole of "
            "t·x.",
            lambda w, X, t: _epoch(w, 0.1 * X, t),
            recognize=_has_rate,
        ),
        Mistake(
            "rows-scaled",
            "Each row is scaled to length 1 before it is added. The rule adds the row as it is.",
            partial(_epoch, step=lambda x, t: t * unit_length(x)),
        ),
        Mistake(
            "step-times-score",
            "Your step grows with the score. The agreement only decides whether to update; the "
            "step is always t·x.",
            partial(_epoch, updates=lambda z, t: (t * z <= 0) * abs(z)),
            recognize=_any_epoch(
                lambda z, t: max(-t * z, 0),
                lambda z, t: min(t * z, 0),
                lambda z, t: (t * z <= 0) * (1 - t * z),
            ),
        ),
        Mistake(
            "row-missing-from-update",
            "You add the label alone to every weight. The step is the label times the row.",
            partial(_epoch, step=lambda x, t: t),
        ),
        Mistake(
            "updates-not-kept",
            "Only the last mistake leaves a trace, as when each update starts from the caller's "
            "`w`. Each must build on the one before.",
            _last_update_only,
        ),
        Mistake(
            "stops-at-first-correct",
            "You stop at the first row that is right. Skip that row, and go on to the next.",
            _until_first_correct,
        ),
        Mistake(
            "last-row-only",
            "Only the last row can change the weights, as when the test stands after the loop.",
            lambda w, X, t: perceptron_epoch(w, X[-1:], t[-1:]),
        ),
        Mistake(
            "last-row-missing",
            "The last row is never visited.",
            lambda w, X, t: perceptron_epoch(w, X[:-1], t[:-1]),
        ),
        Mistake(
            "first-row-missing",
            "The first row is never visited. Rows are numbered from 0.",
            lambda w, X, t: perceptron_epoch(w, X[1:], t[1:]),
        ),
        Mistake(
            "rows-reversed",
            "You visit the rows from last to first. The result depends on the order, so keep the "
            "one given.",
            lambda w, X, t: perceptron_epoch(w, X[::-1], t[::-1]),
        ),
        Mistake(
            "weights-scaled",
            "You scale the result to length 1. That keeps the boundary, but changes what the next "
            "update does to it.",
            lambda w, X, t: unit_length(perceptron_epoch(w, X, t)),
        ),
    ),
)

MISTAKE_BOUND = Exercise(
    mistake_bound,
    title="The mistake bound",
    points=2,
    cases=_separated,
    hints=(
        "Find R and the margin separately. One is a largest value over the rows, one a smallest.",
        "R is the greatest length of a row of `X`. The margin is the least agreement, once `w` is "
        "scaled to length 1.",
        "`np.linalg.norm(X, axis=1)` gives the rows' lengths, and `t * (X @ w)` their agreements.",
    ),
    mistakes=(
        Mistake(
            "not-squared",
            "This is R over the margin, which bounds the square root of the number of updates.",
            lambda w, X, t: np.sqrt(mistake_bound(w, X, t)),
        ),
        Mistake(
            "weights-not-scaled",
            "Your bound shrinks when `w` is multiplied by 10, though the boundary stays put. "
            "The margin is measured with weights of length 1.",
            lambda w, X, t: mistake_bound(w, X, t) / (w @ w),
        ),
        Mistake(
            "bias-left-out-of-length",
            "You scale `w` by its length without the bias, as for a signed distance. The proof "
            "treats the bias like any weight, so here it counts (section 8.7).",
            lambda w, X, t: (_lengths(X).max() / abs(signed_distance(w, X)).min()) ** 2,
        ),
        Mistake(
            "ones-left-out-of-radius",
            "Your R leaves out the column of ones. An update adds the whole row, 1 included.",
            _with_radius(lambda X: _lengths(X[:, 1:]).max()),
        ),
        Mistake(
            "bias-left-out-of-both",
            "Your lengths leave out the bias and the column of ones. The proof treats them like "
            "any weight and feature, so here they count (section 8.7).",
            lambda w, X, t: (_lengths(X[:, 1:]).max() / abs(signed_distance(w, X)).min()) ** 2,
        ),
        Mistake(
            "labels-left-out",
            "Your margin is the lowest score, which belongs to the negative example furthest from "
            "the boundary. Multiply each score by its label first.",
            lambda w, X, t: (_lengths(X).max() / (X @ unit_length(w)).min()) ** 2,
        ),
        Mistake(
            "largest-agreement",
            "Your margin comes from the example furthest from the boundary. It is the closest one "
            "that limits the progress.",
            lambda w, X, t: (_lengths(X).max() / _clearances(w, X).max()) ** 2,
        ),
        Mistake(
            "whole-matrix-length",
            "Your R is the length of the whole matrix. Take each row's length, then the largest.",
            _with_radius(np.linalg.norm),
        ),
        Mistake(
            "column-lengths",
            "Your R is the length of the longest column. An example is a row.",
            _with_radius(lambda X: _lengths(X.T).max()),
        ),
        Mistake(
            "margin-not-squared",
            "R is squared, but the margin is not. The whole ratio is squared.",
            lambda w, X, t: mistake_bound(w, X, t) * _clearances(w, X).min(),
        ),
        Mistake(
            "radius-not-squared",
            "The margin is squared, but R is not. The whole ratio is squared.",
            lambda w, X, t: mistake_bound(w, X, t) / _lengths(X).max(),
        ),
        Mistake(
            "upside-down",
            "The ratio is upside down. A narrower margin should allow more updates.",
            lambda w, X, t: 1 / mistake_bound(w, X, t),
        ),
        Mistake(
            "rounded",
            "Your bound is rounded to a whole number. Return the ratio as it is.",
            lambda w, X, t: np.floor(mistake_bound(w, X, t)),
            recognize=lambda result, w, X, t: (
                result % 1 == 0 and abs(result - mistake_bound(w, X, t)) <= 1
            ),
        ),
        Mistake(
            "mean-agreement",
            "Your margin is the mean agreement. The proof needs what every example has at least, "
            "which is the smallest.",
            lambda w, X, t: (_lengths(X).max() / _clearances(w, X).mean()) ** 2,
        ),
        Mistake(
            "one-class-only",
            "Your margin looks at one class only. The closest example may be in either.",
            lambda w, X, t: (_lengths(X).max() / _clearances(w, X[t > 0]).min()) ** 2,
        ),
        Mistake(
            "scaled-by-squared-length",
            "You divide `w` by its squared length, so it does not end up with length 1.",
            lambda w, X, t: mistake_bound(w, X, t) * (w @ w),
        ),
        Mistake(
            "length-not-squared",
            "The length of `w` enters your bound only once. It is part of the margin, and is "
            "squared with it.",
            lambda w, X, t: mistake_bound(w, X, t) / np.linalg.norm(w),
        ),
        Mistake(
            "scaled-by-absolute-values",
            "You divide `w` by the sum of its absolute values. A length is the square root of a "
            "sum of squares.",
            lambda w, X, t: mistake_bound(w, X, t) * abs(w).sum() ** 2 / (w @ w),
        ),
        Mistake(
            "shortest-row",
            "Your R is the length of the shortest row. It must cover every update, so take the "
            "longest.",
            _with_radius(lambda X: _lengths(X).min()),
        ),
        Mistake(
            "mean-row-length",
            "Your R is the mean length of the rows. It must cover every update, so take the "
            "longest.",
            _with_radius(lambda X: _lengths(X).mean()),
        ),
        Mistake(
            "largest-entry",
            "Your R is the largest single entry of `X`. It should be the greatest length of a "
            "whole row.",
            _with_radius(lambda X: abs(X).max()),
            recognize=lambda result, w, X, t: any(
                np.isclose(result, (top / _clearances(w, X).min()) ** 2)
                for top in (X.max(), abs(X).max())
            ),
        ),
        Mistake(
            "radius-squared-twice",
            "R is squared twice. A row's sum of squares is already its squared length.",
            _with_radius(lambda X: _lengths(X).max() ** 2),
        ),
        Mistake(
            "ratio-for-each-row",
            "You divide each row's length by its own agreement. R and the margin are found "
            "separately, and may come from different rows.",
            lambda w, X, t: np.max(_lengths(X) / _clearances(w, X)) ** 2,
        ),
        Mistake(
            "margin-returned",
            "This is the margin. The bound compares it with R.",
            lambda w, X, t: _clearances(w, X).min(),
        ),
    ),
)

WEEK = Week(
    "08_fisher_and_perceptron",
    "Fisher's discriminant and the perceptron",
    (
        FISHER_CRITERION,
        WITHIN_SCATTER,
        CRITERION_SLOPE,
        FISHER_DIRECTION,
        FISHER_TARGETS,
        BETWEEN_SCATTER,
        AGREEMENT_AFTER_UPDATE,
        PERCEPTRON_EPOCH,
        MISTAKE_BOUND,
    ),
)
