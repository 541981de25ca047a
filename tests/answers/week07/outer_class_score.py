import sympy as sp

from .. import right, wrong


@right
def outer_class_score(x, a, q):
    share = (1 - q) / 2
    return share + x * (share * a) / (2 * share * a**2)


@right
def outer_class_score(x, a, q):
    return 0.5 * (1 + x / a - q)


@right
def outer_class_score(x, a, q):
    share = 0.5 * (1 - q)
    return share + share * a / (2 * share * a**2) * x


@right
def outer_class_score(x, a, q):
    w = sp.Matrix([[1, 0], [0, (1 - q) * a**2]]).solve(sp.Matrix([1 - q, a * (1 - q)]) / 2)
    return w[0] + w[1] * x


@right
def outer_class_score(x, a, q):
    places, shares, targets = [-a, 0, a], [(1 - q) / 2, q, (1 - q) / 2], [0, 0, 1]
    rows = list(zip(places, shares, targets, strict=True))
    slope = sum(p * s * t for p, s, t in rows) / sum(p * p * s for p, s, _ in rows)
    return sum(s * t for _, s, t in rows) + slope * x


@right
def outer_class_score(point, spacing, share):
    return 0.5 * (1 + point / spacing - share)


@wrong("middle-class-ignored")
def outer_class_score(x, a, q):
    """Takes the mean of x squared to be a squared."""
    return (1 - q) / 2 + (1 - q) * x / (2 * a)


@wrong("wrong-term")
def outer_class_score(x, a, q):
    """Multiplies by a for lack of brackets."""
    return (1 - q) / 2 + x / 2 * a


@wrong("share-not-halved")
def outer_class_score(x, a, q):
    """Gives the class the share of both outer classes."""
    return (1 - q) + x / a


@wrong("wrong-factor")
def outer_class_score(x, a, q):
    """Counts only one outer class in the mean of x squared."""
    return (1 - q) / 2 + x / a


@wrong("wrong-term")
def outer_class_score(x, a, q):
    """Divides the share-weighted mean of the targets by 3 once more."""
    return (1 - q) / 6 + x / (2 * a)
