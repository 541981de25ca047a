"""A random split"""

import numpy as np

from ...checking import Exercise, Mistake
from ...formulas.evaluation import train_test_split
from ..shared.draws import Cases, Rng, numbers


def cases(rng: Rng) -> Cases:
    # Column 0 numbers the rows. One size rounds up and one down. The fixed seed makes sure that
    # a split of random size, or with repeats, is not right by luck.
    seeds = (*rng.integers(2**32, size=3), 0)
    sizes = ((8, 1, 0.25), (48, 2, 0.37), (64, 1, 0.255), (40, 1, 0.3))
    for (n, d, fraction), seed in zip(sizes, seeds, strict=True):
        X = np.column_stack([np.arange(n), numbers(rng, n, d)])
        yield X, 3 * np.arange(n) // n, fraction, np.random.default_rng(seed)


def steps(X, y, test_fraction, rng):
    N = len(y)
    size = round(test_fraction * N)
    cut = np.split(rng.permutation(N), [size])
    test = cut[0]
    train = cut[1]
    return X[train], X[test], y[train], y[test]


def rows(split):
    return np.r_[split[0][:, 0], split[1][:, 0]].astype(int)


def flaw(split, X, y, *_):
    """The id of the first thing that is wrong with a split of the right sizes."""
    if not np.isin(rows(split), X[:, 0]).all() or (np.vstack(split[:2]) != X[rows(split)]).any():
        return "columns-shuffled-apart"
    if len(set(rows(split))) < len(X):
        return "rows-repeated"
    if len(split[1]) > 10 and np.ptp(np.diff(np.sort(split[1][:, 0]))) == 0:
        return "not-shuffled"
    if (np.concatenate(split[2:]) != y[rows(split)]).any():
        return "labels-parted-from-rows"
    return None


def flawed(name, **example):
    return Mistake(name, lambda *arguments: flaw(*arguments) == name, **example)


def and_the_rest(chosen, N):
    return chosen, np.delete(np.arange(N), chosen)


#: A result of the wrong shape is matched by value, so once for each usual way to cut.
CUTS = (
    lambda right: right,
    lambda N, size, rng: np.split(rng.permutation(N), [N - size])[::-1],
    lambda N, size, rng: and_the_rest(rng.permutation(N)[:size], N),
    lambda N, size, rng: and_the_rest(rng.choice(N, size, replace=False), N),
    lambda N, size, rng: and_the_rest(rng.choice(N, N - size, replace=False), N)[::-1],
)
NEGATED = "`~` reverses a mask, but turns the row number i into -i - 1. Use the rest of the order."
MISTAKES = {
    flawed("not-shuffled", cut=lambda N, size: and_the_rest(np.arange(size), N)):
        "Your test rows are a block, or evenly spaced, so they depend on the file's order. Choose "
        "them at random, with `rng`.",
    flawed("labels-parted-from-rows", result=lambda right: (*right[:3], right[3][::-1])):
        "Rows have ended up with other rows' labels. Draw one order, and use it for `X` and `y`.",
    flawed("rows-repeated", cut=lambda N, size, rng: np.split(rng.choice(N, N), [size])):
        "Some rows appear twice and others not at all. Cut one shuffled order in one place.",
    flawed("columns-shuffled-apart", result=lambda right: (right[0][:, ::-1], *right[1:])):
        "Some rows are not rows of `X`. Move whole rows, and leave their values as they are.",
    Mistake("sizes-swapped", cut=CUTS, size=lambda N, right: N - right):
        "The sizes are swapped. `test_fraction` is the test set's share, and training comes first.",
    Mistake(
        "result-order",
        cut=CUTS,
        result=(
            lambda right: (*right[::2], *right[1::2]),
            lambda right: (*right[:2], *right[:1:-1]),
        ),
    ): "The parts are in another order. Return `X_train, X_test, y_train, y_test`.",
    Mistake("rounded-down", cut=CUTS, size=lambda N, test_fraction: int(test_fraction * N)):
        "Your test set can be one row short: its size is rounded down, as `int` does. Use `round`.",
    Mistake("rounded-up", cut=CUTS, size=lambda N, test_fraction: N - int(N - test_fraction * N)):
        "Your test set can be a row too long, as when `int` gives the training size. Use `round`.",
    Mistake(
        "drawn-with-replacement", cut=lambda N, size, rng: and_the_rest(rng.choice(N, size), N)
    ): "The test rows are drawn with replacement, so some repeat. Cut one shuffled order in two.",
    Mistake(
        "coin-for-each-row",
        cut=lambda N, test_fraction, rng: and_the_rest(rng.random(N) < test_fraction, N),
    ): "Each row has its own coin toss, so the size varies. It must be `round(test_fraction * N)`.",
    Mistake("row-numbers-negated", cut=CUTS, train=lambda cut: ~cut[0]): NEGATED,
    Mistake("row-numbers-negated", cut=CUTS, test=lambda cut: ~cut[1]): NEGATED,
    Mistake("test-rows-kept", train=(lambda N: np.arange(N), lambda cut: np.concatenate(cut))):
        "The training set still has all the rows, so the test rows leak into it. Take them out.",
    Mistake("row-lost", train=lambda right: right[1:]):
        "One row is in neither set. The second slice starts exactly where the first one ends.",
}  # fmt: skip

HINTS = (
    "Shuffle the row numbers, not the data. One order then serves both `X` and `y`.",
    "Cut the shuffled numbers in two with slices, at the size of the test set.",
    "An array of row numbers selects those rows: `X[rows]` and `y[rows]`.",
)
EXERCISE = Exercise(
    train_test_split,
    __doc__,
    cases,
    steps,
    MISTAKES,
    HINTS,
    points=2,
    accepts=lambda *arguments: flaw(*arguments) is None,
)
