"""The learner's own copy of the course: keeping it up to date, and opening it."""

from .lab import open_lab
from .update import refresh

__all__ = ["open_lab", "refresh"]
