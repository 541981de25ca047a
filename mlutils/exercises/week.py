"""One notebook's worth of exercises."""

from collections.abc import Sequence
from dataclasses import dataclass
from importlib import import_module

from ..checking import Exercise


@dataclass(frozen=True)
class Week:
    #: The notebook's file name without its suffix, such as "01_classification".
    notebook: str
    title: str
    exercises: Sequence[Exercise]

    @property
    def number(self) -> int:
        return int(self.notebook[:2])

    @property
    def points(self) -> int:
        return sum(exercise.points for exercise in self.exercises)


def listed(package: str, names: str) -> list[Exercise]:
    """The `EXERCISE` of each of these modules in a week's folder."""
    return [import_module(f"{package}.{name}").EXERCISE for name in names.split()]
