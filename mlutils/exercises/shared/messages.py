"""Misconceptions that take another form in each exercise, but have one id and one message."""

from ...checking import Mistake
from ...checking.steps import Alternative

MESSAGES = {
    "ones-last": "Your ones are the last column. They go first, where they meet the bias `w[0]`.",
    "ones-added-again": "You add a column of ones, but `X` arrives with its own already there.",
    "first-column-dropped": "You drop the first column. This `X` has no column of ones, so every "
    "column is a feature.",
    "bias-dropped": "Entry 0, for the bias, is missing. It is a weight too: that of the feature 1.",
    "percent": "This is a percentage. Return a fraction from 0 to 1, and format it when you print.",
    "labels-as-positions": "The labels are used as positions: `a[y]` and `for i in y` pick entries "
    "by the labels' values. To select a class, index with a comparison such as `y == 1`.",
    "classes-swapped": "The two classes have changed places: you treat class 0 as class 1.",
    "last-link-missing": "The last link of the chain is missing: how the score changes with the "
    "weight.",
    "sigmoid-link-missing": "The link dp/dz is missing. The weight moves z, and z moves p.",
    "ratio-of-logs": "The logarithm of a ratio is a difference of logarithms, not their ratio.",
    "upside-down": "Your fraction is upside down.",
    "missing-parentheses": "A divisor of several parts needs parentheses: `a / 2 * b` divides by 2 "
    "and then multiplies by b, and `a / b + c` adds c last.",
}


def common(name: str, **alternatives: Alternative | tuple[Alternative, ...]) -> dict[Mistake, str]:
    """One of these as an entry for an exercise: `**common("percent", result=...)`."""
    return {Mistake(name, None, **alternatives): MESSAGES[name]}
