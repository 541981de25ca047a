"""Week 5: overfitting, and the penalty that cures it, for linear regression."""

from ..week import Week, listed

NAMES = """squared_cost normal_equation bias_and_variance ridge_cost penalty_slope decay_factor
ridge_step ridge_matrix ridge_weights"""
WEEK = Week("05_regularization", "Overfitting and regularization", listed(__name__, NAMES))
