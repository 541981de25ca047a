"""Week 13: one problem from the split to the report."""

from collections.abc import Callable, Iterable, Iterator
from statistics import NormalDist
from typing import Any

import numpy as np
import sympy as sp
from numpy.random import Generator

from ..checking.exercise import Arguments
from ..formulas.actions import cheapest_action
from ..formulas.assessment import (
    already_seen,
    bootstrap_interval,
    paired_difference,
    reliability_curve,
)
from ..formulas.base_rate_steps import shifted_probability
from .legacy import Exercise, Mistake
from .shared.draws import labels, numbers, probabilities
from .week import Week


def _rows_and_lookalikes(rng: Generator) -> Iterator[Arguments]:
    yield np.array([[1.0, 4], [3, 4], [5, 6]]), np.array([[3.0, 4], [1, 2]])
    # With as many rows on each side, a row-by-row comparison runs without an error.
    yield np.array([[3.0, 4], [2, 1], [5, 6]]), np.array([[1.0, 2], [3, 4], [5, 6]])
    yield np.array([[1.0, 2], [1, 2], [1, 2], [7, 8], [7, 8]]), np.array([[1.0, 2], [1, 2]])
    # New rows that share a sum, a set of numbers or one column with a training row.
    yield np.array([[2.0, 5], [4, 3], [3, 0], [0, 4], [1, 2]]), np.array([[1.0, 2], [3, 4], [1, 2]])
    for n, d in ((4, 3), (5, 4)):
        X_train = numbers(rng, n, d)
        nearly = X_train[rng.integers(n, size=d)] + np.eye(d) / 20
        yield rng.permutation(np.vstack([X_train[[0, -1]], nearly, numbers(rng, 1, d)])), X_train


def _equal_entries(X: np.ndarray, X_train: np.ndarray) -> np.ndarray:
    """(M, N, D): whether row m of X and row n of X_train agree in column j."""
    return X[:, None] == X_train


ALREADY_SEEN = Exercise(
    already_seen,
    title="Find the leak",
    points=2,
    cases=_rows_and_lookalikes,
    hints=(
        "Take one row of `X` at a time. It has been seen if some row of `X_train` agrees with it "
        "in all of its columns.",
        "`X_train == row` compares it with every training row at once, and has shape (N, D). "
        "Reduce that first along the columns, then along the rows.",
        "Use `.all(axis=1)` and then `.any()`. Or turn the rows into tuples, and look them up in "
        "a set, which is much faster.",
    ),
    mistakes=(
        Mistake(
            "any-column",
            "One matching column is enough for your function. All of them must match. "
            "Beware of `row in X_train`, which NumPy reads as `(X_train == row).any()`.",
            lambda X, X_train: _equal_entries(X, X_train).any(axis=(1, 2)),
        ),
        Mistake(
            "values-anywhere",
            "You test whether each number occurs somewhere in `X_train`, as `np.isin` does. "
            "The numbers must occur together, in one row and in the same order.",
            lambda X, X_train: np.isin(X, X_train).all(axis=1),
        ),
        Mistake(
            "columns-from-different-rows",
            "Each column may find its match in a different training row. First ask whether all "
            "the columns of one row match, and only then whether any row does.",
            lambda X, X_train: np.all(_equal_entries(X, X_train).any(axis=1), axis=1),
        ),
        Mistake(
            "new-for-seen",
            "You mark the rows that are new. True should mean that the row is in `X_train`.",
            lambda X, X_train: ~already_seen(X, X_train),
        ),
        Mistake(
            "copies-counted",
            "You count the copies of each row. The result should only say whether there is one.",
            lambda X, X_train: _equal_entries(X, X_train).all(axis=2).sum(axis=1),
        ),
        Mistake(
            "last-row-decides",
            "Only the last training row counts. A later row that differs must not undo a match.",
            lambda X, X_train: already_seen(X, X_train[-1:]),
        ),
        Mistake(
            "first-row-decides",
            "Only the first training row counts. Keep looking after a row that differs.",
            lambda X, X_train: already_seen(X, X_train[:1]),
        ),
        Mistake(
            "same-position-only",
            "You compare each row only with the training row in the same position. "
            "Its copy could be anywhere.",
            lambda X, X_train: [
                np.array_equal(row, X_train[n : n + 1].ravel()) for n, row in enumerate(X)
            ],
        ),
        Mistake(
            "whole-arrays-compared",
            "`X == X_train` pairs each row with the training row in the same position, and needs "
            "equally many of each. Every row must be compared with every training row.",
            lambda X, X_train: np.equal(X, X_train).all(axis=1),
        ),
        Mistake(
            "any-value-anywhere",
            "A row counts as seen if one of its numbers occurs anywhere in `X_train`. "
            "All of them must occur together, in one row and in the same order.",
            lambda X, X_train: np.isin(X, X_train).any(axis=1),
        ),
        Mistake(
            "any-and-all-swapped",
            "You ask whether every training row matches in some column. "
            "Ask whether some training row matches in every column.",
            lambda X, X_train: np.all(_equal_entries(X, X_train).any(axis=2), axis=1),
        ),
        Mistake(
            "positions-returned",
            "You return the positions of the rows that were seen. Give True or False for each row.",
            lambda X, X_train: np.flatnonzero(already_seen(X, X_train)),
        ),
        Mistake(
            "sums-compared",
            "Rows with the same sum count as copies, such as [2, 5] and [3, 4]. Differences in "
            "single columns can cancel, so test each column for equality.",
            lambda X, X_train: np.equal.outer(
                X.sum(axis=1).round(9), X_train.sum(axis=1).round(9)
            ).any(axis=1),
        ),
        Mistake(
            "order-ignored",
            "Rows with the same numbers in another order count as copies, such as [4, 3] and [3, "
            "4]. Each column is a different feature, so do not sort a row or make a set of it.",
            lambda X, X_train: already_seen(np.sort(X), np.sort(X_train)),
        ),
        Mistake(
            "first-column-only",
            "Only the first column decides whether two rows match. All of them must agree.",
            lambda X, X_train: already_seen(X[:, :1], X_train[:, :1]),
        ),
        Mistake(
            "last-column-only",
            "Only the last column decides whether two rows match. A column that agrees must not "
            "undo an earlier one that differs.",
            lambda X, X_train: already_seen(X[:, -1:], X_train[:, -1:]),
        ),
        Mistake(
            "every-row-must-match",
            "A row counts as seen only if it equals every training row. One copy is enough.",
            lambda X, X_train: _equal_entries(X, X_train).all(axis=(1, 2)),
        ),
        Mistake(
            "pairs-returned",
            "You give a result for each pair of rows. One step remains: ask, for each row of `X`, "
            "whether any of its pairs is a match.",
            lambda X, X_train: _equal_entries(X, X_train).all(axis=2),
        ),
        Mistake(
            "result-for-each-pair",
            "You record a result for each pair of rows. Record one for each row of `X`, after it "
            "has been compared with all the training rows.",
            lambda X, X_train: _equal_entries(X, X_train).all(axis=2).ravel(),
        ),
        Mistake(
            "entries-marked",
            "You mark each single number that occurs somewhere in `X_train`. Compare whole rows, "
            "and give one result for each.",
            lambda X, X_train: np.isin(X, X_train),
        ),
        Mistake(
            "rows-returned",
            "You return the rows that were seen. Give True or False for each row.",
            lambda X, X_train: X[already_seen(X, X_train)],
        ),
        Mistake(
            "one-result-for-all",
            "You say whether any row of `X` was seen. Give True or False for each row.",
            lambda X, X_train: already_seen(X, X_train).any(),
        ),
        Mistake(
            "copies-within-x",
            "You look for copies within `X` itself. Look for them in `X_train`.",
            lambda X, X_train: _equal_entries(X, X).all(axis=2).sum(axis=1) > 1,
        ),
    ),
)


def _two_models(rng: Generator) -> Iterator[Arguments]:
    yield np.array([0.5, 2.0, 0.8]), np.array([0.3, 2.1, 0.3])
    yield np.array([0.2, 1.5, 0.4, 0.9]), np.array([0.6, 2.4, 0.3, 1.1])
    for n in (5, 7, 10):
        losses = abs(numbers(rng, n, low=1, high=3))
        yield (losses + numbers(rng, n, low=0.1, high=0.9)).round(1), losses


def _with_error(error: Callable[[np.ndarray, np.ndarray], Any]) -> Callable[..., Any]:
    """The right mean, beside a mistaken standard error."""
    return lambda a, b: (np.mean(a - b), error(a, b))


def _standard_error(values: np.ndarray) -> float:
    return paired_difference(values, 0)[1]


def _unpaired_error(a: np.ndarray, b: np.ndarray) -> float:
    return np.hypot(_standard_error(a), _standard_error(b))


def _in_either_convention(
    name: str, message: str, error: Callable[[np.ndarray, np.ndarray], Any], power: float = 0.5
) -> Mistake:
    """A mistaken standard error, whether its variances are divided by N - 1 or by N."""

    def recognize(result: Any, a: np.ndarray, b: np.ndarray) -> bool:
        variants = error(a, b) * np.array([1, (1 - 1 / len(a)) ** power])
        return bool(np.isclose(result[0], np.mean(a - b)) and np.isclose(result[1], variants).any())

    return Mistake(name, f"The mean is right. {message}", _with_error(error), recognize)


PAIRED_DIFFERENCE = Exercise(
    paired_difference,
    title="A difference and its standard error",
    points=2,
    cases=_two_models,
    hints=(
        "Subtract first, example by example. After that there is only one array to describe.",
        "You need the mean of the differences, and their standard deviation divided by √N.",
        "`np.std` divides by N unless you pass `ddof=1`. Return the two numbers with a comma.",
    ),
    mistakes=(
        Mistake(
            "divisor-n",
            "The mean is right, and the standard error a little too small: the variance is "
            "divided by N where section 13.4 has N - 1. That is the default of `np.std`.",
            _with_error(lambda a, b: np.std(a - b) / np.sqrt(len(a))),
        ),
        _in_either_convention(
            "unpaired",
            "The standard error treats the two models as if they were tested on different "
            "examples. Subtract first, so that what makes an example hard for both cancels.",
            _unpaired_error,
        ),
        _in_either_convention(
            "standard-deviation",
            "The second number is the spread of single differences. Their mean varies less "
            "than that, by a factor that depends on N.",
            lambda a, b: np.std(a - b, ddof=1),
        ),
        _in_either_convention(
            "divided-by-n",
            "You divide the standard deviation by N. It is the variance that shrinks like 1/N.",
            lambda a, b: np.std(a - b, ddof=1) / len(a),
        ),
        _in_either_convention(
            "variance-of-mean",
            "The second number is the variance of the mean. Take its square root.",
            lambda a, b: _standard_error(a - b) ** 2,
            power=1,
        ),
        _in_either_convention(
            "variance-for-deviation",
            "You divide the variance by √N. It should be the standard deviation.",
            lambda a, b: np.var(a - b, ddof=1) / np.sqrt(len(a)),
            power=1,
        ),
        _in_either_convention(
            "errors-subtracted",
            "You subtract one model's spread from the other's. You need the spread of the "
            "differences, which is not the difference of the spreads.",
            lambda a, b: _standard_error(a) - _standard_error(b),
        ),
        Mistake(
            "n-minus-one-twice",
            "The mean is right, and the standard error a little too large. N - 1 belongs in the "
            "variance only; the standard deviation is then divided by √N.",
            _with_error(lambda a, b: np.std(a - b, ddof=1) / np.sqrt(len(a) - 1)),
        ),
        _in_either_convention(
            "not-centered",
            "You square the differences themselves. Subtract their mean first.",
            lambda a, b: np.sqrt(np.sum((a - b) ** 2) / (len(a) - 1) / len(a)),
        ),
        Mistake(
            "b-minus-a",
            "The mean has the wrong sign. It should be positive when model a loses more.",
            lambda a, b: paired_difference(b, a),
        ),
        Mistake(
            "absolute-differences",
            "You dropped the signs of the differences, so wins and losses no longer cancel.",
            lambda a, b: paired_difference(abs(a - b), 0),
        ),
        Mistake(
            "results-swapped",
            "Both numbers are right, in the wrong order. The mean comes first.",
            lambda a, b: paired_difference(a, b)[::-1],
        ),
        _in_either_convention(
            "errors-added",
            "You add the two models' own standard errors. Subtract the losses first, so that what "
            "makes an example hard for both cancels.",
            lambda a, b: _standard_error(a) + _standard_error(b),
        ),
        _in_either_convention(
            "error-of-one-model",
            "The standard error is that of model a's losses alone. Take that of the differences.",
            lambda a, b: _standard_error(a),
        ),
        _in_either_convention(
            "root-taken-twice",
            "The square root covers the standard deviation as well as N. It should cover the "
            "variance and N, or else N alone.",
            lambda a, b: np.sqrt(np.std(a - b, ddof=1) / len(a)),
            power=0.25,
        ),
        _in_either_convention(
            "absolute-deviations",
            "You measure the spread by absolute deviations. Square each one, add them up, and take"
            " the root after dividing.",
            lambda a, b: abs(a - b - np.mean(a - b)).sum() / (len(a) - 1) / np.sqrt(len(a)),
            power=1,
        ),
        _in_either_convention(
            "no-spread",
            "The standard error is always 0. The spread must come from the N separate differences:"
            " their mean is a single number, and their deviations from it cancel unless each is "
            "squared before the sum.",
            lambda a, b: 0.0,
        ),
        Mistake(
            "sign-and-divisor",
            "Two things. The mean should be positive when model a loses more. And the variance is "
            "divided by N where section 13.4 has N - 1.",
            lambda a, b: (np.mean(b - a), np.std(a - b) / np.sqrt(len(a))),
        ),
        Mistake(
            "differences-returned",
            "You return the N differences themselves. The first result is their mean.",
            lambda a, b: (a - b, _standard_error(a - b)),
        ),
    ),
)


def _forecasts(rng: Generator) -> Iterator[Arguments]:
    halves, quarters = np.array([0, 0.5, 1]), np.linspace(0, 1, 5)
    yield np.array([1, 0, 1, 0, 1]), np.array([0.9, 0.1, 0.6, 0.2, 0.4]), halves
    yield np.array([0, 1, 0, 1, 1]), np.array([0.1, 0.2, 0.6, 0.8, 0.9]), quarters
    yield np.array([1, 0, 0, 1, 1]), np.array([0.3, 0.0, 1.0, 0.8, 0.7]), halves
    yield np.array([0, 1, 0, 1]), np.array([0.1, 0.4, 0.3, 0.8]), np.array([0, 0.2, 1])
    yield np.array([0, 1, 0]), np.array([0.1, 0.7, 0.3]), halves
    for n, edges in ((9, np.array([0, 0.2, 0.7, 1])), (14, quarters)):
        # No probability is on an inner edge, where either bin would be right.
        hundredths = np.setdiff1d(np.arange(100), np.arange(0, 100, 5))
        yield labels(rng, n), rng.choice(hundredths, n) / 100, edges


def _bin_masks(p: np.ndarray, edges: np.ndarray) -> np.ndarray:
    """(B, N): which examples are in each bin, empty bins included."""
    return np.digitize(p, edges[1:-1]) == np.arange(len(edges) - 1)[:, None]


def _per_bin(heights: Callable[[np.ndarray, np.ndarray], Any]) -> Callable[..., Any]:
    """The right mean probabilities, beside `heights(y, p)` of the examples in each bin."""
    return lambda y, p, edges: (
        reliability_curve(y, p, edges)[0],
        [heights(y[mask], p[mask]) for mask in _bin_masks(p, edges) if mask.any()],
    )


def _every_bin(y: np.ndarray, p: np.ndarray, edges: np.ndarray) -> np.ndarray:
    masks = _bin_masks(p, edges)
    return np.array([p, y]) @ masks.T / masks.sum(axis=1)


def _without(y: np.ndarray, p: np.ndarray, edges: np.ndarray, dropped: np.ndarray) -> Any:
    return reliability_curve(y[~dropped], p[~dropped], edges)


def _means_over(y: np.ndarray, p: np.ndarray, masks: Iterable[np.ndarray]) -> Any:
    """The curve for any groups of examples, leaving out the empty ones."""
    groups = [mask for mask in masks if mask.any()]
    return [p[mask].mean() for mask in groups], [y[mask].mean() for mask in groups]


def _totals(y: np.ndarray, p: np.ndarray, edges: np.ndarray) -> np.ndarray:
    masks = _bin_masks(p, edges)
    return np.array([p, y]) @ masks[masks.any(axis=1)].T


RELIABILITY_CURVE = Exercise(
    reliability_curve,
    title="The reliability curve",
    points=3,
    cases=_forecasts,
    hints=(
        "For each bin, select the examples whose p falls in it. Average their p, and their y.",
        "`np.digitize(p, edges[1:-1])` gives each example's bin, from 0 up. Leaving out the two "
        "outer edges keeps p = 0 and p = 1 in the outer bins.",
        "`np.unique` of the bin numbers lists the bins that are not empty. For each of them, "
        "`bins == b` selects from both `p` and `y`.",
    ),
    mistakes=(
        Mistake(
            "bin-centers",
            "Your first array holds the centers of the bins. Use the mean of the probabilities "
            "that fell in each: they can crowd at one end of it.",
            lambda y, p, edges: (
                ((edges[:-1] + edges[1:]) / 2)[_bin_masks(p, edges).any(axis=1)],
                reliability_curve(y, p, edges)[1],
            ),
        ),
        Mistake(
            "empty-bins-as-nan",
            "An empty bin has no mean, and gives you `nan`. Leave such bins out.",
            _every_bin,
        ),
        Mistake(
            "empty-bins-as-zero",
            "You report zeros for an empty bin, which would draw a false point. Leave it out.",
            lambda y, p, edges: np.nan_to_num(_every_bin(y, p, edges)),
        ),
        Mistake(
            "one-left-out",
            "An example with p = 1 lands in no bin. The last bin includes its upper edge.",
            lambda y, p, edges: _without(y, p, edges, p == 1),
        ),
        Mistake(
            "zero-left-out",
            "An example with p = 0 lands in no bin. The first bin includes its lower edge.",
            lambda y, p, edges: _without(y, p, edges, p == 0),
        ),
        Mistake(
            "centers-and-empty-bins",
            "Two things. Your first array holds the centers of the bins, where the mean of p "
            "belongs. And an empty bin gives you `nan`, and should be left out.",
            lambda y, p, edges: ((edges[:-1] + edges[1:]) / 2, _every_bin(y, p, edges)[1]),
        ),
        Mistake(
            "empty-bins-and-one",
            "Two things. An empty bin gives you `nan`, and should be left out. "
            "And an example with p = 1 lands in no bin, but belongs in the last.",
            lambda y, p, edges: _every_bin(y[p < 1], p[p < 1], edges),
        ),
        Mistake(
            "empty-bins-and-zero",
            "Two things. An empty bin gives you `nan`, and should be left out. "
            "And an example with p = 0 lands in no bin, but belongs in the first.",
            lambda y, p, edges: _every_bin(y[p > 0], p[p > 0], edges),
        ),
        Mistake(
            "both-ends-left-out",
            "Examples with p = 0 or p = 1 land in no bin. They belong to the first and the last.",
            lambda y, p, edges: _without(y, p, edges, p % 1 == 0),
        ),
        Mistake(
            "one-in-its-own-bin",
            "An example with p = 1 gets an extra bin, beyond the last edge. It belongs in the "
            "last bin.",
            lambda y, p, edges: reliability_curve(y, p, np.append(edges, 2)),
        ),
        Mistake(
            "zero-in-its-own-bin",
            "An example with p = 0 gets an extra bin, before the first edge. It belongs in the "
            "first bin.",
            lambda y, p, edges: reliability_curve(y, p, np.r_[0, 1e-12, edges[1:]]),
        ),
        Mistake(
            "edges-ignored",
            "Your bins all have the same width. Use the `edges` given, which may be uneven.",
            lambda y, p, edges: reliability_curve(y, p, np.linspace(0, 1, len(edges))),
        ),
        Mistake(
            "accuracy-per-bin",
            "Your second array is the accuracy in each bin. It should be the fraction of labels "
            "that are 1, whatever was predicted.",
            _per_bin(lambda y, p: np.mean((p >= 0.5) == y)),
        ),
        Mistake(
            "divided-by-all",
            "You divide each bin's count of ones by the number of all the examples. "
            "Divide by the number in that bin.",
            lambda y, p, edges: _per_bin(lambda inside, _: inside.sum() / len(y))(y, p, edges),
        ),
        Mistake(
            "count-for-fraction",
            "You count the labels that are 1. Divide by the number of examples in the bin.",
            _per_bin(lambda y, p: y.sum()),
        ),
        Mistake(
            "results-swapped",
            "Both arrays are right, in the wrong order. The mean probabilities come first.",
            lambda y, p, edges: reliability_curve(y, p, edges)[::-1],
        ),
        Mistake(
            "bins-without-ones-dropped",
            "You leave out a bin whose labels are all 0. It is not empty: its fraction is 0. Count"
            " the examples in the bin, not its ones.",
            lambda y, p, edges: _means_over(y, p, (m for m in _bin_masks(p, edges) if y[m].any())),
        ),
        Mistake(
            "single-examples-dropped",
            "You leave out a bin that holds one example. Leave out only those that hold none.",
            lambda y, p, edges: _means_over(y, p, (m for m in _bin_masks(p, edges) if m.sum() > 1)),
        ),
        Mistake(
            "last-bin-left-out",
            "The last bin is missing. There is one bin for each pair of neighboring edges.",
            lambda y, p, edges: _means_over(y, p, _bin_masks(p, edges)[:-1]),
        ),
        Mistake(
            "first-bin-left-out",
            "The first bin is missing. Check whether your bins are numbered from 0 or from 1.",
            lambda y, p, edges: _means_over(y, p, _bin_masks(p, edges)[1:]),
        ),
        Mistake(
            "lower-edge-ignored",
            "Each of your bins also holds all the examples below it. Test p against both edges.",
            lambda y, p, edges: _means_over(y, p, p <= edges[1:, None]),
        ),
        Mistake(
            "bins-out-of-order",
            "The bins come in the order in which the examples first reach them. List them from low"
            " to high.",
            lambda y, p, edges: _means_over(y, p, sorted(_bin_masks(p, edges), key=np.argmax)),
        ),
        Mistake(
            "predictions-for-labels",
            "Your second array is the fraction predicted to be 1. It should say what happened, so "
            "take it from `y`.",
            _per_bin(lambda y, p: np.mean(p >= 0.5)),
        ),
        Mistake(
            "share-of-all-ones",
            "You divide each bin's count of ones by the number of ones in all the bins. Divide by "
            "the number of examples in that bin.",
            lambda y, p, edges: _per_bin(lambda inside, _: inside.sum() / y.sum())(y, p, edges),
        ),
        Mistake(
            "share-of-examples",
            "Your second array is each bin's share of the examples, as in a histogram. It should "
            "be the fraction of the bin's own labels that are 1.",
            lambda y, p, edges: _per_bin(lambda inside, _: len(inside) / len(y))(y, p, edges),
        ),
        Mistake(
            "labels-not-binned",
            "Every bin gets the fraction of ones among all the labels. Use only those in the bin.",
            lambda y, p, edges: _per_bin(lambda *_: y.mean())(y, p, edges),
        ),
        Mistake(
            "sums-for-means",
            "Both arrays hold sums. Divide each by the number of examples in its bin.",
            _totals,
        ),
        Mistake(
            "both-divided-by-all",
            "Both arrays hold a bin's sum divided by the number of all the examples. Divide by the"
            " number in that bin.",
            lambda y, p, edges: _totals(y, p, edges) / len(y),
        ),
        Mistake(
            "pairs-for-arrays",
            "You return a pair for each bin. Return two arrays: all the mean probabilities, then "
            "all the fractions.",
            lambda y, p, edges: np.transpose(reliability_curve(y, p, edges)),
        ),
    ),
)


def _expected_costs(p: np.ndarray, costs: np.ndarray) -> np.ndarray:
    return costs[0] + np.outer(p, costs[1] - costs[0])


def _decisions(rng: Generator) -> Iterator[Arguments]:
    yield np.array([0.1, 0.6, 0.9]), np.array([[0.0, 4], [1, 0]])
    yield np.array([0.1, 0.4, 0.7, 0.95]), np.array([[0.0, 1, 9], [4, 1, 0]])
    yield np.array([0.2, 0.4, 0.6, 0.8]), np.array([[3.0, 6], [9, 2]])
    for n, actions in ((6, 3), (7, 4), (9, 5)):
        # Costs that rise for one class and fall for the other leave most actions in play.
        steps = np.sort(rng.integers(1, 9, (2, actions))).cumsum(axis=1)
        costs = rng.permutation(np.array([steps[0], steps[1, ::-1]], dtype=float), axis=1)
        p = rng.permutation(np.arange(1, 100)) / 100
        best, second = np.sort(_expected_costs(p, costs)).T[:2]
        yield p[second - best > 0.005][:n], costs


CHEAPEST_ACTION = Exercise(
    cheapest_action,
    title="The cheapest action",
    points=2,
    cases=_decisions,
    hints=(
        "Make a table of expected costs, with a row for each example and a column for each "
        "action. Then pick from each row.",
        "Row 0 of `costs` is weighted by the probability of class 0, and row 1 by that of class 1.",
        "An (N, 2) array of both probabilities, times `costs`, is the table. `argmin` along the "
        "right axis gives positions, where `min` gives values.",
    ),
    mistakes=(
        Mistake(
            "classes-swapped",
            "The probabilities are paired with the wrong rows. `p` is the probability of class "
            "1, so it goes with `costs[1]`.",
            lambda p, costs: cheapest_action(1 - p, costs),
        ),
        Mistake(
            "costliest-action",
            "You pick the action with the highest expected cost. These are costs, not scores.",
            lambda p, costs: cheapest_action(p, -costs),
        ),
        Mistake(
            "cost-for-action",
            "You return the lowest expected cost. Return the number of the action that has it.",
            lambda p, costs: _expected_costs(p, costs).min(axis=1),
        ),
        Mistake(
            "wrong-axis",
            "You find the best example for each action. Find the best action for each example.",
            lambda p, costs: _expected_costs(p, costs).argmin(axis=0),
        ),
        Mistake(
            "class-decided-first",
            "You act as if the likelier class were certain. Weigh both rows of `costs` by their "
            "probabilities: an unlikely mistake can still be too expensive.",
            lambda p, costs: cheapest_action(np.round(p), costs),
        ),
        Mistake(
            "class-0-left-out",
            "You pick the same action whatever p is: the one that is cheapest for class 1. Are the "
            "costs for class 0 left out, or has their weight, 1 - p, lost its parentheses?",
            lambda p, costs: cheapest_action(np.ones_like(p), costs),
        ),
        Mistake(
            "class-0-not-weighted",
            "The costs for class 0 count in full. They arise only with probability 1 - p.",
            lambda p, costs: (costs[0] + np.outer(p, costs[1])).argmin(axis=1),
        ),
        Mistake(
            "one-action-for-all",
            "You choose one action for all the examples together. Choose one for each.",
            lambda p, costs: _expected_costs(p, costs).sum(axis=0).argmin(),
        ),
        Mistake(
            "axis-left-out",
            "You return the position of the lowest entry in the whole table of expected costs. "
            "`argmin` needs an axis, to choose once for each example.",
            lambda p, costs: _expected_costs(p, costs).argmin(),
        ),
        Mistake(
            "table-returned",
            "This is the table of expected costs. One step remains: choose from each row.",
            _expected_costs,
        ),
        Mistake(
            "class-1-left-out",
            "Only the costs for class 0 count, so you always pick the same action. Add what each "
            "action costs if the class is 1.",
            lambda p, costs: cheapest_action(np.zeros_like(p), costs),
        ),
        Mistake(
            "spam-costs-written-in",
            "You use the thresholds or the costs of the spam filter. Work from `costs`, which may "
            "be any table.",
            lambda p, costs: cheapest_action(p, np.array([[0, 0.3, 10], [1, 0.3, 0]])),
        ),
        Mistake(
            "likelier-class-returned",
            "You return the likelier class. The result is an action, and depends on `costs`.",
            lambda p, costs: (p >= 0.5).astype(int),
        ),
        Mistake(
            "two-action-threshold",
            "The threshold of section 4.7 holds only for two actions, where a right decision is "
            "free. Compare the expected costs of all the actions.",
            lambda p, costs: (p > costs[0, 1] / (costs[0, 1] + costs[1, 0])).astype(int),
        ),
        Mistake(
            "first-two-actions-only",
            "You only ever choose between actions 0 and 1. Every column of `costs` is an action.",
            lambda p, costs: cheapest_action(p, costs[:, :2]),
        ),
        Mistake(
            "three-actions-assumed",
            "Your function needs three actions, but `costs` may have any number of columns.",
            lambda p, costs: cheapest_action(p, costs[:, [0, 1, 2]]),
        ),
        Mistake(
            "larger-term-only",
            "You judge each action by the larger of its two weighted costs. The expected cost is "
            "their sum.",
            lambda p, costs: np.maximum(np.outer(1 - p, costs[0]), np.outer(p, costs[1])).argmin(
                axis=1
            ),
        ),
    ),
)


def _odds(p: Any) -> Any:
    return p / (1 - p)


def _from_odds(odds: Any) -> Any:
    return odds / (1 + odds)


SHIFTED_PROBABILITY = Exercise(
    shifted_probability,
    title="Derive: a probability under a new base rate",
    points=2,
    symbolic=True,
    cases=lambda rng: [tuple(probabilities(rng, 3)) for _ in range(6)],
    hints=(
        "Write the equation for the odds twice, once with each base rate. The ratio of the "
        "densities is the same in both.",
        "Solve the old equation for that ratio, and put it into the new one. "
        "That gives the new odds.",
        "The new odds are the old odds, divided by the odds of `old_rate` and multiplied by those "
        "of `new_rate`. Odds of r to 1 are a probability of r / (1 + r).",
    ),
    mistakes=(
        Mistake(
            "not-normalized",
            "You rescaled p by the ratio of the rates, which can take it above 1. Class 0 has a "
            "new rate too, and the two probabilities must still add up to 1.",
            lambda p, old, new: p * new / old,
        ),
        Mistake(
            "odds-returned",
            "These are the new odds. Turn them back into a probability.",
            lambda p, old, new: _odds(shifted_probability(p, old, new)),
        ),
        Mistake(
            "log-odds-returned",
            "This is the new score, the log-odds. Turn it back into a probability.",
            lambda p, old, new: sp.log(_odds(shifted_probability(p, old, new))),
        ),
        Mistake(
            "rates-swapped",
            "Your probability rises when class 1 becomes rarer. The old rate is to be divided "
            "out, and the new one multiplied in.",
            lambda p, old, new: shifted_probability(p, new, old),
        ),
        Mistake(
            "old-rate-kept",
            "The new prior is multiplied in, but the old one is still inside p. If the rate "
            "does not change, p should not either.",
            lambda p, old, new: shifted_probability(p, 0.5, new),
        ),
        Mistake(
            "class-0-rate-unchanged",
            "You scaled the odds by the ratio of the two rates. The rate of class 0 changes too, "
            "so it takes the ratio of their odds.",
            lambda p, old, new: _from_odds(_odds(p) * new / old),
        ),
        Mistake(
            "odds-factor-on-p",
            "You multiplied p by the factor that belongs to its odds, which can take it above 1. "
            "Go from p to the odds, rescale those, and come back.",
            lambda p, old, new: p * _odds(new) / _odds(old),
        ),
        Mistake(
            "difference-added",
            "You added the change in the rate to p, which can take it outside 0 to 1. "
            "In Bayes' rule the prior is a factor.",
            lambda p, old, new: p + new - old,
        ),
        Mistake(
            "p-for-odds",
            "You used p where the old odds belong. The odds are p / (1 - p).",
            lambda p, old, new: _from_odds(p * _odds(new) / _odds(old)),
        ),
        Mistake(
            "old-rate-multiplied",
            "The odds of the old rate are multiplied in a second time. They are already inside p, "
            "and must be divided out.",
            lambda p, old, new: shifted_probability(p, 1 - old, new),
        ),
        Mistake(
            "new-rate-upside-down",
            "The odds of the new rate are upside down, so your probability falls as class 1 "
            "becomes more common.",
            lambda p, old, new: shifted_probability(p, old, 1 - new),
        ),
        Mistake(
            "class-0-ratio-upside-down",
            "The ratio of the rates of class 0 is upside down. For each class, divide by its old "
            "rate and multiply by its new one.",
            lambda p, old, new: _from_odds(_odds(p) * new / old * (1 - new) / (1 - old)),
        ),
        Mistake(
            "odds-with-rate-ratio",
            "Two things. The odds change by the ratio of the rates' odds, since class 0 has a new "
            "rate too. And they must then be turned back into a probability.",
            lambda p, old, new: _odds(p) * new / old,
        ),
        Mistake(
            "density-ratio-returned",
            "This is the ratio of the densities, with the old rate divided out. Multiply in the "
            "odds of the new rate, and turn the result into a probability.",
            lambda p, old, new: _odds(p) / _odds(old),
        ),
        Mistake(
            "sigmoid-of-odds",
            "You apply the sigmoid to the new odds, but it takes log-odds. Odds of u to v are a "
            "probability of u / (u + v).",
            lambda p, old, new: _from_odds(sp.exp(_odds(shifted_probability(p, old, new)))),
        ),
        Mistake(
            "p-for-score",
            "You add the right shift, but to p itself. It belongs on the score, which is the log-"
            "odds of p.",
            lambda p, old, new: _from_odds(sp.exp(p) * _odds(new) / _odds(old)),
        ),
        Mistake(
            "difference-added-to-score",
            "You add the change in the rate to the score. The score changes by as much as the log-"
            "odds of the rate do.",
            lambda p, old, new: _from_odds(_odds(p) * sp.exp(new - old)),
        ),
        Mistake(
            "odds-added",
            "You add and subtract the odds of the rates. They are factors; only their logarithms "
            "add.",
            lambda p, old, new: _from_odds(_odds(p) + _odds(new) - _odds(old)),
        ),
    ),
)


def _resampled(rng: Generator) -> Iterator[Arguments]:
    by_hand = np.array([[0, 0, 1], [2, 1, 2], [0, 0, 0], [1, 2, 0], [1, 1, 0]])
    yield np.array([0.0, 3, 9]), by_hand, 0.5
    for n, rounds, level in ((4, 12, 0.8), (7, 60, 0.9), (9, 150, 0.95), (12, 100, 0.6)):
        yield rng.exponential(2, n).round(2), rng.integers(n, size=(rounds, n)), level


def _middle(statistics: np.ndarray, level: float) -> np.ndarray:
    """The interval that holds the middle `level` of any numbers."""
    return np.quantile(statistics, 0.5 + np.array([-level, level]) / 2)


def _of_means(interval: Callable[[np.ndarray, float], Any]) -> Callable[..., Any]:
    """The right means of the resamples, and a mistaken `interval(means, level)` from them."""
    return lambda values, resamples, level: interval(values[resamples].mean(axis=1), level)


def _is_neighboring_mean(
    result: np.ndarray, values: np.ndarray, resamples: np.ndarray, level: float
) -> bool:
    means = np.sort(values[resamples].mean(axis=1))
    ranks = np.arange(len(means))
    return all(
        np.isclose(means[abs(ranks - rank) < 2], end).any()
        for end, rank in zip(result, _middle(ranks, level), strict=True)
    )


def _is_symmetric(
    result: np.ndarray, values: np.ndarray, resamples: np.ndarray, level: float
) -> bool:
    centers = [values.mean(), values[resamples].mean()]
    return bool(result[0] < result[1] and np.isclose(np.mean(result), centers).any())


BOOTSTRAP_INTERVAL = Exercise(
    bootstrap_interval,
    title="A bootstrap interval",
    points=3,
    cases=_resampled,
    hints=(
        "Two steps: one mean for each resample, then two quantiles of those B means.",
        "`values[resamples]` has shape (B, N), with one resample in each row.",
        "The fraction `1 - level` is left outside, half below and half above. At a level of 0.9, "
        "the quantiles are 0.05 and 0.95.",
    ),
    mistakes=(
        Mistake(
            "tails-not-halved",
            "You cut off `1 - level` at each end, which is twice too much. The two ends share it.",
            _of_means(lambda means, level: np.quantile(means, [1 - level, level])),
        ),
        Mistake(
            "lower-tail-only-halved",
            "The lower end is right, but you cut off all of `1 - level` at the top. "
            "Each end loses half of it.",
            _of_means(lambda means, level: np.quantile(means, [(1 - level) / 2, level])),
        ),
        Mistake(
            "one-mean-for-all",
            "Both ends are the mean of all the resamples together. `mean` needs an axis, to give "
            "one number for each resample.",
            lambda values, resamples, level: _middle(values[resamples].mean(), level),
        ),
        Mistake(
            "spread-of-values",
            "This is the range of single values. The interval is for their mean, which varies "
            "much less: take the mean of each resample first.",
            lambda values, resamples, level: _middle(values, level),
        ),
        Mistake(
            "means-not-taken",
            "You take quantiles of all the resampled values together. Reduce each resample to "
            "its mean first.",
            lambda values, resamples, level: _middle(values[resamples], level),
        ),
        Mistake(
            "wrong-axis",
            "You average across the resamples, which gives N means. Each resample is a row, and "
            "there should be B means.",
            lambda values, resamples, level: bootstrap_interval(values, resamples.T, level),
        ),
        Mistake(
            "positions-averaged",
            "You average `resamples` itself. It holds positions, to be looked up in `values`.",
            lambda values, resamples, level: _middle(resamples.mean(axis=1), level),
        ),
        Mistake(
            "percent-for-fraction",
            "Both ends are near the smallest mean. `np.percentile` counts from 0 to 100, and "
            "`np.quantile` from 0 to 1.",
            _of_means(lambda means, level: np.percentile(means, _middle(np.arange(2), level))),
        ),
        Mistake(
            "level-ignored",
            "Your interval is always the 95% one. Work the quantiles out from `level`.",
            _of_means(lambda means, level: _middle(means, 0.95)),
        ),
        Mistake(
            "level-left-outside",
            "Your interval holds the fraction `1 - level` of the means. It should hold `level`.",
            _of_means(lambda means, level: _middle(means, 1 - level)),
        ),
        Mistake(
            "sum-for-mean",
            "This is the interval for the sum of the values. Take each resample's mean.",
            lambda values, resamples, level: bootstrap_interval(
                len(values) * values, resamples, level
            ),
        ),
        Mistake(
            "bell-curve-assumed",
            "Your interval is symmetric, as if the means followed a Gaussian. Read its ends off "
            "the means themselves, as quantiles.",
            _of_means(
                lambda means, level: [
                    NormalDist(means.mean(), means.std()).inv_cdf(q)
                    for q in _middle(np.arange(2), level)
                ]
            ),
            recognize=_is_symmetric,
        ),
        Mistake(
            "ends-swapped",
            "Both ends are right, in the wrong order. The lower one comes first.",
            lambda values, resamples, level: bootstrap_interval(values, resamples, level)[::-1],
        ),
        Mistake(
            "nearest-mean",
            "Very close: each of your ends is one of the means next to the right value. "
            "Use `np.quantile` with its default method, which interpolates between them.",
            _of_means(
                lambda means, level: np.quantile(
                    means, _middle(np.arange(2), level), method="nearest"
                )
            ),
            recognize=_is_neighboring_mean,
        ),
        Mistake(
            "one-sided",
            "You cut off all of `1 - level` at the top, and nothing at the bottom. The two ends "
            "share it.",
            _of_means(lambda means, level: np.quantile(means, [0, level])),
        ),
        Mistake(
            "level-fixed-at-90",
            "Your quantiles are always 0.05 and 0.95. Work them out from `level`.",
            _of_means(lambda means, level: _middle(means, 0.9)),
        ),
        Mistake(
            "full-range",
            "These are the lowest and the highest mean. Leave out the fraction `1 - level` of "
            "them.",
            _of_means(lambda means, level: _middle(means, 1)),
        ),
        Mistake(
            "means-not-sorted",
            "You pick two means by their position in the order in which they were drawn. A "
            "quantile goes by their size: use `np.quantile`.",
            _of_means(
                lambda means, level: means[(len(means) * _middle(np.arange(2), level)).astype(int)]
            ),
        ),
        Mistake(
            "quantiles-averaged",
            "You take quantiles within each resample, and average those. Do it the other way "
            "round: a mean for each resample, then quantiles of the means.",
            lambda values, resamples, level: np.mean(
                [_middle(row, level) for row in values[resamples]], axis=0
            ),
        ),
        Mistake(
            "repeats-dropped",
            "A value that is drawn twice counts only once in your means. It must count each time: "
            "that is what makes the resamples differ.",
            lambda values, resamples, level: _middle(
                np.array([values[np.unique(row)].mean() for row in resamples]), level
            ),
        ),
        Mistake(
            "values-sorted",
            "You sort `values`, so the positions in `resamples` point to other numbers. It is the "
            "means whose order matters.",
            lambda values, resamples, level: bootstrap_interval(np.sort(values), resamples, level),
        ),
        Mistake(
            "first-resample-only",
            "These are quantiles of the values in the first resample. Take a mean for every "
            "resample, then quantiles of those means.",
            lambda values, resamples, level: _middle(values[resamples[0]], level),
        ),
        Mistake(
            "last-resample-only",
            "Both ends are the mean of the last resample. Keep the mean of every resample, and "
            "take quantiles after the loop.",
            _of_means(lambda means, level: _middle(means[-1:], level)),
        ),
        Mistake(
            "interval-reflected",
            "You mirror the quantiles about the mean of `values`, which gives another kind of "
            "bootstrap interval. The percentile interval is the quantiles themselves.",
            lambda values, resamples, level: (
                2 * values.mean() - bootstrap_interval(values, resamples, level)[::-1]
            ),
        ),
    ),
)

WEEK = Week(
    "13_project",
    "Project: a spam filter, end to end",
    (
        ALREADY_SEEN,
        PAIRED_DIFFERENCE,
        RELIABILITY_CURVE,
        CHEAPEST_ACTION,
        SHIFTED_PROBABILITY,
        BOOTSTRAP_INTERVAL,
    ),
)
