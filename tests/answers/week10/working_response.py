import sympy as sp

from .. import right, wrong


@right
def working_response(z, p, y):
    return sp.log(p / (1 - p)) + y / p - (1 - y) / (1 - p)


@right
def working_response(z, p, y):
    u = sp.Symbol("u")
    return sp.solve(p + p * (1 - p) * (u - z) - y, u)[0]


@right
def working_response(z, p, y):
    return z + y / p - (1 - y) / (1 - p)


@right
def working_response(z, p, y):
    u = sp.Dummy("u")
    return sp.solve(sp.Eq(p + p * (1 - p) * (u - z), y), u)[0]


@right
def working_response(score, p, label):
    return score + label / p - (1 - label) / (1 - p)


@wrong("times-slope")
def working_response(z, p, y):
    """Multiplies by the slope."""
    return z + (y - p) * p * (1 - p)


@wrong("error-sign")
def working_response(z, p, y):
    """Uses p - y, as in the gradient."""
    return z + (p - y) / (p * (1 - p))


@wrong("missing-parentheses")
def working_response(z, p, y):
    """Missing parentheses put 1 - p on top."""
    return z + (y - p) / p * (1 - p)


@wrong("wrong-height")
def working_response(z, p, y):
    """Leaves the tangent's height p out of its equation."""
    return z + y / (p * (1 - p))


@wrong("slope-from-score")
def working_response(z, p, y):
    """Computes the slope from the score instead of the probability."""
    return z + (y - p) / (z * (1 - z))
