import sympy as sp

from .. import right, wrong


@right
def best_rate(c_low, c_high):
    return 1 / (0.5 * c_low + 0.5 * c_high)


@right
def best_rate(c_low, c_high):
    return 2 / c_high / (1 + c_low / c_high)


@right
def best_rate(c_low, c_high):
    a = sp.Symbol("a")
    return sp.solve(sp.Eq(1 - a * c_low, a * c_high - 1), a)[0]


@right
def best_rate(lo, hi):
    return (0.5 * lo + 0.5 * hi) ** -1


@right
def best_rate(c_low, c_high):
    kappa = c_high / c_low
    return (1 - (kappa - 1) / (kappa + 1)) / c_low


@wrong("mean-of-rates")
def best_rate(c_low, c_high):
    """Averages the two ideal rates instead of the curvatures."""
    return (1 / c_low + 1 / c_high) / 2


@wrong("parentheses-slip")
def best_rate(c_low, c_high):
    """Leaves out the brackets around the denominator."""
    return 2 / c_low + c_high


@wrong("curvatures-subtracted")
def best_rate(c_low, c_high):
    """Loses a sign while solving, and gets the difference of the curvatures."""
    return 2 / (c_high - c_low)
