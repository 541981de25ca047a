"""Find the leak"""

import numpy as np

from ...checking import Exercise, Mistake
from ...formulas.assessment import already_seen
from ..shared.draws import Cases, Rng, numbers


def cases(rng: Rng) -> Cases:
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


def steps(X, X_train):
    equal = X[:, None] == X_train
    copies = equal.all(axis=2)
    return copies.any(axis=1)


MISTAKES = {
    Mistake("any-column", copies=lambda equal: equal.any(axis=2)):
        "One matching column is enough for you, as it is for `row in X_train`. All must match.",
    Mistake(
        "values-anywhere",
        equal=lambda X, X_train: np.isin(X, X_train)[:, None],
        result=(lambda right: right, lambda equal: equal[:, 0]),
    ): "You look up single numbers, as `np.isin` does. They must occur together, as one whole row.",
    Mistake("columns-from-different-rows", result=lambda equal: equal.any(axis=1).all(axis=1)):
        "Each column may find its match in a different training row. They must all match in one.",
    Mistake("every-row-must-match", result=lambda copies: copies.all(axis=1)):
        "A row counts as seen only if it equals every training row. One copy is enough.",
    Mistake("new-for-seen", result=lambda right: ~right):
        "You mark the rows that are new. True should mean that the row is in `X_train`.",
    Mistake("copies-counted", result=lambda copies: copies.sum(axis=1)):
        "You count the copies of each row. The result should only say whether there is one.",
    Mistake(
        "one-row-decides", result=(lambda copies: copies[:, -1], lambda copies: copies[:, 0])
    ): "Only the last or the first training row counts. Keep looking, and never undo a match.",
    Mistake(
        "one-column-only", equal=(lambda right: right[..., :1], lambda right: right[..., -1:])
    ): "Only the first or last column decides whether two rows match. All of them must agree.",
    Mistake(
        "same-position-only",
        copies=(
            lambda right: right * np.eye(*right.shape),
            lambda X, X_train: np.equal(X, X_train).all(axis=1)[:, None],
        ),
    ): "You compare rows in the same position, as `X == X_train` does. A copy may be anywhere.",
    Mistake(
        "sums-compared", copies=lambda X, X_train: np.isclose(X.sum(1)[:, None], X_train.sum(1))
    ): "Rows with the same sum count as copies, such as [2, 5] and [3, 4]. Test each column.",
    Mistake("order-ignored", equal=lambda X, X_train: np.sort(X)[:, None] == np.sort(X_train)):
        "[4, 3] counts as a copy of [3, 4]. Do not sort a row or make a set of it.",
    Mistake("copies-within-x", result=lambda X: (X[:, None] == X).all(axis=2).sum(axis=1) > 1):
        "You look for copies within `X` itself. Look for them in `X_train`.",
    Mistake("pairs-returned", result=(lambda copies: copies, lambda copies: copies.ravel())):
        "You give a result for each pair of rows. Ask, for each row of `X`, if any pair matches.",
    Mistake(
        "rows-returned", result=(lambda right: right.nonzero()[0], lambda X, right: X[right])
    ): "You return the rows that were seen, or their positions. Give True or False for each row.",
    Mistake("one-result-for-all", result=lambda right: right.any()):
        "You say whether any row of `X` was seen. Give True or False for each row.",
}  # fmt: skip

HINTS = (
    "Take one row of `X` at a time. It has been seen if some row of `X_train` agrees with it "
    "in all of its columns.",
    "`X_train == row` compares it with every training row at once, and has shape (N, D). "
    "Reduce that first along the columns, then along the rows.",
    "Use `.all(axis=1)` and then `.any()`. Or turn the rows into tuples, and look them up in "
    "a set, which is much faster.",
)
EXERCISE = Exercise(already_seen, __doc__, cases, steps, MISTAKES, HINTS, points=2)
