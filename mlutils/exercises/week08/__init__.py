"""Week 8: Fisher's linear discriminant, and the perceptron."""

from ..week import Week, listed

WEEK = Week(
    "08_fisher_and_perceptron",
    "Fisher's discriminant and the perceptron",
    listed(
        __name__,
        "fisher_criterion within_scatter criterion_slope fisher_direction fisher_targets "
        "between_scatter agreement_after_update perceptron_epoch mistake_bound",
    ),
)
