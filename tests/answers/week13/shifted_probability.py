import numpy as np
import sympy as sp

from .. import right, wrong


def _logit(q):
    return sp.log(q) - sp.log(1 - q)


@right
def shifted_probability(p, old_rate, new_rate):
    z = np.log(p / (1 - p)) + np.log(new_rate / (1 - new_rate)) - np.log(old_rate / (1 - old_rate))
    return 1 / (1 + np.exp(-z))


@right
def shifted_probability(p, old_rate, new_rate):
    q = sp.Dummy()
    ratio = p / (1 - p) * (1 - old_rate) / old_rate
    return sp.solve(q * (1 - new_rate) - ratio * new_rate * (1 - q), q)[0]


@right
def shifted_probability(p, old_rate, new_rate):
    z = sp.log(p / (1 - p)) - sp.log(old_rate / (1 - old_rate)) + sp.log(new_rate / (1 - new_rate))
    return 1 / (1 + sp.exp(-z))


@right
def shifted_probability(p, old_rate, new_rate):
    z = np.log(p / (1 - p)) - np.log(old_rate / (1 - old_rate)) + np.log(new_rate / (1 - new_rate))
    return 1 / (1 + np.exp(-z))


@right
def shifted_probability(p, old_rate, new_rate):
    return 1 / (1 + sp.exp(-(_logit(p) - _logit(old_rate) + _logit(new_rate))))


@right
def shifted_probability(p, before, after):
    q, ratio = sp.Dummy("q"), p / (1 - p) / (before / (1 - before))
    return sp.solve(sp.Eq(q / (1 - q), ratio * after / (1 - after)), q)[0]


@wrong("class-0-rate-unchanged")
def shifted_probability(p, old_rate, new_rate):
    return p * new_rate / (p * new_rate + (1 - p) * old_rate)


@wrong("not-normalized")
def shifted_probability(p, old_rate, new_rate):
    """Scales the probability by the ratio of the rates."""
    return p * new_rate / old_rate


@wrong("odds-returned")
def shifted_probability(p, old_rate, new_rate):
    """Returns the new odds."""
    return p / (1 - p) * (1 - old_rate) / old_rate * new_rate / (1 - new_rate)


@wrong("old-rate-kept")
def shifted_probability(p, old_rate, new_rate):
    """Multiplies in the new prior odds without removing the old."""
    odds = p / (1 - p) * new_rate / (1 - new_rate)
    return odds / (1 + odds)


@wrong("class-0-rate-unchanged")
def shifted_probability(p, old_rate, new_rate):
    """Scales the odds by the ratio of the rates instead of the ratio of their odds."""
    odds = p / (1 - p) * new_rate / old_rate
    return odds / (1 + odds)


@wrong("old-rate-kept")
def shifted_probability(p, old_rate, new_rate):
    """Multiplies by the new prior odds without dividing out the old ones."""
    return p * new_rate / (p * new_rate + (1 - p) * (1 - new_rate))


@wrong("sign-slip")
def shifted_probability(p, old_rate, new_rate):
    """Turns the odds into a probability with odds / (1 - odds)."""
    odds = p / (1 - p) * (1 - old_rate) / old_rate * new_rate / (1 - new_rate)
    return odds / (1 - odds)
