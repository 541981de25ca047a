import sympy as sp

from .. import right, wrong


@right
def boundary_x2(w0, w1, w2, x1):
    x2 = sp.Symbol("x2")
    return sp.solve(w0 + w1 * x1 + w2 * x2, x2)[0]


@right
def boundary_x2(w0, w1, w2, x1):
    return -w1 / w2 * x1 - w0 / w2


@right
def boundary_x2(w0, w1, w2, x1):
    slope = -w1 / w2
    intercept = -w0 / w2
    return slope * x1 + intercept


@right
def boundary_x2(w0, w1, w2, x1):
    x2 = sp.Dummy("x2")
    return sp.solve(w0 + w1 * x1 + w2 * x2, x2)[0]


@right
def boundary_x2(bias, a, b, x):
    slope, intercept = -1.0 * a / b, -1.0 * bias / b
    return slope * x + intercept


@wrong("wrong-sign")
def boundary_x2(w0, w1, w2, x1):
    return (-w0 + w1 * x1) / w2


@wrong("score-of-half")
def boundary_x2(w0, w1, w2, x1):
    """Sets the score to 0.5 instead of 0."""
    return (0.5 - w0 - w1 * x1) / w2


@wrong("wrong-term")
def boundary_x2(w0, w1, w2, x1):
    """Divides only the x1 term by w2, for want of parentheses."""
    return -w0 - w1 * x1 / w2


@wrong("order-slip")
def boundary_x2(w0, w1, w2, x1):
    """Inverts the slope: -w2 / w1 instead of -w1 / w2."""
    return -w0 / w2 - w2 / w1 * x1
