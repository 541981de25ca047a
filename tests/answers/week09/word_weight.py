import math

import sympy as sp

from .. import right, wrong


@right
def word_weight(m0, m1):
    return math.log(m1 * (1 - m0) / (m0 * (1 - m1)))


@right
def word_weight(m0, m1):
    return sp.log(1 / m0 - 1) - sp.log(1 / m1 - 1)


@right
def word_weight(m0, m1):
    def z(x, m):
        return x * sp.log(m) + (1 - x) * sp.log(1 - m)

    return z(1, m1) - z(1, m0) - (z(0, m1) - z(0, m0))


@right
def word_weight(m0, m1):
    return sp.ln((1 / m0 - 1) / (1 / m1 - 1))


@right
def word_weight(m0, m1):
    return sp.log((1 / m0 - 1) / (1 / m1 - 1))


@right
def word_weight(ham, spam):
    x = sp.Symbol("x")
    z0, z1 = (x * sp.log(m) + (1 - x) * sp.log(1 - m) for m in (ham, spam))
    return sp.diff(z1 - z0, x)


@wrong("absent-words-ignored")
def word_weight(m0, m1):
    """Leaves out the x inside the absent-word term."""
    return sp.log(m1 / m0)


@wrong("absence-sign")
def word_weight(m0, m1):
    """Adds the absent-word term where it should subtract it."""
    return sp.log(m1 / m0) + sp.log((1 - m1) / (1 - m0))


@wrong("ratio-of-logs")
def word_weight(m0, m1):
    """Divides the log-odds where it should subtract them."""
    return sp.log(m1 / (1 - m1)) / sp.log(m0 / (1 - m0))


@wrong("no-logarithm")
def word_weight(m0, m1):
    """Gives the odds ratio with no logarithm."""
    return m1 * (1 - m0) / (m0 * (1 - m1))


@wrong("one-class-only")
def word_weight(m0, m1):
    """Gives class 1's log-odds alone."""
    return sp.log(m1 / (1 - m1))
