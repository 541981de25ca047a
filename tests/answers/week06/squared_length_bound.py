import numpy as np
import sympy as sp

from .. import right, wrong


@right
def squared_length_bound(lam, N):
    return N * sp.log(4) / lam


@right
def squared_length_bound(lam, N):
    return -np.log(0.5) / (lam / (2 * N))


@right
def squared_length_bound(lam, N):
    s = sp.Symbol("s")
    return sp.solve(sp.Eq(lam / (2 * N) * s, -sp.log(0.5)), s)[0]


@right
def squared_length_bound(lam, N):
    S = sp.Dummy("S")
    return sp.solve(sp.Eq(lam * S / (2 * N), -sp.log(sp.Rational(1, 2))), S)[0]


@right
def squared_length_bound(strength, n):
    return -sp.log(0.5) / (strength / 2 / n)


@wrong("wrong-cost-at-zero")
def squared_length_bound(lam, N):
    """Drops the minus sign of the log loss."""
    return 2 * N * sp.log(0.5) / lam


@wrong("wrong-cost-at-zero")
def squared_length_bound(lam, N):
    """Takes the cost at zero to be 0.5, the probability."""
    return 0.5 * 2 * N / lam


@wrong("upside-down")
def squared_length_bound(lam, N):
    """Multiplies by lam / 2N instead of dividing."""
    return sp.log(2) * lam / (2 * N)


@wrong("sum-for-mean")
def squared_length_bound(lam, N):
    """Takes the cost at zero to be the summed loss, N ln 2."""
    return 2 * N * N * sp.log(2) / lam


@wrong("wrong-cost-at-zero")
def squared_length_bound(lam, N):
    """Takes the cost at zero to be the probability, one half."""
    return 2 * N * 0.5 / lam


@wrong("wrong-cost-at-zero")
def squared_length_bound(lam, N):
    """Loses the minus sign of the log loss."""
    return 2 * N * sp.log(sp.Rational(1, 2)) / lam
