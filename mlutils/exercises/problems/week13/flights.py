"""What the project's problems share: one split of the flights, and the test for leakage."""

from functools import cache

import numpy as np

from .... import datasets
from ....checking.problems import Flaw

DAY, PER_DAY = 0, 32
#: The columns that are not known when the client must decide.
TOO_LATE = ("air_time", "daily_rain", "departure_delay")
#: Every so many new flights, one is repeated with another value in such a column.
PROBE_EVERY = 10


@cache
def split():
    """The same in every problem and variant, so that none shows another's held-out labels."""
    data = datasets.flights()
    is_new = data.X[:, DAY] // 2 % 3 == 1
    X_new, columns = data.X[is_new], [data.features.index(name) for name in TOO_LATE]
    # Shuffled, they are of no use to an answer that pools them over a day.
    X_new[:, columns] = np.random.default_rng(0).permutation(X_new[:, columns])
    probes = [X_new[::PROBE_EVERY].copy() for _ in columns]
    for probe, column in zip(probes, columns, strict=True):
        probe[:, column] = data.X[:, column].max()
    return {
        "features": data.features,
        "X": data.X[~is_new],
        "y": data.y[~is_new],
        "X_new": np.vstack([X_new, *probes]),
        "y_new": data.y[is_new],
    }


def without_probes(results):
    return results[: len(split()["y_new"])]


def leaks(results):
    """The names of the late columns on which the results for `X_new` depend, as text."""
    real, probed = np.split(results, [len(split()["y_new"])])
    gaps = abs(probed.reshape(len(TOO_LATE), -1) - real[::PROBE_EVERY]).max(axis=1)
    return ", ".join(f"`{name}`" for name, gap in zip(TOO_LATE, gaps, strict=True) if gap > 1e-6)


def leakage(example):
    return {
        Flaw("leakage", lambda leaked: leaked != "", example): (
            "Your result for a flight changes when I change only its <<leaked>>. Two hours before "
            "departure, nobody knows that. Ask of every column when it is written down."
        )
    }


def left_late(X):
    return X[:, split()["features"].index("departure_delay")] > 15


def daily_means(values):
    """Along the last axis, which holds whole days in order."""
    return values.reshape(*values.shape[:-1], -1, PER_DAY).mean(axis=-1)
