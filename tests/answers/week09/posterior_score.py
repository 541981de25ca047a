import numpy as np
import sympy as sp

from .. import right, wrong


@right
def posterior_score(f0, f1, prior):
    return np.log(prior * f1) - np.log((1 - prior) * f0)


@right
def posterior_score(f0, f1, prior):
    p = prior * f1 / (prior * f1 + (1 - prior) * f0)
    return -sp.log(1 / p - 1)


@right
def posterior_score(a, b, pi1):
    return sp.log(b) - sp.log(a) + sp.log(pi1) - sp.log(1 - pi1)


@right
def posterior_score(a, b, pi1):
    return sp.ln(b) - sp.ln(a) - sp.ln(1 / pi1 - 1)


@wrong("posterior")
def posterior_score(f0, f1, prior):
    """Returns the posterior, not its score."""
    return prior * f1 / (prior * f1 + (1 - prior) * f0)


@wrong("one-prior-only")
def posterior_score(f0, f1, prior):
    """Gives class 0 no prior."""
    return sp.log(prior * f1 / f0)


@wrong("parentheses-slip")
def posterior_score(f0, f1, prior):
    """Missing parentheses put f0 on top."""
    return sp.log(prior * f1 / (1 - prior) * f0)


@wrong("posterior")
def posterior_score(f0, f1, prior):
    """Gives the logarithm of the posterior instead of its log-odds."""
    return sp.log(prior * f1 / (prior * f1 + (1 - prior) * f0))


@wrong("ratio-of-logs")
def posterior_score(f0, f1, prior):
    """Divides the two logarithms instead of subtracting them."""
    return sp.log(prior * f1) / sp.log((1 - prior) * f0)
