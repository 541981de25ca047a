"""An exercise that an instructor wrote, in a file like those of the course."""

import inspect
import pickle
import traceback
from dataclasses import dataclass, replace

import numpy as np

from ...checking import Exercise
from ...checking.judge import NOTEBOOK_SEED
from ...checking.values import close, copies, is_finite, to_value
from ...exercises import UNIT_OF
from ...exercises.assigned import run_own

SEEDS_TRIED = 5


@dataclass(frozen=True)
class OwnFile:
    #: Its path from the assignment's folder.
    name: str
    source: str
    is_private: bool

    @property
    def exercise(self) -> Exercise:
        exercise = run_own(self.name, self.source)["EXERCISE"]
        return replace(exercise, title=exercise.title.strip().partition("\n")[0])

    @property
    def statement(self) -> str:
        """What follows the first line of the title, in Markdown."""
        title = run_own(self.name, self.source)["EXERCISE"].title
        return inspect.cleandoc(title).partition("\n")[2].strip()

    def problem(self) -> str:
        """What would keep a right answer from being graded."""
        try:
            return self._fault()
        except Exception as error:
            frames = traceback.extract_tb(error.__traceback__)
            lines = [frame.lineno for frame in frames if frame.filename.endswith(f"/{self.name}")]
            line = error.lineno if isinstance(error, SyntaxError) else lines and lines[-1]
            where = f" on its line {line}" if line else ""
            return f"fails{where} with {type(error).__name__}: {getattr(error, 'msg', error)}"

    def _fault(self) -> str:
        exercise = run_own(self.name, self.source).get("EXERCISE")
        if not isinstance(exercise, Exercise):
            return "has no line `EXERCISE = Exercise(...)`"
        if not exercise.title:
            return "has no title. Start the file with a docstring"
        if exercise.name in UNIT_OF:
            return f"defines `{exercise.name}`, which the course has already. Use another name"
        for seed in range(NOTEBOOK_SEED, NOTEBOOK_SEED + SEEDS_TRIED):
            if not (cases := list(exercise.cases(np.random.default_rng(seed)))):
                return "has no cases"
            if fault := next(filter(None, (_fault_on(case, exercise) for case in cases)), ""):
                return fault
        for mistake in exercise.mistakes:
            for step in mistake.alternatives.keys() - exercise.whole.titles.keys():
                return f"has the mistake {mistake.id!r} at `{step}`, which is none of its steps"
        return ""


def _fault_on(case: tuple[object, ...], exercise: Exercise) -> str:
    if not isinstance(case, tuple) or len(case) != len(exercise.parameters):
        return f"has a case that is not a tuple of the arguments of `{exercise.signature}`"
    try:
        pickle.dumps(case)
    except (pickle.PicklingError, AttributeError, TypeError):
        return "has a case with a function of its own in it. Give numbers and arrays"
    result = to_value(exercise.reference(*copies(case)))
    if result is None or not is_finite(result):
        return f"has a case on which `{exercise.name}` does not return finite numbers"
    if not exercise.accepts and not close(to_value(exercise.whole(*copies(case))), result, 1e-6):
        return f"has steps that give another result than `{exercise.name}`"
    return ""
