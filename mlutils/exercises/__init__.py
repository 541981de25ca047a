"""The one list of weeks, exercises and points. Each `weekNN` module here adds its `WEEK`."""

from collections.abc import Collection
from importlib import import_module
from pkgutil import iter_modules

from ..checking import Exercise, judge
from ..checking.answers import Answers
from ..checking.judge import NOTEBOOK_SEED
from ..checking.scoreboard import Scoreboard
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


def week_of(names: Collection[str]) -> Week | None:
    """The week with the most exercises among `names`; the later one in a tie."""

    def overlap(week: Week) -> int:
        return sum(exercise.name in names for exercise in week.exercises)

    best = max(reversed(WEEKS), key=overlap)
    return best if overlap(best) else None


def score_week(week: Week, answers: Answers, seed: int = NOTEBOOK_SEED) -> Scoreboard:
    results = [(e, judge(e, answers, earlier_than(e), seed)) for e in week.exercises]
    return Scoreboard(f"Week {week.number}", results)
