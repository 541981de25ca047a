"""Week 9: generative models."""

from ..week import Week, listed

NAMES = """posterior_score gaussian_log_density shared_covariance gaussian_bias gaussian_weights
word_probabilities naive_bayes_scores word_weight poisson_score"""
WEEK = Week("09_generative_models", "Generative models", listed(__name__, NAMES))
