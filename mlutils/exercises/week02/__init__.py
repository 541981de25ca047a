"""Week 2: the cost, and its gradient by the chain rule."""

from ..week import Week, listed

NAMES = """cost loss_slope sigmoid_slope positive_term_slope negative_term_slope gradient
numerical_gradient loss_curvature stable_cost"""
WEEK = Week("02_cost_derivation", "The cost and its gradient", listed(__name__, NAMES))
