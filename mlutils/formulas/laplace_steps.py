"""Derivation steps for Laplace's approximation and its predictions (week 12)."""

import sympy as sp


def peak_variance(a, b):
    """The variance of Laplace's Gaussian for f(q) = q^a (1 - q)^b, in terms of a and b alone."""
    return a * b / (a + b) ** 3


def averaged_probit_score(mu, v, c):
    """The number u for which Φ(u) is the mean of Φ(c z), if z has mean mu and variance v."""
    return c * mu / sp.sqrt(1 + c**2 * v)
