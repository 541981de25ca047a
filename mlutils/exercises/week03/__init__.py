"""Week 3: gradient descent, feature scaling, and faster optimizers."""

from ..week import Week, listed

NAMES = """gradient_descent descent_factor best_rate standardize original_weights line_search
    secant_step cost_and_gradient fit_logistic"""
WEEK = Week("03_optimization", "Optimization", listed(__name__, NAMES))
