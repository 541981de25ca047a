"""A short notebook of fresh problems on what a learner found hard, or passed long ago."""

from .notebook import write_review

__all__ = ["write_review"]
