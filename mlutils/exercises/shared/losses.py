"""What the data tasks score a learner's probabilities by."""

import numpy as np

from .draws import Array

#: As a `floor`, it keeps the loss of a sure and wrong prediction finite.
TINY = 1e-300


def log_loss(p: Array, y: Array, floor: float = -np.inf) -> float:
    """The mean over the rows, where `p` is the probability of class 1."""
    with np.errstate(divide="ignore", invalid="ignore"):  # The flaws name such answers.
        return -np.mean(np.log(np.where(y == 1, p, 1 - p).clip(floor)))
