"""Week 10: Newton's method and IRLS."""

from ..week import Week, listed

NAMES = """gaussian_parameter_count gaussian_basis newton_error hessian_entry hessian newton_step
working_response weighted_least_squares halve_until_no_worse"""
WEEK = Week("10_irls", "Newton's method and IRLS", listed(__name__, NAMES))
