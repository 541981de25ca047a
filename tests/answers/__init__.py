"""Model-written answers to the exercises, right and wrong. Every module here is collected.

Each decorator records its function and hands back the reference, so that a later answer in the
same module calls a working one.
"""

from dataclasses import dataclass
from importlib import import_module
from pkgutil import iter_modules
from types import FunctionType

from mlutils.exercises import EXERCISES


@dataclass(frozen=True)
class Answer:
    function: FunctionType
    is_right: bool
    mistake: str | None = None

    def __str__(self):
        module = self.function.__module__.rpartition(".")[2]
        return f"{self.function.__name__}-{module}:{self.function.__code__.co_firstlineno}"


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
    for module in iter_modules(__path__):
        import_module(f"{__name__}.{module.name}")
    return _answers
