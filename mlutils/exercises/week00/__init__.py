"""Week 0: the checker, shapes and broadcasting."""

from ..week import Week, listed

WEEK = Week(
    "00_start", "Getting started", listed(__name__, "mean_square center add_ones linear_scores")
)
