import sympy as sp

from .. import right, wrong


@right
def gaussian_parameter_count(D):
    return D * (D + 5) // 2 + 1


@right
def gaussian_parameter_count(D):
    return D + D + sum(range(D + 1)) + 1


@right
def gaussian_parameter_count(D):
    return sp.binomial(D + 1, 2) + 2 * D + 1


@right
def gaussian_parameter_count(d):
    return 1 + d + d + d + (d * d - d) // 2


@right
def gaussian_parameter_count(D):
    return sp.binomial(D + 1, 2) + D + D + 1


@right
def gaussian_parameter_count(d):
    return 0.5 * d**2 + 2.5 * d + 1


@wrong("symmetry-ignored")
def gaussian_parameter_count(D):
    """Counts every entry of the covariance."""
    return 2 * D + D**2 + 1


@wrong("off-by-d")
def gaussian_parameter_count(D):
    """Leaves out the covariance's diagonal."""
    return 2 * D + D * (D - 1) / 2 + 1


@wrong("half-the-diagonal")
def gaussian_parameter_count(D):
    """Halves the whole covariance, diagonal and all."""
    return 2 * D + D**2 / 2 + 1


@wrong("means-as-numbers")
def gaussian_parameter_count(D):
    """Counts each mean as one number."""
    return 2 + D * (D + 1) / 2 + 1
