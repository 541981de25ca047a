"""Inputs for the generative models."""

import numpy as np

from ..shared.draws import Array, Rng, labels, numbers

#: (N, D, K), smallest first.
SHAPES = ((5, 1, 2), (5, 3, 2), (7, 2, 3), (8, 4, 2), (11, 3, 4))


def unequal_priors(rng: Rng, n_classes: int) -> Array:
    while True:
        priors = (1 + rng.multinomial(20 - n_classes, np.ones(n_classes) / n_classes)) / 20
        if np.ptp(priors):
            return priors


def class_labels(rng: Rng, n: int, n_classes: int) -> Array:
    """Two or more of each class, so that every class has a spread."""
    return rng.permutation(np.r_[np.arange(n_classes), labels(rng, n - n_classes, n_classes)])


def tilted_covariance(rng: Rng, d: int) -> Array:
    """Positive definite, because the diagonal outweighs the rest of each row."""
    above = np.triu(numbers(rng, d, d, high=0.7), 1)
    return above + above.T + np.diag(abs(numbers(rng, d, low=2.6, high=4)))


def emails(rng: Rng, n: int, d: int) -> Array:
    return rng.permuted(np.resize([1.0, 0.0, 1.0], (n, d)))
