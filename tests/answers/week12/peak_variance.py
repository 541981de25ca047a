import sympy as sp

from .. import right, wrong


@right
def peak_variance(a, b):
    q = sp.Symbol("q")
    return -1 / sp.diff(a * sp.log(q) + b * sp.log(1 - q), q, 2).subs(q, a / (a + b))


@right
def peak_variance(a, b):
    q = a / (a + b)
    return q * (1 - q) / (a + b)


@right
def peak_variance(a, b):
    q = sp.Symbol("q")
    log_f = a * sp.log(q) + b * sp.log(1 - q)
    peak = sp.solve(sp.diff(log_f, q), q)[0]
    return -1 / sp.diff(log_f, q, 2).subs(q, peak)


@right
def peak_variance(damaged, fine):
    n = damaged + fine
    return (damaged / n) * (1 - damaged / n) / n


@right
def peak_variance(a, b):
    q = sp.Symbol("q")
    curve = sp.diff(a * sp.log(q) + b * sp.log(1 - q), q, 2)
    return sp.simplify(-1 / curve.subs(q, a / (a + b)))


@right
def peak_variance(hits, misses):
    return ((hits + misses) ** 2 * (1 / hits + 1 / misses)) ** -1


@wrong("not-inverted")
def peak_variance(a, b):
    """Returns the precision."""
    q = a / (a + b)
    return a / q**2 + b / (1 - q) ** 2


@wrong("inner-derivative-lost")
def peak_variance(a, b):
    """Loses a sign in the second derivative of b ln(1 - q)."""
    q = a / (a + b)
    return 1 / (a / q**2 - b / (1 - q) ** 2)


@wrong("beta-formula")
def peak_variance(a, b):
    """Looks up the exact variance of the beta distribution."""
    return (a + 1) * (b + 1) / ((a + b + 2) ** 2 * (a + b + 3))


@wrong("logarithm-left-out")
def peak_variance(a, b):
    """Takes the curvature of f itself instead of ln f."""
    q = a / (a + b)
    return a * b / (a + b) ** 3 / (q**a * (1 - q) ** b)
