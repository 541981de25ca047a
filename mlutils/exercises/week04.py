"""Week 4: one-vs-all, held-out data, and the measures of a classifier."""

from collections.abc import Callable, Iterator
from operator import itemgetter
from typing import Any

import numpy as np
from numpy.random import Generator

from ..checking import Exercise, Mistake
from ..checking.exercise import Arguments
from ..formulas.arrays import add_ones
from ..formulas.descent import gradient_descent
from ..formulas.evaluation import (
    area_under_roc,
    confusion_matrix,
    precision,
    recall,
    roc_point,
    train_test_split,
)
from ..formulas.evaluation_steps import cost_threshold
from ..formulas.logistic import sigmoid
from ..formulas.one_vs_all import predict_one_vs_all, train_one_vs_all
from .draws import between, design, labels, numbers, probabilities
from .week import Week

#: (N, D, K), with N, D + 1 and K all different.
SIZES = ((4, 1, 3), (6, 2, 4), (7, 3, 3), (9, 2, 5))


def _trainings(rng: Generator) -> Iterator[Arguments]:
    for (n, d, k), steps in zip(SIZES, (1, 2, 4, 3), strict=True):
        yield design(rng, n, d), labels(rng, n, k), k, between(rng, 0.3, 0.8), steps


def _trained_on(targets: Callable[..., np.ndarray], start: float = 0) -> Callable[..., np.ndarray]:
    """One-vs-all with `targets(y, k)` as the labels of model k."""

    def train(X: np.ndarray, y: np.ndarray, n_classes: int, rate: float, steps: int) -> np.ndarray:
        w = np.full(X.shape[1], start)
        models = [gradient_descent(w, X, targets(y, k), rate, steps) for k in range(n_classes)]
        return np.column_stack(models)

    return train


def _start_carried_over(
    X: np.ndarray, y: np.ndarray, n_classes: int, rate: float, steps: int
) -> np.ndarray:
    models = [np.zeros(X.shape[1])]
    for k in range(n_classes):
        models.append(gradient_descent(models[-1], X, y == k, rate, steps))
    return np.column_stack(models[1:])


TRAIN_ONE_VS_ALL = Exercise(
    train_one_vs_all,
    title="One model for each class",
    points=3,
    cases=_trainings,
    hints=(
        "Loop over the classes. Each pass is one call of `gradient_descent`, on all of `X`.",
        "Only the labels change from pass to pass. `y == k` is true for class k, and "
        "`.astype(int)` makes ones and zeros of it.",
        "Make `W` with `np.zeros`, one row for each column of `X`, and fill `W[:, k]` in pass k.",
    ),
    mistakes=(
        Mistake(
            "models-in-rows",
            "The weights are right, but each model is a row. Model k belongs in column k, so that "
            "`X @ W` gives all the scores.",
            lambda *arguments: train_one_vs_all(*arguments).T,
        ),
        Mistake(
            "labels-not-recoded",
            "Every model is trained on the original labels, so they all come out the same. "
            "Model k needs its own labels: 1 for class k, and 0 for the rest.",
            _trained_on(lambda y, k: y),
        ),
        Mistake(
            "classes-from-one",
            "Column k is trained for class k + 1, and class 0 has no model. "
            "Classes are numbered from 0.",
            _trained_on(lambda y, k: y == k + 1),
        ),
        Mistake(
            "rest-is-positive",
            "Every sign is reversed, as when the rest is labeled 1. Class k is the positive class "
            "of model k.",
            _trained_on(lambda y, k: y != k),
        ),
        Mistake(
            "plus-minus-labels",
            "You label the rest -1. The log loss needs labels 0 and 1.",
            _trained_on(lambda y, k: np.where(y == k, 1, -1)),
        ),
        Mistake(
            "label-kept",
            "The rest is labeled 0, but class k keeps the label k. It should become 1.",
            _trained_on(lambda y, k: y * (y == k)),
        ),
        Mistake(
            "labels-overwritten",
            "Model 0 is right, but each later one is trained on labels made from the previous "
            "model's. Give the 0/1 labels a name of their own, so that `y` stays as it was.",
            _trained_on(lambda y, k: (y == 0) * (k <= 1)),
        ),
        Mistake(
            "start-carried-over",
            "Each model starts from the previous model's weights. Start every one from zeros.",
            _start_carried_over,
        ),
        Mistake(
            "starts-from-ones",
            "Your models start from weights of 1. Start them from zeros.",
            _trained_on(lambda y, k: y == k, start=1),
        ),
        Mistake(
            "rest-left-out",
            "Model k sees only the examples of class k. It needs all the others too, as its "
            "negative class.",
            lambda X, y, n_classes, rate, steps: np.column_stack(
                [
                    train_one_vs_all(X[y == k], 0 * y[y == k], 1, rate, steps)
                    for k in range(n_classes)
                ]
            ),
        ),
    ),
)


def _models_and_rows(rng: Generator) -> Iterator[Arguments]:
    # Two models claim the first row and the last, and no model the middle two.
    W = np.array([[-1.0, -0.4, -2.0], [-1.0, 0.5, 1.2]])
    yield W, add_ones(np.array([[3.0], [0.3], [-0.8], [2.0]]))
    for n, d, k in SIZES[1:]:
        while True:
            W, X = numbers(rng, d + 1, k), design(rng, n, d)
            if np.diff(np.sort(X @ W)).min() > 0.02 and abs(X @ W).min() > 0.005:
                yield W, X
                break


PREDICT_ONE_VS_ALL = Exercise(
    predict_one_vs_all,
    title="The most confident model wins",
    points=2,
    cases=_models_and_rows,
    hints=(
        "First get a table of scores, with a row for each example and a column for each class.",
        "`np.argmax` gives the position of the largest entry, where `np.max` gives its value.",
        "The table has shape (N, K) and the result (N,). `axis` names the axis that disappears.",
    ),
    mistakes=(
        Mistake(
            "classes-from-one",
            "Every label is 1 too large. Classes are numbered from 0, like the columns of `W`.",
            lambda W, X: predict_one_vs_all(W, X) + 1,
        ),
        Mistake(
            "wrong-axis",
            "You find the best example for each class. You want the best class for each example, "
            "which is the other axis.",
            lambda W, X: np.argmax(X @ W, axis=0),
        ),
        Mistake(
            "no-axis",
            "This is the position of the largest score in the whole table. "
            "Give `axis`, to get one for each example.",
            lambda W, X: np.argmax(X @ W),
        ),
        Mistake(
            "smallest-score",
            "You choose the class with the smallest score. Take the largest.",
            lambda W, X: predict_one_vs_all(-W, X),
        ),
        Mistake(
            "score-for-label",
            "These are the winning scores. Return which class has each of them.",
            lambda W, X: np.max(X @ W, axis=1),
        ),
        Mistake(
            "probability-for-label",
            "These are the winning probabilities. Return which class has each of them.",
            lambda W, X: sigmoid(np.max(X @ W, axis=1)),
        ),
        Mistake(
            "first-to-say-yes",
            "You take the first model that reaches p = 0.5, or class 0 if none does. Several may, "
            "or none: compare the models with each other, with no threshold.",
            lambda W, X: np.argmax(X @ W >= 0, axis=1),
        ),
        Mistake(
            "last-to-say-yes",
            "You take the last model that reaches p = 0.5, or class 0 if none does. Several may, "
            "or none: compare the models with each other, with no threshold.",
            lambda W, X: np.max((X @ W >= 0) * np.arange(W.shape[1]), axis=1),
        ),
        Mistake(
            "negative-scores-ignored",
            "When all of an example's scores are negative, you answer class 0. "
            "The largest score wins even then.",
            lambda W, X: np.argmax(np.maximum(X @ W, 0), axis=1),
        ),
        Mistake(
            "weights-transposed",
            "You treat the rows of `W` as the models. They are its columns: `W` is (D+1, K).",
            lambda W, X: predict_one_vs_all(W.T, X),
        ),
        Mistake(
            "bias-left-out",
            "Your scores leave out the biases, which are row 0 of `W`.",
            lambda W, X: predict_one_vs_all(W[1:], X[:, 1:]),
        ),
        Mistake(
            "table-returned",
            "This is every class's probability for every example. Reduce each row to one label.",
            lambda W, X: sigmoid(X @ W),
        ),
    ),
)


def _sorted_tables(rng: Generator) -> Iterator[Arguments]:
    # Column 0 numbers the rows. Each size is exact, so the way of rounding does not matter.
    for n, d, fraction in ((8, 1, 0.25), (48, 2, 0.375), (64, 1, 0.25)):
        X = np.column_stack([np.arange(n), numbers(rng, n, d)])
        yield X, 3 * np.arange(n) // n, fraction, np.random.default_rng(rng.integers(2**32))


def _row_numbers(split: tuple[np.ndarray, ...]) -> np.ndarray:
    return np.r_[split[0][:, 0], split[1][:, 0]].astype(int)


def _rows_are_whole(split: tuple[np.ndarray, ...], X: np.ndarray) -> bool:
    return np.array_equal(np.vstack(split[:2]), X[_row_numbers(split)])


def _each_row_once(split: tuple[np.ndarray, ...], X: np.ndarray) -> bool:
    return len(set(_row_numbers(split))) == len(X)


def _labels_follow(split: tuple[np.ndarray, ...], y: np.ndarray) -> bool:
    return np.array_equal(np.concatenate(split[2:]), y[_row_numbers(split)])


def _is_regular(split: tuple[np.ndarray, ...]) -> bool:
    """Whether the test rows are evenly spaced, and too many for that to be chance."""
    rows = np.sort(split[1][:, 0])
    return len(rows) > 10 and np.ptp(np.diff(rows)) == 0


def _cut(X: np.ndarray, y: np.ndarray, fraction: float) -> tuple[np.ndarray, ...]:
    """A split in the order given, with the training rows first."""
    n_train = round((1 - fraction) * len(y))
    return X[:n_train], X[n_train:], y[:n_train], y[n_train:]


def _cut_rows(X: np.ndarray, y: np.ndarray, fraction: float, rows: np.ndarray) -> tuple[Any, ...]:
    return _cut(X[rows], y[rows], fraction)


def _shuffled_cut(X: np.ndarray, y: np.ndarray, fraction: float, rng: Generator) -> tuple[Any, ...]:
    return _cut_rows(X, y, fraction, rng.permutation(len(y)))


def _misarranged(split: Callable[..., Any], suffix: str) -> tuple[Mistake, ...]:
    """Results of the wrong shape are matched by value, so once for each usual way to cut."""
    return (
        Mistake(
            f"sizes-swapped-{suffix}",
            "Your training set has the size meant for the test set. `test_fraction` is the test "
            "set's share, and the training rows are returned first.",
            lambda X, y, fraction, rng: split(X, y, 1 - fraction, rng),
        ),
        Mistake(
            f"result-order-{suffix}",
            "You return the training pair and then the test pair. The order is both parts of "
            "`X`, then both parts of `y`.",
            lambda *arguments: itemgetter(0, 2, 1, 3)(split(*arguments)),
        ),
    )


TRAIN_TEST_SPLIT = Exercise(
    train_test_split,
    title="A random split",
    points=2,
    cases=_sorted_tables,
    accepts=lambda split, X, y, *_: (
        _rows_are_whole(split, X)
        and _each_row_once(split, X)
        and _labels_follow(split, y)
        and not _is_regular(split)
    ),
    hints=(
        "Shuffle the row numbers, not the data. One order then serves both `X` and `y`.",
        "Cut the shuffled numbers in two with slices, at the size of the test set.",
        "An array of row numbers selects those rows: `X[rows]` and `y[rows]`.",
    ),
    mistakes=(
        Mistake(
            "not-shuffled",
            "Your test rows are a block, or evenly spaced, so they depend on how the file happens "
            "to be ordered. Choose them at random, with `rng`.",
            lambda X, y, fraction, rng: _cut(X, y, fraction),
            recognize=lambda split, X, y, *_: _is_regular(split) and _each_row_once(split, X),
        ),
        Mistake(
            "labels-parted-from-rows",
            "Rows have ended up with other rows' labels. `X` and `y` must be put in the same "
            "order, so draw one order and use it for both.",
            lambda X, y, fraction, rng: _cut(rng.permutation(X), rng.permutation(y), fraction),
            recognize=lambda split, X, y, *_: (
                _rows_are_whole(split, X) and not _labels_follow(split, y)
            ),
        ),
        Mistake(
            "rows-repeated",
            "Some rows appear twice and others not at all. Each must be in exactly one set: "
            "draw one shuffled order, and cut it in one place.",
            lambda X, y, fraction, rng: _cut_rows(X, y, fraction, rng.choice(len(y), len(y))),
            recognize=lambda split, X, y, *_: (
                _rows_are_whole(split, X) and not _each_row_once(split, X)
            ),
        ),
        *_misarranged(train_test_split, "test-first"),
        *_misarranged(_shuffled_cut, "test-last"),
    ),
)


def _confusions(rng: Generator) -> Iterator[Arguments]:
    yield np.array([0, 0, 0, 1, 2]), np.array([0, 1, 1, 1, 0]), 3
    for n, k in ((7, 2), (12, 4)):
        yield labels(rng, n, k), labels(rng, n, k), k
    yield np.array([0, 1, 1]), np.array([1, 1, 0]), 3


CONFUSION_MATRIX = Exercise(
    confusion_matrix,
    title="The confusion matrix",
    points=2,
    cases=_confusions,
    hints=(
        "Start from a table of zeros, and let each example add 1 to one entry.",
        "`zip(y, predicted)` gives each example's two labels. They are its row and its column.",
    ),
    mistakes=(
        Mistake(
            "axes-swapped",
            "Your rows are the predicted classes. Here the row is the true class, and the column "
            "is the prediction.",
            lambda y, predicted, k: confusion_matrix(predicted, y, k),
        ),
        Mistake(
            "repeats-not-counted",
            "No entry gets past 1. Either you assign 1 instead of adding it, or you index with "
            "whole arrays, where `+= 1` counts a repeated position only once. Use a loop.",
            lambda y, predicted, k: confusion_matrix(y, predicted, k) > 0,
        ),
        Mistake(
            "classes-from-one",
            "Everything is shifted by one row and one column. Classes are numbered from 0, so a "
            "label is already an index.",
            lambda y, predicted, k: confusion_matrix(y - 1, predicted - 1, k),
        ),
        Mistake(
            "size-from-data",
            "Your table shrinks when a class happens not to occur. Take its size from `n_classes`.",
            lambda y, predicted, k: confusion_matrix(y, predicted, y.max() + 1),
        ),
        Mistake(
            "right-answers-only",
            "Only the right answers are counted. Each error belongs in the table too, off the "
            "diagonal.",
            lambda y, predicted, k: confusion_matrix(y, predicted, k) * np.eye(k),
        ),
        Mistake(
            "errors-only",
            "Only the errors are counted. The right answers go on the diagonal.",
            lambda y, predicted, k: confusion_matrix(y, predicted, k) * (1 - np.eye(k)),
        ),
        Mistake(
            "fractions-for-counts",
            "These are fractions of all the examples. Return the counts themselves.",
            lambda y, predicted, k: confusion_matrix(y, predicted, k) / len(y),
        ),
    ),
)


def _decisions(rng: Generator) -> Iterator[Arguments]:
    """`y, predicted` with four different counts, so that no two ratios agree throughout."""
    drawn = [rng.choice(7, 4, replace=False) + 1 for _ in range(4)]
    for counts in (np.array([1, 3, 4, 2]), *drawn):
        yield np.divmod(rng.permutation(np.repeat(np.arange(4), counts)), 2)


def _ratio(name: str, message: str, ratio: Callable[..., float]) -> Mistake:
    """A mistake given as a function of TN, FP, FN and TP."""
    return Mistake(name, message, lambda y, guess: ratio(*confusion_matrix(y, guess, 2).ravel()))


OTHER_RATIOS = (
    _ratio(
        "accuracy",
        "This is the accuracy. The true negatives play no part in this measure.",
        lambda tn, fp, fn, tp: (tp + tn) / (tn + fp + fn + tp),
    ),
    _ratio(
        "divided-by-all",
        "You divide the true positives by the number of all examples. Divide by the size of just "
        "the group that the question is about (section 4.5).",
        lambda tn, fp, fn, tp: tp / (tn + fp + fn + tp),
    ),
    _ratio(
        "count-only",
        "This is the number of true positives. Turn it into a fraction.",
        lambda tn, fp, fn, tp: tp,
    ),
    _ratio(
        "divided-by-right-answers",
        "You divide by TP + TN, all the right answers. The denominator has the true positives "
        "and one kind of error.",
        lambda tn, fp, fn, tp: tp / (tp + tn),
    ),
    _ratio(
        "both-errors",
        "Your denominator has both the false positives and the false negatives. "
        "Only one kind belongs there.",
        lambda tn, fp, fn, tp: tp / (tp + fp + fn),
    ),
)


def _slips(measure: Callable[..., float], error: str) -> tuple[Mistake, ...]:
    """Ways to get TP / (TP + error) wrong, which are the same for precision and recall."""

    def count(y: np.ndarray, predicted: np.ndarray) -> float:
        return np.sum(y * predicted)

    def group(y: np.ndarray, predicted: np.ndarray) -> float:
        return count(y, predicted) / measure(y, predicted)

    return (
        Mistake(
            "true-negatives-counted",
            "Your numerator counts every right answer. A true positive needs both labels to be 1, "
            "not merely equal.",
            lambda y, predicted: np.sum(y == predicted) / group(y, predicted),
        ),
        Mistake(
            "complement",
            f"You have the share of the errors, {error} / (TP + {error}). "
            "Count the true positives instead.",
            lambda y, predicted: 1 - measure(y, predicted),
        ),
        Mistake(
            "odds-for-fraction",
            f"This is TP / {error}. The denominator is the whole group, true positives included.",
            lambda y, predicted: 1 / (1 / measure(y, predicted) - 1),
        ),
        Mistake(
            "missing-parentheses",
            f"This is TP / TP + {error}. The denominator needs parentheses.",
            lambda y, predicted: 1 + group(y, predicted) - count(y, predicted),
        ),
        Mistake(
            "class-zero-as-positive",
            "This is the measure for class 0. The positive class is 1.",
            lambda y, predicted: measure(1 - y, 1 - predicted),
        ),
        *OTHER_RATIOS,
    )


PRECISION = Exercise(
    precision,
    title="Precision",
    points=1,
    cases=_decisions,
    hints=(
        "Look only at the examples that were predicted 1. What fraction of them really are?",
        "`(y == 1) & (predicted == 1)` marks the true positives, and `np.sum` counts marks.",
    ),
    mistakes=(
        Mistake(
            "recall-for-precision",
            "This is the recall: you divide by the examples that really are positive. "
            "Precision divides by those that were predicted positive.",
            recall,
        ),
        *_slips(precision, "FP"),
    ),
)

RECALL = Exercise(
    recall,
    title="Recall",
    points=1,
    cases=_decisions,
    hints=(
        "Look only at the examples that really are 1. What fraction of them were found?",
        "The numerator is the same as for precision. The denominator does not involve `predicted`.",
    ),
    mistakes=(
        Mistake(
            "precision-for-recall",
            "This is the precision: you divide by the examples that were predicted positive. "
            "Recall divides by those that really are positive.",
            precision,
        ),
        *_slips(recall, "FN"),
    ),
)


def _rankings(rng: Generator) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    yield np.array([0, 0, 1, 0, 1]), np.array([0.1, 0.3, 0.3, 0.6, 0.8])
    for n in (7, 9, 12):
        yield labels(rng, n), np.array(probabilities(rng, n))


def _thresholded(rng: Generator) -> Iterator[Arguments]:
    for y, p in _rankings(rng):
        yield y, p, float(np.median(p[:5]))


def _point(name: str, message: str, point: Callable[..., tuple[float, float]]) -> Mistake:
    """A mistaken point, given as a function of TN, FP, FN and TP."""
    return Mistake(
        name,
        message,
        lambda y, p, threshold: point(*confusion_matrix(y, 1 * (p >= threshold), 2).ravel()),
    )


ROC_POINT = Exercise(
    roc_point,
    title="One point of the ROC curve",
    points=2,
    cases=_thresholded,
    hints=(
        "First turn the probabilities into decisions. Then look at each true class by itself.",
        "Both numbers are the fraction predicted 1: first among the examples with y = 0, then "
        "among those with y = 1.",
        "`a[y == 0]` keeps the entries of `a` that belong to class 0, and the mean of an array "
        "of truth values is the fraction that is true.",
    ),
    mistakes=(
        Mistake(
            "rates-swapped",
            "The two rates are right, but swapped. The false positive rate comes first, since it "
            "goes on the horizontal axis.",
            lambda y, p, threshold: roc_point(y, p, threshold)[::-1],
        ),
        Mistake(
            "tie-sent-to-zero",
            "A probability equal to the threshold is predicted 0. In this course a tie goes to "
            "class 1.",
            lambda y, p, threshold: roc_point(y, p, threshold + 1e-9),
        ),
        Mistake(
            "threshold-ignored",
            "You always cut at 0.5. Use the `threshold` that you are given.",
            lambda y, p, threshold: roc_point(y, p, 0.5),
        ),
        _point(
            "comparison-reversed",
            "These are the fractions predicted 0. Predict 1 where p is at or above the threshold.",
            lambda tn, fp, fn, tp: (tn / (tn + fp), fn / (fn + tp)),
        ),
        _point(
            "true-negative-rate",
            "Your first number is the fraction of negatives that are correctly left alone. "
            "The false positive rate is the fraction that are flagged.",
            lambda tn, fp, fn, tp: (tn / (tn + fp), tp / (fn + tp)),
        ),
        _point(
            "divided-by-all",
            "You divide both counts by N. Each rate is a fraction of its own true class.",
            lambda tn, fp, fn, tp: (fp / (tn + fp + fn + tp), tp / (tn + fp + fn + tp)),
        ),
        _point(
            "divided-by-flagged",
            "You divide both counts by the number predicted 1. Each rate is a fraction of its own "
            "true class.",
            lambda tn, fp, fn, tp: (fp / (fp + tp), tp / (fp + tp)),
        ),
        _point(
            "one-minus-precision",
            "Your first number is 1 minus the precision. The false positive rate divides by all "
            "the examples with y = 0, flagged or not.",
            lambda tn, fp, fn, tp: (fp / (fp + tp), tp / (fn + tp)),
        ),
        _point(
            "precision-for-recall",
            "Your second number is the precision. The true positive rate is the recall.",
            lambda tn, fp, fn, tp: (fp / (tn + fp), tp / (fp + tp)),
        ),
        _point(
            "counts-for-rates",
            "These are the counts FP and TP. Divide each by the size of its true class.",
            lambda tn, fp, fn, tp: (fp, tp),
        ),
    ),
)


def _pairs_in_order(y: np.ndarray, p: np.ndarray) -> float:
    return area_under_roc(y, p) * np.sum(y == 1) * np.sum(y == 0)


AREA_UNDER_ROC = Exercise(
    area_under_roc,
    title="The area under the curve",
    points=2,
    cases=_rankings,
    hints=(
        "Split `p` by true class, and compare every positive example with every negative one.",
        "A pair scores 1 if the positive has the larger p, ½ if the two are equal, and 0 "
        "otherwise. You want the mean score.",
        "Two loops will do. Or compare a column with a flat array: for once, the table of all "
        "pairs that broadcasting makes is just what you want.",
    ),
    mistakes=(
        Mistake(
            "ties-count-nothing",
            "A pair with equal probabilities counts as wrong. It counts as half right.",
            lambda y, p: area_under_roc(y, p - 1e-9 * y),
        ),
        Mistake(
            "ties-count-fully",
            "A pair with equal probabilities counts as right. It counts as only half right.",
            lambda y, p: area_under_roc(y, p + 1e-9 * y),
        ),
        Mistake(
            "order-reversed",
            "This is the fraction of pairs in the wrong order. The positive example should have "
            "the larger probability.",
            lambda y, p: area_under_roc(y, -p),
        ),
        Mistake(
            "thresholded-first",
            "You compare decisions made at 0.5. Compare the probabilities themselves: "
            "no threshold is involved.",
            lambda y, p: area_under_roc(y, p >= 0.5),
        ),
        Mistake(
            "count-only",
            "This is the number of pairs in the right order. Divide by the number of pairs.",
            _pairs_in_order,
        ),
        Mistake(
            "divided-by-examples",
            "You divide by the number of examples. Divide by the number of pairs: every positive "
            "is paired with every negative.",
            lambda y, p: _pairs_in_order(y, p) / len(y),
        ),
        Mistake(
            "divided-by-all-pairs",
            "You divide by N². Only pairs of one positive and one negative count.",
            lambda y, p: _pairs_in_order(y, p) / len(y) ** 2,
        ),
        Mistake(
            "missing-parentheses",
            "You divide by the number of positives and then multiply by the number of negatives. "
            "Their product needs parentheses.",
            lambda y, p: area_under_roc(y, p) * np.sum(y == 0) ** 2,
        ),
    ),
)

COST_THRESHOLD = Exercise(
    cost_threshold,
    title="Derive: the threshold from the costs",
    points=2,
    symbolic=True,
    cases=lambda rng: [(between(rng, 1.2, 3), between(rng, 4, 9)) for _ in range(6)],
    hints=(
        "Each decision can be wrong in one way only. Multiply the price of that error by its "
        "probability.",
        "Predicting 1 is wrong if y = 0, which has probability 1 - p. Predicting 0 is wrong with "
        "probability p.",
        "Solve (1 - p)·c_fp = p·c_fn for p.",
    ),
    mistakes=(
        Mistake(
            "costs-swapped",
            "Your threshold rises when a miss gets dearer, so it would cause more misses. "
            "A false positive can happen only when y = 0, which has probability 1 - p.",
            lambda c_fp, c_fn: cost_threshold(c_fn, c_fp),
        ),
        Mistake(
            "odds-for-probability",
            "This is the threshold for the odds, p / (1 - p). Go on and solve for p.",
            lambda c_fp, c_fn: c_fp / c_fn,
        ),
        Mistake(
            "odds-against",
            "This is (1 - p) / p at the threshold. Go on and solve for p.",
            lambda c_fp, c_fn: c_fn / c_fp,
        ),
        Mistake(
            "costs-subtracted",
            "The costs are subtracted, so equal ones would divide by 0 instead of giving 0.5. "
            "A term changes sign when it crosses the equals sign.",
            lambda c_fp, c_fn: c_fp / (c_fn - c_fp),
        ),
        Mistake(
            "sign-of-miss",
            "The cost of a miss has the wrong sign, so equal costs would divide by 0 instead of "
            "giving 0.5. Both expected costs are positive.",
            lambda c_fp, c_fn: cost_threshold(c_fp, -c_fn),
        ),
        Mistake(
            "false-alarm-costs-one",
            "This is right only if a false positive costs 1. Keep `c_fp` in the formula.",
            lambda c_fp, c_fn: cost_threshold(1, c_fn),
        ),
    ),
)

WEEK = Week(
    "04_multiclass",
    "Many classes, and how to judge a classifier",
    (
        TRAIN_ONE_VS_ALL,
        PREDICT_ONE_VS_ALL,
        TRAIN_TEST_SPLIT,
        CONFUSION_MATRIX,
        PRECISION,
        RECALL,
        ROC_POINT,
        AREA_UNDER_ROC,
        COST_THRESHOLD,
    ),
)
