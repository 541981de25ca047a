"""Softmax regression (PRML 4.3.4)."""

import numpy as np


def softmax(Z):
    """Scores Z (N, K) as probabilities (N, K) whose rows sum to 1. Safe for any score."""
    E = np.exp(Z - Z.max(axis=1, keepdims=True))
    return E / E.sum(axis=1, keepdims=True)
