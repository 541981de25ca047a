import math

import numpy as np
import sympy as sp

from .. import right, wrong


@right
def circle_weights(a, b, r):
    return [(a * a + b * b - r * r) / 2, -a, -b, 0.5, 0.5]


@right
def circle_weights(a, b, r):
    return (a**2 + b**2) / r**2 - 1, -2 * a / r**2, -2 * b / r**2, r**-2, r**-2


@right
def circle_weights(a, b, r):
    return np.array([(a * a + b * b - r * r) / 2, -a, -b, 0.5, 0.5])


@right
def circle_weights(a, b, r):
    u, v = sp.symbols("u v")
    poly = sp.Poly((u - a) ** 2 + (v - b) ** 2 - r**2, u, v)
    return np.array([float(poly.coeff_monomial(m)) for m in (1, u, v, u**2, v**2)])


@right
def circle_weights(cx, cy, radius):
    return [(math.hypot(cx, cy) ** 2 - radius**2) / 2, -cx, -cy, 0.5, 0.5]


@wrong("center-not-in-bias")
def circle_weights(a, b, r):
    """Drops the constants a² + b² from the expanded squares."""
    return np.array([-(r**2), -2 * a, -2 * b, 1, 1])


@wrong("wrong-factor")
def circle_weights(a, b, r):
    """Forgets the factor 2 in the cross terms."""
    return np.array([a**2 + b**2 - r**2, -a, -b, 1, 1])


@wrong("radius-added")
def circle_weights(a, b, r):
    """Moves r² across the equals sign without changing its sign."""
    return np.array([a**2 + b**2 + r**2, -2 * a, -2 * b, 1, 1])


@wrong("wrong-sign")
def circle_weights(a, b, r):
    """Squares -a and -b to -a² and -b² in the constant term."""
    return np.array([-(a**2) - b**2 - r**2, -2 * a, -2 * b, 1, 1])


@wrong("cross-terms-lost")
def circle_weights(a, b, r):
    """Expands (x - a)² as x² + a², losing the cross terms."""
    return np.array([a**2 + b**2 - r**2, 0, 0, 1, 1])


@wrong("weights-interleaved")
def circle_weights(a, b, r):
    """Orders the weights as (1, x1, x1², x2, x2²)."""
    return np.array([a**2 + b**2 - r**2, -2 * a, 1, -2 * b, 1])
