import sympy as sp

from mlutils.formulas.logistic_steps import loss_slope

from .. import right, wrong


@right
def probit_slope(p, y, phi):
    return loss_slope(p, y) * phi


@right
def probit_slope(p, y, phi):
    return phi * sp.diff(-y * sp.log(p) - (1 - y) * sp.log(1 - p), p)


@right
def probit_slope(p, y, phi):
    q = sp.Symbol("q")
    loss = -y * sp.log(q) - (1 - y) * sp.log(1 - q)
    return sp.diff(loss, q).subs(q, p) * phi


@right
def probit_slope(p, y, phi):
    return phi * (1 - y) * (1 - p) ** -1 - phi * y / p


@right
def probit_slope(p, y, phi):
    q = sp.Symbol("q")
    return sp.diff(-y * sp.log(q) - (1 - y) * sp.log(1 - q), q).subs(q, p) * phi


@right
def probit_slope(p, y, phi):
    return phi * (y - p) / (p**2 - p)


@wrong("denominator-lost")
def probit_slope(p, y, phi):
    """Multiplies the logistic model's p - y by the density."""
    return (p - y) * phi


@wrong("inner-derivative-lost")
def probit_slope(p, y, phi):
    """Loses the inner minus sign in the derivative of ln(1 - p)."""
    return (-y / p - (1 - y) / (1 - p)) * phi


@wrong("missing-parentheses")
def probit_slope(p, y, phi):
    """Leaves out the parentheses around the denominator."""
    return (p - y) * phi / p * (1 - p)
