import sympy as sp

from mlutils.formulas.logistic_steps import sigmoid_slope

from .. import right, wrong


@right
def loss_curvature(p, x_j):
    return x_j * sigmoid_slope(p) * x_j


@right
def loss_curvature(p, x_j):
    return p * x_j**2 - (p * x_j) ** 2


@right
def loss_curvature(p, x_j):
    return (p * x_j) * (x_j - p * x_j)


@right
def loss_curvature(p, x_j):
    y = sp.Symbol("y")
    q = sp.Dummy("q")
    return sp.diff((q - y) * x_j, q).subs(q, p) * sigmoid_slope(p) * x_j


@right
def loss_curvature(p, x_j):
    y = sp.Symbol("y")
    return sp.diff((p - y) * x_j, p) * sigmoid_slope(p) * x_j


@right
def loss_curvature(prob, x):
    return prob * x * x - (prob * x) ** 2


@wrong("one-feature-factor")
def loss_curvature(p, x_j):
    """Forgets the last link, dz/dw_j, so x_j appears only once."""
    return p * (1 - p) * x_j


@wrong("differentiated-by-p")
def loss_curvature(p, x_j):
    """Differentiates with respect to p instead of the weight."""
    return x_j


@wrong("curvature-of-p")
def loss_curvature(p, x_j):
    """Uses the second derivative of the sigmoid instead of its first."""
    return p * (1 - p) * (1 - 2 * p) * x_j**2


@wrong("sigmoid-link-missing")
def loss_curvature(p, x_j):
    """Skips the sigmoid's link, as if p were the score."""
    return x_j * x_j


@wrong("wrong-factor")
def loss_curvature(p, x_j):
    """Writes x_j * 2 for x_j ** 2."""
    return p * (1 - p) * x_j * 2
