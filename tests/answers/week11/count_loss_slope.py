import numpy as np
import sympy as sp

from .. import right, wrong


@right
def count_loss_slope(z, y, x_j):
    return x_j * np.exp(z) - x_j * y


@right
def count_loss_slope(z, y, x_j):
    mean = sp.exp(z)
    return sp.diff(-sp.log(mean**y * sp.exp(-mean) / sp.factorial(y)), z) * x_j


@right
def count_loss_slope(z, y, x_j):
    t = sp.Symbol("t")
    m = sp.exp(t)
    return sp.diff(-sp.log(m**y * sp.exp(-m) / sp.factorial(y)), t).subs(t, z) * x_j


@right
def count_loss_slope(z, y, x_j):
    m = sp.E**z
    return (1 - y / m) * m * x_j


@right
def count_loss_slope(z, y, x_j):
    m = sp.exp(z)
    return (1 - y / m) * m * x_j


@right
def count_loss_slope(z, y, x_j):
    return x_j * sp.E**z - x_j * y


@wrong("link-for-activation")
def count_loss_slope(z, y, x_j):
    """Uses the link as the activation: m = ln z."""
    return (sp.log(z) - y) * x_j


@wrong("middle-link-missing")
def count_loss_slope(z, y, x_j):
    """Differentiates with respect to m, and leaves out dm/dz."""
    return (1 - y / sp.exp(z)) * x_j


@wrong("minus-lost")
def count_loss_slope(z, y, x_j):
    """Differentiates ln P and not its negative."""
    return (y - sp.exp(z)) * x_j


@wrong("extra-slope")
def count_loss_slope(z, y, x_j):
    """Multiplies the error by the activation's slope once too often."""
    return (sp.exp(z) - y) * sp.exp(z) * x_j
