import numpy as np
import sympy as sp

from .. import right, wrong


@right
def log_odds(p):
    return -np.log(1 / p - 1)


@right
def log_odds(p):
    return 2 * sp.atanh(2 * p - 1)


@right
def log_odds(p):
    return -sp.log(1 / p - 1)


@right
def log_odds(prob):
    z = sp.Symbol("z")
    return sp.solve(sp.Eq(prob, 1 / (1 + sp.exp(-z))), z)[0]


@right
def log_odds(p):
    z = sp.Symbol("z")
    return sp.solve(sp.Eq(p, 1 / (1 + sp.exp(-z))), z)[0]


@right
def log_odds(prob):
    return -sp.ln(prob**-1 - 1.0)


@wrong("solved-for-minus-z")
def log_odds(p):
    """Loses the minus sign of the exponent, so it returns -z."""
    return sp.log(1 / p - 1)


@wrong("ratio-of-logs")
def log_odds(p):
    """Turns the logarithm of a quotient into a quotient of logarithms."""
    return sp.log(p) / sp.log(1 - p)


@wrong("one-dropped")
def log_odds(p):
    """Takes ln(1 + exp(-z)) to be ln 1 + (-z), and ends with ln p."""
    return -sp.log(1 / p)


@wrong("one-dropped")
def log_odds(p):
    """Splits ln(1/p - 1) into ln(1/p) - ln(1)."""
    return -(sp.log(1 / p) - sp.log(1))


@wrong("parentheses-slip")
def log_odds(p):
    """Drops the inner parentheses: ln(p / 1 - p)."""
    return sp.log(p / 1 - p)


@wrong("one-added")
def log_odds(p):
    """Adds 1 instead of subtracting it when isolating e^-z."""
    return -sp.log(1 / p + 1)
