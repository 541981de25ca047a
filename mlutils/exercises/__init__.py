"""The one list of weeks, exercises and points. Each `weekNN` folder here adds its `WEEK`."""

from importlib import import_module
from pkgutil import iter_modules

from ..checking import Exercise
from .week import Week

WEEKS: list[Week] = [
    import_module(f"{__name__}.{module.name}").WEEK
    for module in iter_modules(__path__)
    if module.name.removeprefix("week").isdigit()
]
EXERCISES: dict[str, Exercise] = {
    exercise.name: exercise for week in WEEKS for exercise in week.exercises
}


def earlier_than(exercise: Exercise) -> list[Exercise]:
    return list(EXERCISES.values())[: list(EXERCISES).index(exercise.name)]
