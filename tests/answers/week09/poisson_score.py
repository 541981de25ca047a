import numpy as np
import sympy as sp

from .. import right, wrong


@right
def poisson_score(x, r0, r1):
    return x * np.log(r1) - r1 - x * np.log(r0) + r0


@right
def poisson_score(x, r0, r1):
    f0, f1 = (r**x * sp.exp(-r) / sp.factorial(x) for r in (r0, r1))
    return sp.log(f1) - sp.log(f0)


@right
def poisson_score(x, r0, r1):
    def f(r):
        return r**x * sp.exp(-r) / sp.factorial(x)

    return sp.log(f(r1)) - sp.log(f(r0))


@right
def poisson_score(count, a, b):
    return sp.log((b / a) ** count) + a - b


@right
def poisson_score(count, a, b):
    return a - b - count * (sp.ln(a) - sp.ln(b))


@wrong("bracket-lost")
def poisson_score(x, r0, r1):
    """Drops the parentheses around class 0's terms."""
    return x * sp.log(r1) - r1 - x * sp.log(r0) - r0


@wrong("exponential-dropped")
def poisson_score(x, r0, r1):
    """Keeps only the term with x in it."""
    return x * sp.log(r1 / r0)


@wrong("base-and-exponent-swapped")
def poisson_score(x, r0, r1):
    """Takes ln(r^x) to be r ln x."""
    return (r1 - r0) * sp.log(x) - (r1 - r0)


@wrong("base-and-exponent-swapped")
def poisson_score(x, r0, r1):
    """Takes ln(r ** x) to be r ln x."""
    return (r1 - r0) * sp.log(x) - r1 + r0


@wrong("rates-subtracted")
def poisson_score(x, r0, r1):
    """Takes a difference of logarithms to be the logarithm of the difference."""
    return x * sp.log(r1 - r0) - (r1 - r0)
