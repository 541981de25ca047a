"""Model-written answers to the exercises, right and wrong: a folder a week, a file an exercise.

Each decorator records its function and hands back the reference, so that no answer stays bound.
"""

from dataclasses import dataclass
from importlib import import_module
from pkgutil import walk_packages
from types import FunctionType

from mlutils.exercises import EXERCISES


@dataclass(frozen=True)
class Answer:
    function: FunctionType
    is_right: bool
    mistake: str | None = None

    def __str__(self):
        place = self.function.__module__.partition(".")[2]
        return f"{place}:{self.function.__code__.co_firstlineno}"


_answers = []


def right(function):
    _answers.append(Answer(function, is_right=True))
    return EXERCISES[function.__name__].reference


def wrong(mistake):
    """`mistake` is the id that the checker must give, or None where it should name nothing."""

    def record(function):
        _answers.append(Answer(function, is_right=False, mistake=mistake))
        return EXERCISES[function.__name__].reference

    return record


def collect():
    for module in walk_packages(__path__, f"{__name__}."):
        import_module(module.name)
    return _answers
