"""Week 12: Laplace's approximation, the evidence, and Bayesian logistic regression."""

from ..week import Week, listed

NAMES = """log_joint peak_variance laplace_covariance laplace_log_evidence bic sampled_proba
score_variance averaged_probit_score predictive_proba"""
WEEK = Week(
    "12_bayesian_logistic_regression", "Bayesian logistic regression", listed(__name__, NAMES)
)
