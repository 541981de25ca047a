"""How an answer is probed, compared and diagnosed. Nothing here knows the course's content."""

from .exercise import Derivation, Exercise
from .feedback import Feedback
from .judge import judge
from .running.namespace import Namespace
from .steps import Mistake, operation

__all__ = ["Derivation", "Exercise", "Feedback", "Mistake", "Namespace", "judge", "operation"]
