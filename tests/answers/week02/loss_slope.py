import sympy as sp

from .. import right, wrong


@right
def loss_slope(p, y):
    return (p - y) / (p * (1 - p))


@right
def loss_slope(p, y):
    return sp.diff(-y * sp.log(p) - (1 - y) * sp.log(1 - p), p)


@right
def loss_slope(p, y):
    return -1 / p if y == 1 else 1 / (1 - p)


@right
def loss_slope(p, y):
    return (y - p) / (p**2 - p)


@right
def loss_slope(p, y):
    q = sp.Dummy("q")
    return sp.diff(-y * sp.log(q) - (1 - y) * sp.log(1 - q), q).subs(q, p)


@right
def loss_slope(p, y):
    q = sp.Dummy("q")
    return sp.diff(-sp.log(q**y * (1 - q) ** (1 - y)), q).subs(q, p)


@right
def loss_slope(prob, label):
    return (label - prob) / (prob**2 - prob)


@wrong("inner-derivative-lost")
def loss_slope(p, y):
    """Misses the inner derivative -1 of 1 - p."""
    return -y / p - (1 - y) / (1 - p)


@wrong("parentheses-slip")
def loss_slope(p, y):
    """Leaves out the parentheses around the denominator 1 - p."""
    return -y / p + (1 - y) / 1 - p


@wrong("differentiated-by-y")
def loss_slope(p, y):
    """Differentiates with respect to y instead of p."""
    return -sp.log(p) + sp.log(1 - p)


@wrong("parentheses-slip")
def loss_slope(p, y):
    """Leaves out the parentheses around the numerator 1 - y."""
    return -y / p + 1 - y / (1 - p)


@wrong("extra-term")
def loss_slope(p, y):
    """Uses the product rule as if y depended on p with slope 1."""
    return -sp.log(p) - y / p + sp.log(1 - p) + (1 - y) / (1 - p)


@wrong("wrong-factor")
def loss_slope(p, y):
    """Writes the denominator p(1 - p) without parentheses, so 1 - p multiplies."""
    return (p - y) / p * (1 - p)
