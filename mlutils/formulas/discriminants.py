"""Discriminant functions (PRML 4.1.1-4.1.3)."""

import numpy as np


def one_hot(y, n_classes):
    """Labels y (N,) in 0..K-1 as rows (N, K) with a 1 in the label's column and 0 elsewhere."""
    return np.eye(n_classes)[y]
