"""Derivation steps for the logistic model and its cost (weeks 1 and 2)."""

import sympy as sp


def log_odds(p):
    """The score z at which the sigmoid equals p, in terms of p."""
    return sp.log(p / (1 - p))


def boundary_x2(w0, w1, w2, x1):
    """The x2 at which the point (x1, x2) lies on the decision boundary."""
    return -(w0 + w1 * x1) / w2


def loss_slope(p, y):
    """The derivative of one example's loss with respect to p."""
    return -y / p + (1 - y) / (1 - p)


def sigmoid_slope(p):
    """The derivative of p = sigmoid(z) with respect to z, in terms of p alone."""
    return p * (1 - p)


def positive_term_slope(p, y, x_j):
    """The derivative of -y ln(p) with respect to the weight w_j."""
    return -y * (1 - p) * x_j


def negative_term_slope(p, y, x_j):
    """The derivative of -(1 - y) ln(1 - p) with respect to the weight w_j."""
    return (1 - y) * p * x_j


def loss_curvature(p, x_j):
    """The second derivative of one example's loss with respect to the weight w_j."""
    return p * (1 - p) * x_j**2
