"""One notebook's worth of exercises."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from importlib import import_module
from types import ModuleType
from typing import ClassVar, Self

from ..checking import Exercise
from ..checking.problems import Problem


@dataclass(frozen=True)
class Week:
    is_problem_set: ClassVar[bool] = False

    #: The notebook's path in the course without its suffix, such as "01_classification".
    notebook: str
    title: str
    exercises: Sequence[Exercise]

    @property
    def number(self) -> int:
        return int(self.notebook.rpartition("/")[2][:2])

    @property
    def heading(self) -> str:
        return f"{'Problem set' if self.is_problem_set else 'Week'} {self.number}"

    @property
    def points(self) -> int:
        return sum(exercise.points for exercise in self.exercises)

    def in_variant(self, variant: str) -> Self:
        return self


@dataclass(frozen=True)
class ProblemSet(Week):
    """Its `exercises` are one variant of its `problems`."""

    is_problem_set: ClassVar[bool] = True

    problems: Sequence[Problem]

    @classmethod
    def of(cls, lesson: Week, package: ModuleType) -> Self:
        names = package.NAMES.split()
        problems = [import_module(f"{package.__name__}.{name}").PROBLEM for name in names]
        notebook = f"problems/{lesson.number:02}_problems"
        title = getattr(package, "TITLE", lesson.title)
        return cls(notebook, title, [problem.posed() for problem in problems], problems)

    def in_variant(self, variant: str) -> Self:
        return replace(self, exercises=[problem.posed(variant) for problem in self.problems])


def listed(package: str, names: str) -> list[Exercise]:
    """The `EXERCISE` of each of these modules in a week's folder."""
    return [import_module(f"{package}.{name}").EXERCISE for name in names.split()]
