"""Which weeks a notebook holds, and what it earns in them."""

from collections.abc import Collection

from .checking import judge
from .checking.answers import Answers
from .checking.judge import NOTEBOOK_SEED
from .checking.scoreboard import Scoreboard
from .exercises import WEEKS, earlier_than
from .exercises.week import Week


def week_of(names: Collection[str]) -> Week | None:
    """The week with the most exercises among `names`; the later one in a tie."""

    def overlap(week: Week) -> int:
        return sum(exercise.name in names for exercise in week.exercises)

    best = max(reversed(WEEKS), key=overlap)
    return best if overlap(best) else None


def score_week(week: Week, answers: Answers, seed: int = NOTEBOOK_SEED) -> Scoreboard:
    results = [(e, judge(e, answers, earlier_than(e), seed)) for e in week.exercises]
    return Scoreboard(f"Week {week.number}", results)
