"""Week 8: Fisher's linear discriminant, and the perceptron."""

from ..week import Week, listed

NAMES = """fisher_criterion within_scatter criterion_slope fisher_direction fisher_targets
between_scatter agreement_after_update perceptron_epoch mistake_bound"""
TITLE = "Fisher's discriminant and the perceptron"
WEEK = Week("08_fisher_and_perceptron", TITLE, listed(__name__, NAMES))
