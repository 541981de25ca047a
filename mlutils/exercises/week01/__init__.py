"""Week 1: the sigmoid, probabilities and decision boundaries."""

from ..week import Week, listed

NAMES = "accuracy sigmoid predict_proba log_odds predict boundary_x2 add_squares circle_weights"
WEEK = Week("01_classification", "Classification and the logistic model", listed(__name__, NAMES))
