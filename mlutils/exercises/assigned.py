"""What an instructor has set: some exercises with their weights, and any of their own."""

import linecache
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, Self

from ..checking import Exercise
from ..checking.problems import SELF_STUDY
from ..checking.running.watch import FORMULAS
from . import exercise_named
from .week import Week

#: The start of the name of each module that an instructor wrote.
OWN_MODULE = "instructors_"


@dataclass(frozen=True)
class Assigned(Week):
    """Its `title` is the assignment's, and its `exercises` are those that count."""

    weights: Mapping[str, int]
    own: Sequence[Exercise]

    @classmethod
    def of(cls, week: int, title: str, weights: Mapping[str, int], own: Sequence[Exercise]) -> Self:
        return cls(f"{week:02}", title, (), weights, own).in_variant(SELF_STUDY)

    @property
    def heading(self) -> str:
        return self.title

    def in_variant(self, variant: str) -> Self:
        return replace(self, exercises=[self.exercise(name, variant) for name in self.weights])

    def exercise(self, name: str, variant: str) -> Exercise:
        """With the points that it is worth here, which may be none."""
        own = {exercise.name: exercise for exercise in self.own}
        exercise, points = own.get(name) or exercise_named(name, variant), self.weights.get(name, 0)
        return exercise if exercise.points == points else replace(exercise, points=points)


@cache
def run_own(file_name: str, source: str) -> dict[str, Any]:
    """The variables of an instructor's exercise file."""
    # Among the formulas, so that an answer which calls this code counts as borrowed.
    path = f"{FORMULAS}/own/{file_name}"
    linecache.cache[path] = (len(source), None, source.splitlines(keepends=True), path)
    variables = {"__name__": OWN_MODULE + file_name.removesuffix(".py")}
    exec(compile(source, path, "exec"), variables)
    return variables
