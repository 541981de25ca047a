"""Week 6: logistic regression with a penalty, and choosing its strength."""

from ..week import Week, listed

NAMES = """polynomial_features regularized_cost squared_length_bound regularized_gradient
fit_regularized assign_folds split_fold cross_validate"""
WEEK = Week(
    "06_regularized_logistic_regression", "Regularized logistic regression", listed(__name__, NAMES)
)
