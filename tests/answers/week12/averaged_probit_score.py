import numpy as np
import sympy as sp

from .. import right, wrong


@right
def averaged_probit_score(mu, v, c):
    return mu / np.sqrt(c**-2 + v)


@right
def averaged_probit_score(mu, v, c):
    return mu * c * (v * c * c + 1) ** -0.5


@right
def averaged_probit_score(mu, v, c):
    return mu / sp.sqrt(v + 1 / c**2)


@right
def averaged_probit_score(mu, v, c):
    m, s = 0 - c * mu, (1 + (c * v**0.5) ** 2) ** 0.5
    return -m / s


@right
def averaged_probit_score(mu, v, c):
    return mu / sp.sqrt(v + c**-2)


@right
def averaged_probit_score(mean, var, c):
    m, s = 0 - c * mean, (1 + (c * sp.sqrt(var)) ** 2) ** 0.5
    return -m / s


@wrong("variance-misscaled")
def averaged_probit_score(mu, v, c):
    """Multiplies the variance by c, not by its square."""
    return c * mu / sp.sqrt(1 + c * v)


@wrong("deviations-added")
def averaged_probit_score(mu, v, c):
    """Adds the standard deviations."""
    return c * mu / (1 + c * sp.sqrt(v))


@wrong("deviation-for-variance")
def averaged_probit_score(mu, v, c):
    """Treats v as a standard deviation."""
    return c * mu / sp.sqrt(1 + (c * v) ** 2)


@wrong("threshold-noise-wrong")
def averaged_probit_score(mu, v, c):
    """Forgets the threshold's own variance."""
    return c * mu / sp.sqrt(c**2 * v)
