"""From probabilities to decisions, when there may be more actions than classes."""

import numpy as np


def cheapest_action(p, costs):
    """The number of the action with the lowest expected cost, for each example: shape (N,).

    p (N,) is the probability of class 1. costs (2, A) has the true class in rows, and the
    action in columns.
    """
    expected = np.column_stack([1 - p, p]) @ costs
    return expected.argmin(axis=1)
