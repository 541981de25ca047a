import sympy as sp

from .. import right, wrong


@right
def descent_factor(rate, c):
    w, m = sp.symbols("w m")
    return sp.cancel((w - rate * sp.diff(c * (w - m) ** 2 / 2, w) - m) / (w - m))


@right
def descent_factor(rate, c):
    return c * (1 / c - rate)


@right
def descent_factor(rate, c):
    w, m = sp.symbols("w m")
    new = w - rate * sp.diff(c * (w - m) ** 2 / 2, w)
    return sp.simplify((new - m) / (w - m))


@right
def descent_factor(alpha, curvature):
    return -(curvature * alpha - 1.0)


@right
def descent_factor(alpha, curvature):
    return -curvature * (alpha - 1.0 / curvature)


@wrong("half-mishandled")
def descent_factor(rate, c):
    """Keeps the half when differentiating the parabola."""
    return 1 - 0.5 * rate * c


@wrong("change-only")
def descent_factor(rate, c):
    """Gives the factor of the change, not of the new distance."""
    return -rate * c


@wrong("absolute-value")
def descent_factor(rate, c):
    """Drops the sign by taking the absolute value."""
    return abs(1 - rate * c)


@wrong("curvature-on-both-terms")
def descent_factor(rate, c):
    """Factors out c wrongly, as if the old distance had it too."""
    return (1 - rate) * c
