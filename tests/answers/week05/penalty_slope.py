import sympy as sp

from .. import right, wrong


@right
def penalty_slope(w_j, lam, N):
    return sp.diff(lam / (2 * N) * w_j**2, w_j)


@right
def penalty_slope(w_j, lam, N):
    return 0.5 * lam * 2 * w_j / N


@right
def penalty_slope(w_j, lam, N):
    v = sp.Symbol("v")
    return sp.diff(lam / (2 * N) * v**2, v).subs(v, w_j)


@right
def penalty_slope(w, lam, n):
    return 0.5 * lam * n**-1 * 2 * w


@right
def penalty_slope(w_j, lam, N):
    v, other = sp.symbols("v other")
    return sp.diff(lam / (2 * N) * (v**2 + other**2), v).subs(v, w_j)


@right
def penalty_slope(weight, strength, m):
    return 0.5 * strength * m**-1.0 * (weight + weight)


@wrong("half-kept")
def penalty_slope(w_j, lam, N):
    """Loses the 2 from the square."""
    return lam / (2 * N) * w_j


@wrong("sum-kept")
def penalty_slope(w_j, lam, N):
    """Keeps a sum over the weights."""
    return lam / N * sum(w_j)


@wrong("missing-parentheses")
def penalty_slope(w_j, lam, N):
    """Writes lam / 2 * N without brackets."""
    return lam / 2 * N * 2 * w_j


@wrong("penalty-not-averaged")
def penalty_slope(w_j, lam, N):
    """Thinks that the sum has N equal terms, which cancel the divisor."""
    return lam * w_j


@wrong("power-kept")
def penalty_slope(w_j, lam, N):
    """Brings the 2 down but does not lower the power."""
    return lam / N * w_j**2
