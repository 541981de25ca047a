"""Week 4: one-vs-all, held-out data, and the measures of a classifier."""

from collections.abc import Callable, Iterator
from operator import itemgetter
from typing import Any

import numpy as np
from numpy.random import Generator

from ..checking.exercise import Arguments
from ..formulas.arrays import add_ones
from ..formulas.cross_entropy import gradient
from ..formulas.descent import fit_logistic, gradient_descent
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
from .legacy import Exercise, Mistake
from .shared.draws import between, design, labels, numbers, probabilities
from .week import Week

#: (N, D, K), with N, D + 1 and K all different.
SIZES = ((4, 1, 3), (6, 2, 4), (7, 3, 3), (9, 2, 5))


def _trainings(rng: Generator) -> Iterator[Arguments]:
    for (n, d, k), steps in zip(SIZES, (1, 2, 4, 3), strict=True):
        yield design(rng, n, d), labels(rng, n, k), k, between(rng, 0.3, 0.8), steps
    yield design(rng, 4, 1), np.array([0, 1, 1, 0]), 3, 0.5, 2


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


def _rearranged(change: Callable[[np.ndarray], np.ndarray]) -> Callable[..., np.ndarray]:
    return lambda *arguments: change(train_one_vs_all(*arguments))


def _trained_to_the_end(W: np.ndarray, X: np.ndarray, y: np.ndarray, *_: Any) -> bool:
    return all(abs(gradient(w, X, y == k)).max() < 1e-3 for k, w in enumerate(W.T))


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
        Mistake(
            "zeros-recoded",
            "Model 0 is trained on labels that are all 1, as when the rest is set to 0 and then "
            "every 0 to 1. Make the labels from `y` in one comparison.",
            _trained_on(lambda y, k: y * (y == k) == k),
        ),
        Mistake(
            "ones-recoded",
            "Only model 1 gets any positive labels, as when class k is set to 1 and then all "
            "that is not k to 0. Make the labels from `y` in one comparison.",
            _trained_on(lambda y, k: (y == k) * (k == 1)),
        ),
        Mistake(
            "class-one-kept",
            "Class 1 counts as positive for every model, because its label is already 1. Make "
            "the labels from `y` in one comparison.",
            _trained_on(lambda y, k: (y == k) | (y == 1)),
        ),
        Mistake(
            "rest-not-recoded",
            "Class k is labeled 1, but the other classes keep their own labels. They all become 0.",
            _trained_on(lambda y, k: np.where(y == k, 1, y)),
        ),
        Mistake(
            "classes-ordered",
            "Model k counts class k and all higher ones as positive. The labels are only names: "
            "class k alone is positive.",
            _trained_on(lambda y, k: y >= k),
        ),
        Mistake(
            "classes-from-data",
            "A class with no examples gets no column. Take the classes from `n_classes`, not "
            "from `y`.",
            lambda X, y, n_classes, rate, steps: train_one_vs_all(X, y, y.max() + 1, rate, steps),
        ),
        Mistake(
            "absent-class-untrained",
            "A class with no examples is left with weights of 0. Train all `n_classes` models: "
            "that one learns to say no.",
            lambda X, y, n_classes, rate, steps: (
                train_one_vs_all(X, y, n_classes, rate, steps) * np.isin(range(n_classes), y)
            ),
        ),
        Mistake(
            "last-class-dropped",
            "The last class has no column. One-vs-all needs all K models, and `range(K)` already "
            "stops at K - 1.",
            _rearranged(lambda W: W[:, :-1]),
        ),
        Mistake(
            "last-class-untrained",
            "The last column is still zeros. One-vs-all needs all K models, and `range(K)` "
            "already stops at K - 1.",
            _rearranged(lambda W: np.column_stack([W[:, :-1], 0 * W[:, -1]])),
        ),
        Mistake(
            "first-class-untrained",
            "Column 0 is still zeros. Classes are numbered from 0, and class 0 needs a model too.",
            _rearranged(lambda W: np.column_stack([0 * W[:, 0], W[:, 1:]])),
        ),
        Mistake(
            "last-model-stored",
            "Only the last column is filled. Store each model inside the loop.",
            _rearranged(lambda W: np.column_stack([0 * W[:, :-1], W[:, -1]])),
        ),
        Mistake(
            "last-model-returned",
            "This is the last model alone. Keep each one, in its own column.",
            _rearranged(lambda W: W[:, -1]),
        ),
        Mistake(
            "reshaped-for-transposed",
            "The numbers are right, but scrambled. `reshape` refills the table in reading order; "
            "to turn rows into columns, transpose it.",
            _rearranged(lambda W: W.T.reshape(W.shape)),
        ),
        Mistake(
            "models-end-to-end",
            "The models are right, but joined end to end. Put them side by side, as columns.",
            _rearranged(lambda W: W.T.ravel()),
        ),
        Mistake(
            "ones-added-again",
            "Each model has one weight too many, because you add a column of ones. `X` already "
            "has it.",
            lambda X, *others: train_one_vs_all(add_ones(X), *others),
        ),
        Mistake(
            "trained-to-the-end",
            "Each model is trained until its gradient vanishes. Use `gradient_descent`, with the "
            "given `rate` and `steps`.",
            lambda X, y, n_classes, *_: np.column_stack(
                [fit_logistic(X, 1 * (y == k)) for k in range(n_classes)]
            ),
            recognize=_trained_to_the_end,
        ),
    ),
)


def _models_and_rows(rng: Generator) -> Iterator[Arguments]:
    # Two models claim the first row and the last, and no model the middle two.
    W = np.array([[-1.0, -0.4, -2.0], [-1.0, 0.5, 1.2]])
    yield W, add_ones(np.array([[3.0], [0.3], [-0.8], [2.0]]))
    W = np.array([[0.5, -1.0, 2.0, 1.0], [-1.0, 4.0, 0.2, -3.0]])
    yield W, add_ones(np.array([[0.6], [1.0], [-2.0], [0.1], [-0.2]]))
    for n, d, k in SIZES[1:]:
        while True:
            W, X = numbers(rng, d + 1, k), design(rng, n, d)
            if np.diff(np.sort(X @ W)).min() > 0.02 and abs(X @ W).min() > 0.005:
                yield W, X
                break


def _last_to_beat(scores: np.ndarray, rivals: np.ndarray) -> Any:
    """The last class after class 0 whose score is above its rival's, or else class 0."""
    return np.max((scores[:, 1:] > rivals) * np.arange(1, scores.shape[1]), axis=1)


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
        Mistake(
            "furthest-from-zero",
            "You choose the score furthest from 0. A very negative score is a confident no, so "
            "the sign matters.",
            lambda W, X: np.argmax(abs(X @ W), axis=1),
        ),
        Mistake(
            "nearest-to-zero",
            "You choose the score nearest to 0, which is the least sure model. Take the largest.",
            lambda W, X: np.argmin(abs(X @ W), axis=1),
        ),
        Mistake(
            "best-not-updated",
            "You take the last class that beats class 0. When a class takes the lead, remember "
            "its score too.",
            lambda W, X: _last_to_beat(X @ W, X @ W[:, :1]),
        ),
        Mistake(
            "neighbors-compared",
            "You compare each class with the one before it. Compare it with the best so far.",
            lambda W, X: _last_to_beat(X @ W, X @ W[:, :-1]),
        ),
        Mistake(
            "unclaimed-rows",
            "You answer -1 when no model reaches p = 0.5. Every example gets a class: the "
            "largest score wins even if it is negative.",
            lambda W, X: np.where(np.max(X @ W, axis=1) >= 0, predict_one_vs_all(W, X), -1),
        ),
        Mistake(
            "normalized-by-class",
            "You divide each class's probabilities by their sum over the examples, which changes "
            "the winners. Compare the scores as they are.",
            lambda W, X: np.argmax(sigmoid(X @ W) / sigmoid(X @ W).sum(axis=0), axis=1),
        ),
        Mistake(
            "distance-for-score",
            "You divide each model's score by the length of its weights. Compare the scores as "
            "they are.",
            lambda W, X: predict_one_vs_all(W / np.linalg.norm(W, axis=0), X),
        ),
        Mistake(
            "scores-returned",
            "This is every class's score for every example. Reduce each row to one label.",
            lambda W, X: X @ W,
        ),
        Mistake(
            "votes-returned",
            "This is every model's yes or no for every example. Compare the scores instead, and "
            "give one label for each row.",
            lambda W, X: X @ W >= 0,
        ),
        Mistake(
            "winners-marked",
            "You mark the right winners in a table. Return each winner's column number.",
            lambda W, X: np.eye(W.shape[1])[predict_one_vs_all(W, X)],
        ),
        Mistake(
            "ones-added-again",
            "The shapes do not fit because you add a column of ones. `X` already has it.",
            lambda W, X: predict_one_vs_all(W, add_ones(X)),
        ),
    ),
)


def _sorted_tables(rng: Generator) -> Iterator[Arguments]:
    # Column 0 numbers the rows. One size rounds up and one down. The fixed seed makes sure that
    # a split of random size, or with repeats, is not right by luck.
    seeds = (*rng.integers(2**32, size=3), 0)
    sizes = ((8, 1, 0.25), (48, 2, 0.37), (64, 1, 0.255), (40, 1, 0.3))
    for (n, d, fraction), seed in zip(sizes, seeds, strict=True):
        X = np.column_stack([np.arange(n), numbers(rng, n, d)])
        yield X, 3 * np.arange(n) // n, fraction, np.random.default_rng(seed)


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


def _holding_out(choose: Callable[..., Any]) -> Callable[..., tuple[Any, ...]]:
    """A split that tests on the rows `choose(N, fraction, rng)`, and trains on the others."""

    def split(X: np.ndarray, y: np.ndarray, fraction: float, rng: Generator) -> tuple[Any, ...]:
        test = choose(len(y), fraction, rng)
        return np.delete(X, test, axis=0), X[test], np.delete(y, test), y[test]

    return split


def _training_on(choose: Callable[..., Any]) -> Callable[..., tuple[Any, ...]]:
    """A split with a fair test set, that trains on the rows `choose(order, size of that set)`."""

    def split(X: np.ndarray, y: np.ndarray, fraction: float, rng: Generator) -> tuple[Any, ...]:
        order, size = rng.permutation(len(y)), round(fraction * len(y))
        train, test = choose(order, size), order[:size]
        return X[train], X[test], y[train], y[test]

    return split


def _misarranged(split: Callable[..., Any], suffix: str) -> tuple[Mistake, ...]:
    """Results of the wrong shape are matched by value, so once for each usual way to cut."""

    def sized(size: Callable[[float], float]) -> Callable[..., Any]:
        return lambda X, y, fraction, rng: split(X, y, size(fraction * len(y)) / len(y), rng)

    def ordered(*order: int) -> Callable[..., Any]:
        return lambda *arguments: itemgetter(*order)(split(*arguments))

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
            ordered(0, 2, 1, 3),
        ),
        Mistake(
            f"labels-swapped-{suffix}",
            "`y_train` and `y_test` have changed places. The training part comes first, as it "
            "does for `X`.",
            ordered(0, 1, 3, 2),
        ),
        Mistake(
            f"rounded-down-{suffix}",
            "Your test set is sometimes one row short, because its size is rounded down, as "
            "`int` does. Use `round`.",
            sized(np.floor),
        ),
        Mistake(
            f"rounded-up-{suffix}",
            "Your test set sometimes has one row too many: its size is rounded up, or the "
            "training set's is rounded down. Use `round`.",
            sized(np.ceil),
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
        *_misarranged(
            _holding_out(lambda n, f, rng: rng.permutation(n)[: round(f * n)]), "rest-in-order"
        ),
        *_misarranged(
            _holding_out(lambda n, f, rng: rng.choice(n, round(f * n), replace=False)), "chosen"
        ),
        Mistake(
            "drawn-with-replacement",
            "The test rows are drawn with replacement, so some repeat and the training set is "
            "too large. Cut one shuffled order in two.",
            _holding_out(lambda n, f, rng: rng.choice(n, round(f * n))),
        ),
        Mistake(
            "coin-for-each-row",
            "Each row goes to the test set by its own coin toss, so the size varies. It must be "
            "exactly `round(test_fraction * N)`.",
            _holding_out(lambda n, f, rng: rng.random(n) < f),
        ),
        Mistake(
            "row-numbers-negated",
            "`~` turns a mask into its opposite, but it turns the row number i into -i - 1. Take "
            "the training rows from the rest of the shuffled order.",
            _training_on(lambda order, size: ~order[:size]),
        ),
        Mistake(
            "test-rows-kept",
            "The training set still has all the rows, so the test rows leak into it. Take them "
            "out.",
            _training_on(lambda order, size: np.sort(order)),
        ),
        Mistake(
            "test-rows-kept-shuffled",
            "The training set is the whole shuffled table, so the test rows leak into it. Take "
            "them out.",
            _training_on(lambda order, size: order),
        ),
        Mistake(
            "row-lost",
            "One row is in neither set. A slice stops before its end, so the second slice starts "
            "exactly where the first one ends.",
            _training_on(lambda order, size: order[size + 1 :]),
        ),
        Mistake(
            "columns-shuffled-apart",
            "Some rows are not rows of `X`: their entries have been shuffled apart, or changed. "
            "Move whole rows, and leave their values as they are.",
            lambda X, y, fraction, rng: _cut(rng.permuted(X, axis=0), y, fraction),
            recognize=lambda split, X, *_: not _rows_are_whole(split, X),
        ),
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
        Mistake(
            "rows-shared",
            "Every row is the same, and counts all the predictions. `[[0] * K] * K` repeats one "
            "list K times, and `counts[:, k]` is a whole column: add to one entry of an "
            "`np.zeros` table.",
            lambda y, predicted, k: np.tile(confusion_matrix(y, predicted, k).sum(axis=0), (k, 1)),
        ),
        Mistake(
            "whole-rows-counted",
            "Each example adds 1 to a whole row. It belongs in one entry, which needs both a row "
            "and a column.",
            lambda y, predicted, k: (
                np.tile(confusion_matrix(y, predicted, k).sum(axis=1), (k, 1)).T
            ),
        ),
        Mistake(
            "loop-over-classes",
            "Only the first K examples are counted. Loop over the examples, not the classes.",
            lambda y, predicted, k: confusion_matrix(y[:k], predicted[:k], k),
        ),
        Mistake(
            "last-example-skipped",
            "The last example is not counted. Check where your loop ends.",
            lambda y, predicted, k: confusion_matrix(y[:-1], predicted[:-1], k),
        ),
        Mistake(
            "first-example-skipped",
            "The first example is not counted. Positions start at 0.",
            lambda y, predicted, k: confusion_matrix(y[1:], predicted[1:], k),
        ),
        Mistake(
            "last-example-only",
            "Only the last example is counted. Make the table once, before the loop, and add to "
            "it inside.",
            lambda y, predicted, k: confusion_matrix(y[-1:], predicted[-1:], k),
        ),
        Mistake(
            "all-pairs",
            "You pair every true label with every prediction. Each example has one of each: go "
            "through the two arrays together.",
            lambda y, predicted, k: np.outer(
                confusion_matrix(y, predicted, k).sum(axis=1),
                confusion_matrix(y, predicted, k).sum(axis=0),
            ),
        ),
        Mistake(
            "either-for-both",
            "You count the examples that have the row's true class or the column's prediction. "
            "An entry needs both.",
            lambda y, predicted, k: [
                [np.sum((y == i) | (predicted == j)) for j in range(k)] for i in range(k)
            ],
        ),
        Mistake(
            "counted-both-ways",
            "Each error is counted on both sides of the diagonal. Reading an 8 as 1 is not the "
            "same as reading a 1 as 8.",
            lambda y, predicted, k: (
                confusion_matrix(y, predicted, k)
                + confusion_matrix(predicted, y, k) * (1 - np.eye(k))
            ),
        ),
        Mistake(
            "rows-normalized",
            "Each row is divided by its total. Return the counts themselves.",
            lambda y, predicted, k: (
                confusion_matrix(y, predicted, k)
                / confusion_matrix(y, predicted, k).sum(axis=1, keepdims=True)
            ),
        ),
        Mistake(
            "classes-reversed",
            "The classes run backward. Row 0 and column 0 belong to class 0.",
            lambda y, predicted, k: confusion_matrix(y, predicted, k)[::-1, ::-1],
        ),
        Mistake(
            "predictions-ignored",
            "Every example lands on the diagonal, in its true class. The column comes from "
            "`predicted`.",
            lambda y, predicted, k: confusion_matrix(y, y, k),
        ),
        Mistake(
            "absent-classes-dropped",
            "A class that never occurs among the labels, or among the predictions, has lost its "
            "row or its column. The shape comes from `n_classes`.",
            lambda y, predicted, n_classes: confusion_matrix(y, predicted, n_classes)[
                np.ix_(np.unique(y), np.unique(predicted))
            ],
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


def _quotient(top: str, bottom: str, advice: str) -> Mistake:
    """A mistaken ratio of two sums of counts, each written as in "TP + FP"."""

    def ratio(*counts: float) -> float:
        named = dict(zip(("TN", "FP", "FN", "TP"), counts, strict=True))
        above, below = (sum(named[name] for name in s.split(" + ")) for s in (top, bottom))
        return above / below

    name = f"{top} over {bottom}".replace(" + ", " ").replace(" ", "-").lower()
    written = " / ".join(f"({s})" if "+" in s else s for s in (top, bottom))
    return _ratio(name, f"Your result is {written}. {advice}", ratio)


EVERY_CELL = "TP + FP + FN + TN"
BOTH_LABELS = "Each of the four counts needs a condition on both the label and the prediction."
NO_NEGATIVES = "This measure is about class 1, and the true negatives play no part in it."

OTHER_RATIOS = (
    _quotient("TP + FP", EVERY_CELL, "That is how often you predict 1, rightly or not."),
    _quotient("TP + FN", EVERY_CELL, "That is how common class 1 is, whatever is predicted."),
    _quotient("TP + FP", "TP + FN", "The numerator counts only the alarms that are right."),
    _quotient("TP + FN", "TP + FP", "The numerator counts only the positives that are found."),
    _quotient("TP + TN", "TP + TN + FP", "A true positive has both labels 1, not merely equal."),
    _quotient("TP + TN", "TP + TN + FN", "A true positive has both labels 1, not merely equal."),
    _quotient("TP", "TP + FP + TN", BOTH_LABELS),
    _quotient("TP", "TP + FN + TN", BOTH_LABELS),
    _quotient("TP", "TP + TP + FP", BOTH_LABELS),
    _quotient("TP", "TP + TP + FN", BOTH_LABELS),
    _quotient("TP", "FP + TN", NO_NEGATIVES),
    _quotient("TP", "FN + TN", NO_NEGATIVES),
    _quotient("FP", "FP + TN", NO_NEGATIVES),
    _quotient("FN", "FN + TN", NO_NEGATIVES),
    _quotient("TP", "FP + FN", "The denominator has the true positives and one kind of error."),
    _ratio(
        "f1-score",
        "This is the F1 score, which merges precision and recall. Only one kind of error belongs "
        "in the denominator.",
        lambda tn, fp, fn, tp: 2 * tp / (2 * tp + fp + fn),
    ),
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
        _quotient(
            "TP + FP + FN", f"TP + {error}", "A true positive has both labels 1, not either."
        ),
        _quotient("TN", f"TN + {error}", NO_NEGATIVES),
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
        Mistake(
            "labels-as-positions",
            "An array of 0s and 1s used as an index picks entries 0 and 1, over and over. A mask "
            "needs truth values: compare with `== 1` first.",
            lambda y, predicted: np.mean(y[predicted]),
        ),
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
        Mistake(
            "labels-as-positions",
            "An array of 0s and 1s used as an index picks entries 0 and 1, over and over. A mask "
            "needs truth values: compare with `== 1` first.",
            lambda y, predicted: np.mean(predicted[y]),
        ),
    ),
)


def _rankings(rng: Generator) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    yield np.array([0, 0, 1, 0, 1]), np.array([0.1, 0.3, 0.3, 0.6, 0.8])
    yield np.array([1, 0, 1, 0, 0, 1, 0]), np.array([0.4, 0.4, 0.7, 0.4, 0.2, 0.1, 0.9])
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
        _point(
            "miss-rate-first",
            "Your first number is 1 minus the second, the fraction of positives that are missed. "
            "The false positive rate is about the other class, y = 0.",
            lambda tn, fp, fn, tp: (fn / (fn + tp), tp / (fn + tp)),
        ),
        _point(
            "miss-rate-second",
            "Your second number is the fraction of positives that are missed. The true positive "
            "rate is the fraction that are flagged.",
            lambda tn, fp, fn, tp: (fp / (tn + fp), fn / (fn + tp)),
        ),
        _point(
            "class-sizes-swapped",
            "Each count is divided by the size of the other class. False positives come from the "
            "examples with y = 0.",
            lambda tn, fp, fn, tp: (fp / (fn + tp), tp / (tn + fp)),
        ),
        _point(
            "divided-by-positives",
            "You divide both counts by the number of positives. False positives come from the "
            "examples with y = 0.",
            lambda tn, fp, fn, tp: (fp / (fn + tp), tp / (fn + tp)),
        ),
        _point(
            "false-positives-over-all",
            "You divide the false positives by N. Divide by the number of examples with y = 0.",
            lambda tn, fp, fn, tp: (fp / (tn + fp + fn + tp), tp / (fn + tp)),
        ),
        _point(
            "errors-swapped",
            "FP and FN have changed places. A false positive is flagged although y = 0.",
            lambda tn, fp, fn, tp: (fn / (fn + tn), tp / (tp + fp)),
        ),
        _point(
            "divided-by-errors",
            "You divide the false positives by all the errors. Divide by the number of examples "
            "with y = 0.",
            lambda tn, fp, fn, tp: (fp / (fp + fn), tp / (fn + tp)),
        ),
        _point(
            "divided-by-true-negatives",
            "You divide FP by TN alone. The denominator is the whole class, flagged or not.",
            lambda tn, fp, fn, tp: (fp / tn, tp / (fn + tp)),
        ),
        _point(
            "precision-and-recall",
            "These are the precision and the recall. The first number should be the fraction of "
            "the examples with y = 0 that are flagged.",
            lambda tn, fp, fn, tp: (tp / (fp + tp), tp / (fn + tp)),
        ),
        _point(
            "accuracy-second",
            "Your second number is the accuracy. The true positive rate looks only at the "
            "examples with y = 1.",
            lambda tn, fp, fn, tp: (fp / (tn + fp), (tp + tn) / (tn + fp + fn + tp)),
        ),
        Mistake(
            "probabilities-averaged",
            "These are the two classes' mean probabilities. Turn `p` into decisions at the "
            "threshold first.",
            lambda y, p, threshold: (np.mean(p[y == 0]), np.mean(p[y == 1])),
        ),
        Mistake(
            "sigmoid-again",
            "`p` goes through the sigmoid before the comparison. It already holds probabilities.",
            lambda y, p, threshold: roc_point(y, sigmoid(p), threshold),
        ),
        Mistake(
            "labels-as-positions",
            "An array of 0s and 1s used as an index picks entries 0 and 1, over and over. A mask "
            "needs truth values: compare with `== 1` first.",
            lambda y, p, threshold: (np.mean(p[1 - y] >= threshold), np.mean(p[y] >= threshold)),
        ),
    ),
)


def _pairs_in_order(y: np.ndarray, p: np.ndarray) -> float:
    return area_under_roc(y, p) * np.sum(y == 1) * np.sum(y == 0)


def _marks(first: np.ndarray, second: np.ndarray) -> Any:
    """A table with 1 where the row's value is above the column's, ½ for a tie, and otherwise 0."""
    return (1 + np.sign(first[:, None] - second)) / 2


def _pairs(name: str, message: str, reduce: Callable[[np.ndarray], Any]) -> Mistake:
    """A mistake given as a function of the marks, with a row for each positive."""
    return Mistake(name, message, lambda y, p: reduce(_marks(p[y == 1], p[y == 0])))


def _positive_comes_first(y: np.ndarray) -> Any:
    return np.flatnonzero(y == 1)[:, None] < np.flatnonzero(y == 0)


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
        _pairs(
            "paired-off",
            "You pair the first positive with the first negative, the second with the second, "
            "and so on. Every positive must meet every negative.",
            lambda marks: marks.diagonal().mean(),
        ),
        _pairs(
            "paired-off-over-all",
            "You divide by the number of all pairs, but compare each positive with only one "
            "negative. It must meet every one.",
            lambda marks: marks.trace() / marks.size,
        ),
        _pairs(
            "ties-counted-twice",
            "A tie counts in full, and then as a half again. A pair is in the right order only "
            "if the positive's p is strictly larger.",
            lambda marks: np.mean(marks + (marks == 0.5)),
        ),
        _pairs(
            "ties-dropped",
            "Tied pairs are left out altogether. They stay among the pairs, and count as half "
            "right.",
            lambda marks: marks[marks != 0.5].mean(),
        ),
        _pairs(
            "divided-by-positives",
            "You divide by the number of positives. Divide by the number of pairs.",
            lambda marks: marks.sum() / len(marks),
        ),
        _pairs(
            "divided-by-negatives",
            "You divide by the number of negatives. Divide by the number of pairs.",
            lambda marks: marks.sum() / marks.shape[1],
        ),
        Mistake(
            "divided-by-any-two",
            "You divide by the number of ways to choose any two examples. Only pairs of one "
            "positive and one negative count.",
            lambda y, p: _pairs_in_order(y, p) / (len(y) * (len(y) - 1) / 2),
        ),
        _pairs(
            "last-positive-only",
            "Only the last positive's pairs are counted. Set the total to 0 once, before both "
            "loops.",
            lambda marks: marks[-1].sum() / marks.size,
        ),
        _pairs(
            "must-beat-all",
            "You count the positives that are above every negative. Count pairs: a positive "
            "earns credit for each negative that it beats.",
            lambda marks: marks.min(axis=1).mean(),
        ),
        Mistake(
            "positive-first",
            "You count a pair only if its positive comes first in the arrays. Every positive "
            "meets every negative, wherever they stand.",
            lambda y, p: _marks(p[y == 1], p[y == 0])[_positive_comes_first(y)].mean(),
        ),
        Mistake(
            "positive-first-over-all",
            "You divide by the number of all pairs, but count only those whose positive comes "
            "first in the arrays. Count the others too.",
            lambda y, p: np.mean(_marks(p[y == 1], p[y == 0]) * _positive_comes_first(y)),
        ),
        Mistake(
            "same-class-pairs",
            "You compare each positive with every example. Compare it only with the negatives.",
            lambda y, p: _marks(p[y == 1], p).mean(),
        ),
        Mistake(
            "gap-for-order",
            "This is the gap between the classes' mean probabilities. Only the order within each "
            "pair counts, not the size of the gap.",
            lambda y, p: p[y == 1].mean() - p[y == 0].mean(),
        ),
        Mistake(
            "accuracy",
            "This is the accuracy at a threshold of 0.5. Compare the probabilities in pairs: no "
            "threshold is involved.",
            lambda y, p: np.mean((p >= 0.5) == y),
        ),
        Mistake(
            "ties-mishandled",
            "It is right unless some probabilities are equal. Each tied pair of a positive and a "
            "negative counts as half, whatever their order in the arrays, and repeated values "
            "all count.",
            lambda y, p: area_under_roc(y, p - 1e-9 * np.arange(len(p))),
            recognize=lambda result, y, p: len(set(p)) < len(p),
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
        Mistake(
            "costs-ignored",
            "0.5 is right only when the two errors cost the same. Weigh each error's probability "
            "by its price.",
            lambda c_fp, c_fn: 0.5,
        ),
        Mistake(
            "cost-at-threshold",
            "This is the expected cost at the threshold. Return the probability p there.",
            lambda c_fp, c_fn: c_fn * cost_threshold(c_fp, c_fn),
        ),
        Mistake(
            "upside-down",
            "This is 1 / p, which is above 1. Divide the other way round.",
            lambda c_fp, c_fn: 1 / cost_threshold(c_fp, c_fn),
        ),
        Mistake(
            "one-minus-odds",
            "This solves (1 - p)·c_fn = c_fp. Each price is paid only when its error happens, so "
            "each needs its own probability.",
            lambda c_fp, c_fn: 1 - c_fp / c_fn,
        ),
        Mistake(
            "swapped-and-subtracted",
            "The costs are subtracted, and the miss is on top, so the threshold is above 1 when "
            "misses are dearer. Predicting 1 is wrong with probability 1 - p, and predicting 0 "
            "with probability p.",
            lambda c_fp, c_fn: c_fn / (c_fn - c_fp),
        ),
        Mistake(
            "price-not-distributed",
            "`c_fp` is missing from the numerator. Multiplying out (1 - p)·c_fp gives it to both "
            "terms.",
            lambda c_fp, c_fn: 1 / (c_fp + c_fn),
        ),
        Mistake(
            "half-scaled",
            "You scale 0.5 by the ratio of the costs, which can give more than 1. Set the two "
            "expected costs equal, and solve for p.",
            lambda c_fp, c_fn: c_fp / c_fn / 2,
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
