import sympy as sp

from .. import right, wrong


@right
def gaussian_bias(mu0, mu1, v, prior):
    return -(mu1 - mu0) / v * (mu0 + mu1) / 2 - sp.log(1 / prior - 1)


@right
def gaussian_bias(mu0, mu1, v, prior):
    return sp.log(prior * sp.exp(-(mu1**2) / 2 / v) / ((1 - prior) * sp.exp(-(mu0**2) / 2 / v)))


@right
def gaussian_bias(mu0, mu1, v, prior):
    x = sp.Symbol("x")
    z = ((x - mu0) ** 2 - (x - mu1) ** 2) / (2 * v) + sp.log(prior / (1 - prior))
    return z.subs(x, 0)


@right
def gaussian_bias(mu0, mu1, v, prior):
    slope = (mu1 - mu0) / v
    return -0.5 * slope * (mu0 + mu1) - sp.log(1 / prior - 1)


@right
def gaussian_bias(mu0, mu1, v, prior):
    slope, middle = (mu1 - mu0) / v, 0.5 * (mu0 + mu1)
    return -slope * middle - sp.log(1 / prior - 1)


@right
def gaussian_bias(mu0, mu1, v, prior):
    f0, f1 = (sp.exp(-(mu**2) / (2 * v)) / sp.sqrt(2 * sp.pi * v) for mu in (mu0, mu1))
    return sp.log(prior * f1 / ((1 - prior) * f0))


@wrong("variance-squared")
def gaussian_bias(mu0, mu1, v, prior):
    """Squares the variance, as though it were a standard deviation."""
    return (mu0**2 - mu1**2) / (2 * v**2) + sp.log(prior / (1 - prior))


@wrong("square-of-difference")
def gaussian_bias(mu0, mu1, v, prior):
    """Squares the difference of the means."""
    return (mu0 - mu1) ** 2 / (2 * v) + sp.log(prior / (1 - prior))


@wrong("wrong-term")
def gaussian_bias(mu0, mu1, v, prior):
    """Missing parentheses multiply by v."""
    return (mu0**2 - mu1**2) / 2 * v + sp.log(prior / (1 - prior))


@wrong("one-class-only")
def gaussian_bias(mu0, mu1, v, prior):
    """Gives class 1's own bias and does not subtract class 0's."""
    return -(mu1**2) / (2 * v) + sp.log(prior)
