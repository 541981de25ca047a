"""Derivation steps for discriminative models and Newton's method (week 10)."""


def gaussian_parameter_count(D):
    """How many free numbers two Gaussian classes with a shared covariance have, for D features."""
    return 2 * D + D * (D + 1) / 2 + 1


def newton_error(e):
    """The error w - 1 after one Newton step on J(w) = w - ln(w), taken from w = 1 + e."""
    return -(e**2)


def hessian_entry(p, x_j, x_k):
    """The second derivative of one example's loss, with respect to w_j and then w_k."""
    return p * (1 - p) * x_j * x_k


def working_response(z, p, y):
    """The score at which the sigmoid's tangent at the point (z, p) reaches the label y."""
    return z + (y - p) / (p * (1 - p))
