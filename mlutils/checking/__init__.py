"""How an answer is probed, compared and diagnosed. Nothing here knows the course's content."""

from .exercise import Exercise, Mistake
from .feedback import Feedback
from .judge import judge
from .namespace import Namespace

__all__ = ["Exercise", "Feedback", "Mistake", "Namespace", "judge"]
