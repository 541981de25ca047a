from mlutils.formulas.logistic_steps import loss_slope, positive_term_slope, sigmoid_slope

from .. import right, wrong


@right
def negative_term_slope(p, y, x_j):
    return loss_slope(p, y) * sigmoid_slope(p) * x_j - positive_term_slope(p, y, x_j)


@right
def negative_term_slope(p, y, x_j):
    return (p - p * y) * x_j


@right
def negative_term_slope(p, y, x_j):
    return loss_slope(p, 0) * (1 - y) * sigmoid_slope(p) * x_j


@right
def negative_term_slope(p, y, x_j):
    return (p - y) * x_j - positive_term_slope(p, y, x_j)


@right
def negative_term_slope(p, y, x):
    return positive_term_slope(1 - p, 1 - y, -x)


@wrong("inner-derivative-lost")
def negative_term_slope(p, y, x_j):
    """Misses the inner derivative -1 of 1 - p, so the sign is reversed."""
    return -(1 - y) * p * x_j


@wrong("wrong-factor-canceled")
def negative_term_slope(p, y, x_j):
    """Cancels p instead of 1 - p, as in the previous exercise."""
    return (1 - y) * (1 - p) * x_j


@wrong("parentheses-slip")
def negative_term_slope(p, y, x_j):
    """Leaves out the parentheses around 1 - y."""
    return 1 - y * p * x_j


@wrong("inner-derivative-lost")
def negative_term_slope(p, y, x_j):
    """Mirrors the y term with 1 - p and 1 - y, but misses the inner minus sign."""
    return positive_term_slope(1 - p, 1 - y, x_j)


@wrong("both-terms")
def negative_term_slope(p, y, x_j):
    """Uses the slope of the whole loss as the first link."""
    return loss_slope(p, y) * sigmoid_slope(p) * x_j
