import sympy as sp

from .. import right, wrong


@right
def hessian_entry(p, x_j, x_k):
    return x_j * (p - p**2) * x_k


@right
def hessian_entry(p, x_j, x_k):
    return (p * x_j) * (x_k - p * x_k)


@right
def hessian_entry(p, x_j, x_k):
    y = sp.Symbol("y")
    return sp.diff((p - y) * x_j, p) * (p - p**2) * x_k


@right
def hessian_entry(q, a, b):
    return (0.25 - (q - 0.5) ** 2) * a * b


@right
def hessian_entry(p, x_j, x_k):
    return (0.25 - (p - 0.5) ** 2) * x_k * x_j


@right
def hessian_entry(prob, a, b):
    return sp.prod([prob, 1 - prob, a, b])


@wrong("last-link-missing")
def hessian_entry(p, x_j, x_k):
    """Forgets the score's derivative."""
    return p * (1 - p) * x_j


@wrong("sigmoid-link-missing")
def hessian_entry(p, x_j, x_k):
    """Treats p as the score."""
    return x_j * x_k


@wrong("p-taken-for-z")
def hessian_entry(p, x_j, x_k):
    """Applies the sigmoid to p again."""
    s = 1 / (1 + sp.exp(-p))
    return s * (1 - s) * x_j * x_k


@wrong("first-feature-lost")
def hessian_entry(p, x_j, x_k):
    """Drops the constant factor x_j while differentiating."""
    return p * (1 - p) * x_k


@wrong("differentiated-twice")
def hessian_entry(p, x_j, x_k):
    """Uses the sigmoid's second derivative."""
    return p * (1 - p) * (1 - 2 * p) * x_j * x_k
