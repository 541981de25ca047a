import sympy as sp

from .. import right, wrong


@right
def sigmoid_slope(p):
    return sp.Rational(1, 4) - (p - 0.5) ** 2


@right
def sigmoid_slope(p):
    return (1 / p - 1) * p**2


@right
def sigmoid_slope(p):
    return 0.25 - (p - 0.5) ** 2


@right
def sigmoid_slope(p):
    z = sp.log(p / (1 - p))
    return sp.exp(-z) / (1 + sp.exp(-z)) ** 2


@right
def sigmoid_slope(p):
    z = sp.Symbol("z")
    return sp.diff(1 / (1 + sp.exp(-z)), z).subs(z, sp.log(p / (1 - p)))


@right
def sigmoid_slope(s):
    return 0.25 - (s - 0.5) ** 2


@wrong("stray-symbols")
def sigmoid_slope(p):
    return p**2 * sp.exp(-sp.Symbol("z"))


@wrong("p-taken-for-z")
def sigmoid_slope(p):
    """Treats the argument p as the score and passes it through the sigmoid again."""
    s = 1 / (1 + sp.exp(-p))
    return s * (1 - s)


@wrong("exponential-misread")
def sigmoid_slope(p):
    """Replaces exp(-z) by 1 - p instead of (1 - p) / p."""
    return p**2 * (1 - p)


@wrong("chain-rule-unfinished")
def sigmoid_slope(p):
    """Applies the reciprocal rule without the inner derivative."""
    return -(p**2)


@wrong("exponential-misread")
def sigmoid_slope(p):
    """Takes e^-z to be 1 - p, in e^-z times p²."""
    return (1 - p) * p**2
