"""Probit regression (week 11; PRML 4.3.5)."""

import numpy as np
import scipy


def probit_cost(w, X, y):
    """The mean probit loss of w (D+1,) on X (N, D+1), 0/1 labels y (N,). Exact in the tails."""
    signs = 2 * y - 1
    return -np.mean(scipy.special.log_ndtr(signs * (X @ w)))
