"""A learner's own points over the whole course."""

from collections.abc import Iterator
from pathlib import Path
from textwrap import fill

from ..checking.judge import NOTEBOOK_SEED
from ..notebook_files import COURSE
from .batch import cores, mark_all
from .results import GRADED, Result
from .submissions import find

SIGNS = {"passed": "#", "not yet": "x", "borrowed": "b", "not started": "."}
MOST_JOBS = 8


def overview(folder: Path) -> Iterator[str]:
    notebooks = sorted(p for p in folder.glob("*.[iI][pP][yY][nN][bB]") if p.name[0] != ".")
    if not notebooks:
        raise ValueError(
            f"There are no notebooks in {folder}. "
            "Run `mlutils start` first, or name the folder that holds yours."
        )
    jobs = min(cores(), MOST_JOBS)
    marked = mark_all(find(notebooks), NOTEBOOK_SEED, sandboxed=False, jobs=jobs)
    results = {Path(submission.file).name: result for submission, result in marked}
    # Of two copies of a week the better counts, and in a tie the one with more begun.
    ranked = sorted(results, key=lambda name: (*_headway(results[name]), -len(name), name))
    best = {results[name].week or 0: name for name in ranked if results[name].marks}
    weeks = {name: results[name] for _, name in sorted(best.items())}

    if weeks:
        yield from _table(weeks)
        yield ""
    for name, result in sorted(results.items()):
        if result.status != GRADED:
            yield f"{name}: {result.status}."
        elif name not in weeks:
            yield f"{name}: not counted, since {best[result.week or 0]} is as far along or further."
    missing = [p.name for p in sorted(COURSE.glob("*.ipynb")) if int(p.name[:2]) not in best]
    if missing:
        yield fill(
            f"Not here: {', '.join(missing)}. `mlutils start` restores a deleted notebook.", 88
        )
    yield from _next_step(weeks)


def _headway(result: Result) -> tuple[int, int]:
    return result.score, sum(mark.feedback.status != "not started" for mark in result.marks)


def _table(weeks: dict[str, Result]) -> Iterator[str]:
    width = max(len(result.title) for result in weeks.values())
    yield f"Week  {'':{width}}   Points  Exercises"
    for result in weeks.values():
        signs = "".join(SIGNS[mark.feedback.status] for mark in result.marks)
        points = f"{result.score}/{result.max_score}"
        yield f"{result.week:4}  {result.title:{width}}  {points:>7}  {signs}"
    total = f"{sum(r.score for r in weeks.values())}/{sum(r.max_score for r in weeks.values())}"
    yield f"      {'Total':{width}}  {total:>7}"
    yield ""
    yield "   ".join(f"{sign} {status}" for status, sign in SIGNS.items())


def _next_step(weeks: dict[str, Result]) -> Iterator[str]:
    for name, result in weeks.items():
        for mark in result.marks:
            if not mark.feedback.passed:
                yield f"Next: `{mark.feedback.name}` in {name}. {mark.title}."
                if mark.feedback.status != "not started":
                    yield fill(mark.feedback.message, 88)
                return
    if weeks:
        yield "Every exercise here passes."
