"""An assignment's file, checked against the course."""

import hashlib
import json
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path

from ...exercises import PROBLEM_SETS, PROBLEMS, UNIT_OF, UNITS, WEEKS
from ...exercises.assigned import Assigned
from ...exercises.week import Week
from .own import OwnFile
from .settings import SettingsFile, did_you_mean


class Assignment:
    """It holds plain data only, so that a judging process can be given it."""

    def __init__(self, path: Path) -> None:
        """Raises ValueError, saying where the file is wrong."""
        self.file = SettingsFile(path)
        self.settings = settings = self.file.settings
        self.title, self.questions, self.late = settings.title, settings.questions, settings.late
        self.own = [*self._own_files("own"), *self._own_files("private")]

        chosen = {*self._whole("lessons", WEEKS), *self._whole("problems", PROBLEM_SETS)}
        for name in settings.exercises:
            if name not in UNIT_OF:
                advice = did_you_mean(name, list(UNIT_OF))
                raise self.file.error(f"No exercise is named `{name}`. {advice}", "exercises", name)
        chosen.update(settings.exercises)
        exercises = [e for unit in UNITS for e in unit.exercises if e.name in chosen]
        exercises += [file.exercise for file in self.own]
        names = [exercise.name for exercise in exercises]
        for name, count in Counter([*names, *(q.name for q in self.questions)]).items():
            if count > 1:
                raise self.file.error(f"Two parts of the assignment are named `{name}`.", name)
        for name in settings.points:
            if name not in names:
                problem = f"`{name}` is no exercise of this assignment. {did_you_mean(name, names)}"
                raise self.file.error(problem, "[points]", name)
        points = {exercise.name: exercise.points for exercise in exercises} | settings.points
        #: The points of each exercise that counts.
        self.weights = {name: worth for name, worth in points.items() if worth}
        if not self.points:
            keys = "`lessons`, `problems`, `exercises`, `own`, `private` or `questions`"
            raise self.file.error(f"Nothing is assigned. Give {keys}.")

    @property
    def points(self) -> int:
        return sum(self.weights.values()) + sum(question.points for question in self.questions)

    @property
    def units(self) -> list[Week]:
        """The lessons and problem sets that the handout is made of."""
        return [unit for unit in UNITS if any(e.name in self.weights for e in unit.exercises)]

    @property
    def week(self) -> int:
        return max((unit.number for unit in self.units), default=0)

    @property
    def key(self) -> str:
        """From which, with their id, a student's problems are drawn. Empty if there are none."""
        return self.settings.key or self.title if self.weights.keys() & PROBLEMS.keys() else ""

    @cached_property
    def edition(self) -> str:
        """Changes with whatever could change a notebook's points."""
        questions = [(question.name, question.points) for question in self.questions]
        terms = [self.weights, self.key, questions, [file.source for file in self.own]]
        return hashlib.sha256(json.dumps(terms).encode()).hexdigest()[:12]

    def assigned(self) -> Assigned:
        own = [file.exercise for file in self.own]
        return Assigned.of(self.week, self.title, self.weights, own)

    def _whole(self, key: str, units: Sequence[Week]) -> Iterator[str]:
        by_number = {unit.number: unit for unit in units}
        for number in getattr(self.settings, key):
            if number not in by_number:
                known = ", ".join(map(str, by_number))
                raise self.file.error(f"`{key}` has no week {number}. There are: {known}.", key)
            yield from (exercise.name for exercise in by_number[number].exercises)

    def _own_files(self, key: str) -> Iterator[OwnFile]:
        for name in getattr(self.settings, key):
            if Path(name).is_absolute() or ".." in Path(name).parts:
                raise self.file.error(f"Put {name} into this file's folder.", key, name)
            try:
                source = (self.file.path.parent / name).read_text("utf-8-sig")
            except (OSError, UnicodeError) as error:
                cause = getattr(error, "strerror", None) or "it is not in UTF-8"
                raise self.file.error(f"{name} cannot be read: {cause}.", key, name) from None
            file = OwnFile(Path(name).as_posix(), source, is_private=key == "private")
            if problem := file.problem():
                raise self.file.error(f"{name} {problem}.", key, name)
            yield file
