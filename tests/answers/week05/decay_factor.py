from mlutils.formulas.penalty_steps import penalty_slope

from .. import right, wrong


@right
def decay_factor(rate, lam, N):
    return (N - rate * lam) / N


@right
def decay_factor(rate, lam, N):
    return 1 - rate * penalty_slope(1, lam, N)


@right
def decay_factor(rate, lam, N):
    return (N - lam * rate) / N


@right
def decay_factor(alpha, lam, N):
    return 1.0 - alpha * penalty_slope(1, lam, N)


@right
def decay_factor(alpha, lambda_, m):
    return (m - lambda_ * alpha) / m


@wrong("penalty-subtracted")
def decay_factor(rate, lam, N):
    """Adds the penalty's slope: the minus is not carried through the bracket."""
    return 1 + rate * lam / N


@wrong("decay-without-rate")
def decay_factor(rate, lam, N):
    """Does not multiply the penalty's slope by the rate."""
    return 1 - lam / N


@wrong("old-weight-scaled")
def decay_factor(rate, lam, N):
    """Puts the 1 inside the fraction."""
    return (1 - rate * lam) / N
