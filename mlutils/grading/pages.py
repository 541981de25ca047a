"""A student's report and the class's summary, each one self-contained HTML file."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median

from jinja2 import Environment, PackageLoader, StrictUndefined

from ..checking.feedback import ACCENTS, NEUTRAL, markup
from .results import GRADED, Entry, Mark

_templates = Environment(
    loader=PackageLoader(__package__),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_templates.filters.update(markup=markup, median=median)
_templates.globals.update(GRADED=GRADED, accent=lambda status: ACCENTS.get(status, NEUTRAL))


@dataclass(frozen=True)
class Tally:
    """How a class did on one exercise."""

    marks: Sequence[Mark]

    def count(self, *statuses: str) -> int:
        return sum(mark.feedback.status in statuses for mark in self.marks)

    @property
    def mistakes(self) -> list[tuple[str | None, int, str]]:
        """Each mistake's id, count and one of its messages, the most common first."""
        messages = defaultdict(list)
        for feedback in (mark.feedback for mark in self.marks):
            if feedback.status == "not yet":
                messages[feedback.mistake].append(feedback.message)
        found = [(mistake, len(said), said[0]) for mistake, said in messages.items()]
        return sorted(found, key=lambda mistake: -mistake[1])


def report(entry: Entry) -> bytes:
    return _render("report.html", entry=entry, result=entry.result)


def summary(entries: Sequence[Entry], seed: int, total: int) -> bytes:
    results = defaultdict(list)
    for entry in entries:
        if entry.result.marks:
            results[entry.week].append(entry.result)
    weeks = []
    for _, of_week in sorted(results.items()):
        tallies = map(Tally, zip(*(result.marks for result in of_week), strict=True))
        weeks.append((of_week, sorted(tallies, key=lambda tally: tally.count("passed"))))
    return _render("summary.html", entries=entries, weeks=weeks, seed=seed, total=total)


def _render(template: str, **values: object) -> bytes:
    return _templates.get_template(template).render(values).encode(errors="replace")
