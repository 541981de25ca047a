import numpy as np

from .. import right, wrong


@right
def score_between(z_a, z_b, s):
    return z_a + s * (z_b - z_a)


@right
def score_between(z_a, z_b, s):
    return (z_a + z_b) / 2 + (s - 0.5) * (z_b - z_a)


@right
def score_between(z_a, z_b, s):
    return z_b - (1.0 - s) * (z_b - z_a)


@right
def score_between(za, zb, t):
    return np.dot([1 - t, t], [za, zb])


@right
def score_between(start, end, fraction):
    return end - (1 - fraction) * (end - start)


@right
def score_between(z_a, z_b, s):
    return np.dot([1 - s, s], [z_a, z_b])


@wrong("ends-swapped")
def score_between(z_a, z_b, s):
    """Swaps the ends."""
    return s * z_a + (1 - s) * z_b


@wrong("start-cancels")
def score_between(z_a, z_b, s):
    """Drops the brackets."""
    return z_a + s * z_b - z_a


@wrong("wrong-sign")
def score_between(z_a, z_b, s):
    """Reverses the difference."""
    return z_a + s * (z_a - z_b)


@wrong("missing-term")
def score_between(z_a, z_b, s):
    """Returns only the change along the path, without the starting score."""
    return s * (z_b - z_a)


@wrong("wrong-factor")
def score_between(z_a, z_b, s):
    """Halves the weighted average once more."""
    return ((1 - s) * z_a + s * z_b) / 2
