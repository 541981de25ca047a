"""The one list of weeks, exercises and points. Each `weekNN` folder here adds its `WEEK`."""

from importlib import import_module
from itertools import takewhile
from pkgutil import iter_modules
from types import ModuleType

from ..checking import Exercise
from ..checking.problems import SELF_STUDY, Posed, Problem
from . import problems
from .week import ProblemSet, Week


def _weeks_in(package: ModuleType) -> dict[int, ModuleType]:
    return {
        int(number): import_module(f"{package.__name__}.{module.name}")
        for module in iter_modules(package.__path__)
        if (number := module.name.removeprefix("week")).isdigit()
    }


#: The lessons, and their exercises.
WEEKS: list[Week] = [module.WEEK for module in _weeks_in(import_module(__name__)).values()]
EXERCISES: dict[str, Exercise] = {
    exercise.name: exercise for week in WEEKS for exercise in week.exercises
}
PROBLEM_SETS = [ProblemSet.of(WEEKS[n], module) for n, module in _weeks_in(problems).items()]
PROBLEMS: dict[str, Problem] = {
    problem.name: problem for problem_set in PROBLEM_SETS for problem in problem_set.problems
}
#: Lessons and problem sets, in the order in which they are done.
UNITS: list[Week] = sorted([*WEEKS, *PROBLEM_SETS], key=lambda unit: unit.number)
#: The lesson or problem set of each exercise and problem, by name.
UNIT_OF: dict[str, Week] = {exercise.name: unit for unit in UNITS for exercise in unit.exercises}
#: An instructor's exercises, once a handout has brought them.
OWN: dict[str, Exercise] = {}


def exercise_named(name: str, variant: str = SELF_STUDY) -> Exercise:
    """A lesson's exercise, which is the same for everyone, or that variant of a problem."""
    return EXERCISES.get(name) or OWN.get(name) or PROBLEMS[name].posed(variant)


def earlier_than(exercise: Exercise) -> list[Exercise]:
    """What an answer may call: the lessons so far and, for a problem, the code above it."""
    if not isinstance(exercise, Posed):
        return list(takewhile(lambda other: other.name != exercise.name, EXERCISES.values()))
    unit = UNIT_OF[exercise.name].in_variant(exercise.variant)
    above = unit.exercises[: [other.name for other in unit.exercises].index(exercise.name)]
    lessons = [other for week in WEEKS[: unit.number + 1] for other in week.exercises]
    return lessons + [other for other in above if other.parameters and not other.accepts]
