"""Which two changes, of hundreds, are worth trying together."""

from collections.abc import Sequence

import numpy as np

MOST_ENTRIES = 6
MOST_CHANGES = 300
MOST_PAIRS = 1_000

Pairs = list[tuple[int, int]]


def likeliest_pairs(
    results: Sequence[np.ndarray],
    start: np.ndarray,
    goal: np.ndarray,
    rests: Sequence[np.ndarray] = (),
) -> tuple[Pairs, Pairs]:
    """Each change alone takes `start` to one of `results`. Guess that effects add or multiply.

    They may also multiply within one term; `rests` are what is left of `start` without each term.
    Return the pairs that would land on `goal`, in the order given, and the nearest misses.
    """
    if len(results) < 2:
        return [], []
    some = np.linspace(0, start.size - 1, min(start.size, MOST_ENTRIES), dtype=int)
    table = np.array(results[:MOST_CHANGES])[:, some]
    second, first = np.tril_indices(len(table), -1)
    a, b, start, goal = table[first], table[second], start[some], goal[some]
    misses = abs(a + b - start - goal).sum(axis=1)
    for rest in (0, *(rest[some] for rest in rests)):
        guesses = np.where(start == rest, goal, rest + (a - rest) * (b - rest) / (start - rest))
        misses = np.fmin(misses, abs(guesses - goal).sum(axis=1))
    exact = misses <= 1e-7 * abs(goal).sum()
    order = np.argsort(np.where(exact, 0, misses), kind="stable")[:MOST_PAIRS]
    pairs = list(zip(first[order].tolist(), second[order].tolist(), strict=True))
    return pairs[: exact.sum()], pairs[exact.sum() :]
