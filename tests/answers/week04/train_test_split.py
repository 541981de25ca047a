import numpy as np
import pandas as pd

from .. import right, wrong


@right
def train_test_split(X, y, test_fraction, rng):
    is_test = np.zeros(len(y), dtype=bool)
    is_test[rng.choice(len(y), round(test_fraction * len(y)), replace=False)] = True
    return [X[~is_test], X[is_test], y[~is_test], y[is_test]]


@right
def train_test_split(X, y, test_fraction, rng):
    table = np.column_stack([X, y])
    rng.shuffle(table)
    cut = len(y) - round(len(y) * test_fraction)
    return table[:cut, :-1], table[cut:, :-1], table[:cut, -1], table[cut:, -1]


@right
def train_test_split(X, y, fraction, generator):
    held = np.zeros(len(y), dtype=bool)
    held[generator.choice(len(y), size=round(fraction * len(y)), replace=False)] = True
    return [X[~held], X[held], y[~held], y[held]]


@right
def train_test_split(X, y, test_fraction, rng):
    table = pd.DataFrame(X).assign(label=y)
    test = table.sample(n=round(test_fraction * len(y)), random_state=rng)
    train = table.drop(test.index)
    y_train, y_test = train.pop("label"), test.pop("label")
    return train.to_numpy(), test.to_numpy(), y_train.to_numpy(), y_test.to_numpy()


@right
def train_test_split(X, y, test_fraction, rng):
    N = len(y)
    held = set(rng.choice(N, size=round(test_fraction * N), replace=False).tolist())
    test = np.array([n in held for n in range(N)])
    return [X[~test], X[test], y[~test], y[test]]


@right
def train_test_split(X, y, fraction, generator):
    frame, labels = pd.DataFrame(X), pd.Series(y)
    test = frame.sample(n=round(fraction * len(frame)), random_state=generator).index
    parts = frame.drop(test), frame.loc[test], labels.drop(test), labels.loc[test]
    return tuple(part.to_numpy() for part in parts)


@wrong("rows-repeated")
def train_test_split(X, y, test_fraction, rng):
    n_test = round(test_fraction * len(y))
    train, test = rng.permutation(len(y))[n_test:], rng.permutation(len(y))[:n_test]
    return X[train], X[test], y[train], y[test]


@wrong("sizes-swapped")
def train_test_split(X, y, test_fraction, rng):
    order, cut = rng.permutation(len(y)), round(test_fraction * len(y))
    return X[order[:cut]], X[order[cut:]], y[order[:cut]], y[order[cut:]]


@wrong("rows-repeated")
def train_test_split(X, y, test_fraction, rng):
    """Draws the test rows with replacement."""
    test = rng.choice(len(y), round(test_fraction * len(y)))
    return np.delete(X, test, axis=0), X[test], np.delete(y, test), y[test]


@wrong("row-numbers-negated")
def train_test_split(X, y, test_fraction, rng):
    """Applies ~ to row numbers as though they were a mask."""
    test = rng.permutation(len(y))[: round(test_fraction * len(y))]
    return X[~test], X[test], y[~test], y[test]


@wrong("not-shuffled")
def train_test_split(X, y, test_fraction, rng):
    """Cuts first and shuffles afterward, so the test set is always the last rows."""
    n_test = round(test_fraction * len(y))
    n_train = len(y) - n_test
    train, test = rng.permutation(n_train), n_train + rng.permutation(n_test)
    return X[train], X[test], y[train], y[test]


@wrong("rows-repeated")
def train_test_split(X, y, test_fraction, rng):
    """Draws the test rows with replacement, so some are repeated."""
    test = rng.choice(len(y), round(test_fraction * len(y)))
    train = np.setdiff1d(np.arange(len(y)), test)
    return X[train], X[test], y[train], y[test]


@wrong("not-shuffled")
def train_test_split(X, y, test_fraction, rng):
    """Cuts first and shuffles afterward, so the test set is always the last rows."""
    n = len(y) - round(test_fraction * len(y))
    train, test = rng.permutation(n), n + rng.permutation(len(y) - n)
    return X[train], X[test], y[train], y[test]
