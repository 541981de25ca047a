import sympy as sp

from .. import right, wrong


@right
def cost_threshold(c_fp, c_fn):
    return 1 / (1 + c_fn / c_fp)


@right
def cost_threshold(c_fp, c_fn):
    p = sp.Symbol("p")
    return sp.solve((1 - p) * c_fp - p * c_fn, p)[0]


@right
def cost_threshold(c_fp, c_fn):
    p = sp.Symbol("p")
    return sp.solve(sp.Eq((1 - p) * c_fp, p * c_fn), p)[0]


@right
def cost_threshold(alarm, miss):
    return 1 / (1 + sp.exp(-sp.log(alarm / miss)))


@right
def cost_threshold(false_alarm, miss):
    return (1.0 + miss / false_alarm) ** -1


@wrong("costs-swapped")
def cost_threshold(c_fp, c_fn):
    """Pairs each price with the probability of the wrong label."""
    return 1 - c_fp / (c_fp + c_fn)


@wrong("odds-for-probability")
def cost_threshold(c_fp, c_fn):
    """Gives the odds at the threshold instead of the probability."""
    return c_fp / c_fn


@wrong("costs-subtracted")
def cost_threshold(c_fp, c_fn):
    """Loses a sign when collecting the terms in p."""
    return c_fp / (c_fn - c_fp)


@wrong("costs-swapped")
def cost_threshold(c_fp, c_fn):
    """Pairs each price with the probability of being right, not of being wrong."""
    p = sp.Symbol("p")
    return sp.solve(p * c_fp - (1 - p) * c_fn, p)[0]
