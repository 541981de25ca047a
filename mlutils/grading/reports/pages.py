"""A student's report and the class's summary, each one self-contained HTML file."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import median

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from ...checking.feedback import ACCENTS, NEUTRAL, markup
from ..intake.submissions import Ignored
from ..lms.sheet import number
from ..results import GRADED, Mark, Result, tidy
from ..rows import Change, Row


def _breakable(path: str) -> Markup:
    """Let a long path wrap between its parts, and not in the middle of a word."""
    return Markup("<wbr>").join(re.split(r"(?<=[/_])", path))


_templates = Environment(
    loader=PackageLoader(__package__, "."),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_templates.filters.update(breakable=_breakable, markup=markup, median=median)
_templates.globals.update(GRADED=GRADED, accent=lambda status: ACCENTS.get(status, NEUTRAL))


@dataclass(frozen=True)
class Tally:
    """How a class did on one exercise."""

    marks: Sequence[Mark]

    def count(self, *statuses: str) -> int:
        return sum(mark.status in statuses for mark in self.marks)

    @property
    def mistakes(self) -> list[tuple[str | None, int, str]]:
        """Each mistake's id, count and its usual message, the most common first."""
        messages = defaultdict(list)
        for mark in self.marks:
            if mark.status == "not yet":
                messages[mark.mistake].append(mark.message)
        found = [
            (mistake, len(said), max(said, key=said.count)) for mistake, said in messages.items()
        ]
        return sorted(found, key=lambda mistake: -mistake[1])


def report(row: Row, details: Mapping[str, str]) -> bytes:
    """`details` has the whole feedback of each exercise, as HTML."""
    result, score = row.entry.result, number(str(row.score))
    is_scaled = score is not None and result.marks and result.out_of not in (None, result.max_score)
    scaled = tidy((score or 0) / result.max_score * (result.out_of or 0)) if is_scaled else None
    values = {"entry": row.entry, "result": result, "details": details, "scaled": scaled}
    return _render("report.html", row=row, name=row.entry.full_name or row.student.name, **values)


def written_answers(questions: Mapping[str, Sequence[tuple[Row, Mark]]]) -> bytes:
    return _render("written.html", questions=questions)


def summary(
    rows: Sequence[Row], changes: Sequence[Change], ignored: Sequence[Ignored], is_complete: bool
) -> bytes:
    # Of a student's duplicates only the best is counted.
    best = {row.slot: row.entry.result for row in sorted(rows, key=lambda r: r.entry.result.score)}
    results = defaultdict(list)
    for (_, week), result in best.items():
        if result.marks:
            results[week].append(result)
    weeks = [(of_week, _tallies(of_week)) for _, of_week in sorted(results.items())]
    values = {"rows": rows, "weeks": weeks, "changes": changes, "ignored": ignored}
    return _render("summary.html", is_complete=is_complete, **values)


def _tallies(results: Sequence[Result]) -> list[Tally]:
    """The hardest exercise first."""
    marks = defaultdict(list)
    for mark in (mark for result in results for mark in result.marks if mark.answer is None):
        marks[mark.exercise].append(mark)
    return sorted(map(Tally, marks.values()), key=lambda tally: tally.count("passed"))


def _render(template: str, **values: object) -> bytes:
    return _templates.get_template(template).render(values).encode(errors="replace")
