"""A learner's own points over the whole course."""

from collections.abc import Iterator, Mapping, Sequence
from textwrap import fill

from ...exercises import UNITS
from ...notebook_files import COURSE
from ..results import GRADED, UNTOUCHED, Result

SIGNS = {"passed": "#", "not yet": "x", "borrowed": "b", "not started": "."}
#: A result, and the name of its file.
Found = tuple[str, Result]


def overview(results: Mapping[str, Sequence[Result]], latest: str | None) -> Iterator[str]:
    """`latest` is the exercise that the learner last worked on, if that is known."""
    found = [(name, result) for name in sorted(results) for result in results[name]]
    # Of two copies of a week the better counts, and in a tie the one with more begun.
    ranked = sorted(found, key=lambda pair: (*_headway(pair[1]), -len(pair[0])))
    best = {_unit(result): (name, result) for name, result in ranked if result.marks}
    lessons = {f"{unit.notebook}.ipynb": (unit.number, unit.is_problem_set) for unit in UNITS}
    weeks = [best[unit] for unit in lessons.values() if unit in best]

    if weeks:
        yield from _table([result for _, result in weeks])
        yield ""
    for name, result in found:
        if (
            (COURSE / name).exists()
            and name not in lessons
            and result.status.startswith("no known")
        ):
            continue  # The course has notebooks without exercises too.
        if result.status not in (GRADED, UNTOUCHED):
            yield f"{name}: {result.status}."
        elif (better := best[_unit(result)][0]) != name:
            yield f"{name}: not counted, since {better} is as far along or further."
    if missing := [name for name, week in lessons.items() if week not in best]:
        yield f"Not here: {', '.join(missing)}. `mlutils start` restores a deleted notebook."
    yield from _next_step(weeks, latest)


def _unit(result: Result) -> tuple[int | None, bool]:
    return result.week, result.is_problem_set


def _headway(result: Result) -> tuple[float, int]:
    return result.score, sum(mark.status != "not started" for mark in result.marks)


def _table(weeks: Sequence[Result]) -> Iterator[str]:
    width = max(len("Total, problem sets"), *(len(result.title) for result in weeks))
    yield f"Week  {'':{width}}   Points  Exercises"
    for result in weeks:
        signs = "".join(SIGNS[mark.status] for mark in result.marks)
        points = f"{result.score}/{result.max_score}"
        week, title = (
            ("", "  Problem set") if result.is_problem_set else (result.week, result.title)
        )
        yield f"{week:4}  {title:{width}}  {points:>7}  {signs}"
    for title, of_problems in (("Total, lessons", False), ("Total, problem sets", True)):
        if part := [result for result in weeks if result.is_problem_set == of_problems]:
            total = f"{sum(r.score for r in part)}/{sum(r.max_score for r in part)}"
            yield f"      {title:{width}}  {total:>7}"
    yield ""
    yield "   ".join(f"{sign} {status}" for status, sign in SIGNS.items())


def _next_step(weeks: Sequence[Found], latest: str | None) -> Iterator[str]:
    """Go on from the latest work, or else from the furthest. What was skipped comes last."""
    marks = [(i, mark) for i, (_, result) in enumerate(weeks) for mark in result.marks]
    furthest = max((i for i, mark in marks if mark.status != "not started"), default=0)
    start = next((i for i, mark in marks if mark.exercise == latest), furthest)
    for name, result in (*weeks[start:], *weeks[:start]):
        for mark in result.marks:
            if mark.status != "passed":
                yield f"Next: `{mark.exercise}` in {name}. {mark.title}."
                if mark.status != "not started":
                    yield fill(mark.message, 88)
                return
    if weeks:
        yield "Every exercise here passes."
