import itertools

import numpy as np

from .. import right, wrong


@right
def assign_folds(N, n_folds, rng):
    return [int(place) * n_folds // N for place in rng.permutation(N)]


@right
def assign_folds(N, n_folds, rng):
    folds = np.empty(N)
    for fold, rows in enumerate(np.array_split(rng.random(N).argsort(), n_folds)):
        folds[rows] = fold
    return folds


@right
def assign_folds(N, n_folds, rng):
    folds = np.empty(N, dtype=int)
    for number, rows in enumerate(np.array_split(rng.permutation(N), n_folds)):
        folds[rows] = number
    return folds


@right
def assign_folds(N, k, generator):
    cards = list(itertools.islice(itertools.cycle(range(k)), N))
    generator.shuffle(cards)
    return cards


@right
def assign_folds(n, k, generator):
    ranks = np.argsort(generator.random(n))
    return ranks * k // n


@right
def assign_folds(N, n_folds, rng):
    left, folds = list(range(N)), [0] * N
    for fold in itertools.cycle(range(n_folds)):
        if not left:
            break
        folds[left.pop(rng.integers(len(left)))] = fold
    return np.array(folds)


@wrong("not-shuffled")
def assign_folds(N, n_folds, rng):
    return np.arange(N) * n_folds // N


@wrong("uneven-folds")
def assign_folds(N, n_folds, rng):
    return np.minimum(rng.permutation(N) // (N // n_folds), n_folds - 1)


@wrong("uneven-folds")
def assign_folds(N, n_folds, rng):
    """Draws each fold number independently, so the sizes are uneven."""
    return rng.integers(n_folds, size=N)


@wrong("not-shuffled")
def assign_folds(N, n_folds, rng):
    """Throws away the shuffled copy."""
    folds = np.arange(N) % n_folds
    rng.permutation(folds)
    return folds


@wrong("extra-fold")
def assign_folds(N, n_folds, rng):
    """Divides by the fold size, so the remainder forms an extra fold."""
    return rng.permutation(N) // (N // n_folds)


@wrong("uneven-folds")
def assign_folds(N, n_folds, rng):
    """Puts all of the remainder in the last fold."""
    return rng.permutation(np.minimum(np.arange(N) // (N // n_folds), n_folds - 1))


@wrong("not-shuffled")
def assign_folds(N, n_folds, rng):
    """Shuffles only the fold names, so the examples are always grouped the same way."""
    return np.resize(rng.permutation(n_folds), N)
