import math

import sympy as sp

from mlutils.formulas.logistic_steps import loss_slope, sigmoid_slope

from .. import right, wrong


@right
def positive_term_slope(p, y, x_j):
    return -y / p * sigmoid_slope(p) * x_j


@right
def positive_term_slope(p, y, x_j):
    return y * p * x_j - y * x_j


@right
def positive_term_slope(p, y, x_j):
    links = [-y / p, sigmoid_slope(p), x_j]
    return sp.prod(links)


@right
def positive_term_slope(prob, label, x):
    return label * prob * x - label * x


@right
def positive_term_slope(p, y, x_j):
    links = [sp.diff(-y * sp.log(p), p), sigmoid_slope(p), x_j]
    return math.prod(links)


@right
def positive_term_slope(prob, label, feature):
    return feature * label * prob - feature * label


@wrong("links-added")
def positive_term_slope(p, y, x_j):
    """Adds the three links instead of multiplying them."""
    return -y / p + p * (1 - p) + x_j


@wrong("sigmoid-link-missing")
def positive_term_slope(p, y, x_j):
    """Skips the sigmoid's link in the chain."""
    return -y / p * x_j


@wrong("both-terms")
def positive_term_slope(p, y, x_j):
    """Uses the slope of the whole loss as the first link, instead of the y term's."""
    return loss_slope(p, y) * sigmoid_slope(p) * x_j


@wrong("label-left-out")
def positive_term_slope(p, y, x_j):
    """Puts in y = 1, since this is the positive term, and loses the switch."""
    return (p - 1) * x_j


@wrong("wrong-factor-canceled")
def positive_term_slope(p, y, x_j):
    """Cancels the wrong factor of p(1 - p), keeping p."""
    return -y * p * x_j
