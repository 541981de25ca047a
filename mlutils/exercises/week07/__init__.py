"""Week 7: the geometry of linear discriminants, K classes, and least squares."""

from ..week import Week, listed

NAMES = """boundary_step signed_distance pairwise_votes pair_weights score_between one_hot
least_squares_weights outer_class_score"""
WEEK = Week("07_discriminant_functions", "Discriminant functions", listed(__name__, NAMES))
