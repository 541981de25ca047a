"""From a class's entries to its rows: who is who, which entries count, and what is flagged."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from .intake.names import spellings
from .results import GRADED, MISSING, Entry, Student, Unit, flagged

#: With fewer students than this, no week is the odd one out.
SMALLEST_CLASS = 3
#: What an instructor types over a status to accept the row, and the status of a typed score.
ACCEPTED, TYPED = "ok", "typed"
Person = tuple[str, str]


@dataclass(frozen=True)
class Row:
    entry: Entry
    #: The entry's student, with the id that another of their files has given.
    student: Student
    status: str = GRADED

    @property
    def person(self) -> Person:
        return self.student.name.casefold(), self.student.id

    @property
    def week(self) -> int:
        return -1 if self.entry.result.week is None else self.entry.result.week

    @property
    def unit(self) -> Unit:
        return self.entry.result.unit

    @property
    def slot(self) -> tuple[Person, Unit]:
        """Two rows with the same slot compete for one grade."""
        return self.person, self.unit

    @property
    def origin(self) -> tuple[str, str]:
        """The same for one file in one download, however its name is read."""
        return self.entry.file.partition("/")[0], self.entry.digest

    @property
    def score(self) -> float | str:
        return self.entry.edits.get("score", "" if self.is_missing else self.entry.result.score)

    @property
    def is_missing(self) -> bool:
        return self.entry.result.status == MISSING

    @property
    def is_decided(self) -> bool:
        """Whether the instructor has accepted it, or typed its score."""
        return bool(self.entry.edits.keys() & {"score", "status"})

    @property
    def needs_attention(self) -> bool:
        return self.status not in (GRADED, ACCEPTED, TYPED)

    def flagged(self, flag: str, can_accept: bool = False) -> "Row":
        if not flag or (can_accept and self.is_decided):
            return self
        return replace(self, status=flagged(self.status, flag))

    def with_result(self, **changes: Any) -> "Row":
        return replace(
            self, entry=replace(self.entry, result=replace(self.entry.result, **changes))
        )


@dataclass(frozen=True)
class Change:
    student: str
    id: str
    week: str
    #: The scores, which are blank where there was no row or is none.
    before: str
    after: str
    file: str


def rows_of(entries: Iterable[Entry]) -> list[Row]:
    """The rows that count, in order. A student's latest run for a week replaces the others."""
    every = [Row(entry, entry.student) for entry in entries]
    rows = _current(_identified([row for row in every if not row.is_missing]))
    copies = Counter(row.slot for row in rows)
    odd = _odd_ones_out(rows)
    present = {(row.student.id, row.unit) for row in rows}
    rows += [row for row in every if row.is_missing and (row.student.id, row.unit) not in present]

    def status(row: Row) -> str:
        is_copy = row.week >= 0 and copies[row.slot] > 1
        flags = [
            is_copy and f"duplicate: one of {copies[row.slot]} notebooks for this student and week",
            row.entry.result.status != GRADED and row.entry.result.status,
            odd.get(row.entry.report),
            row.student.doubt and f"check the name: {row.student.doubt}",
        ]
        said = "; ".join(flag for flag in flags if flag)
        if "status" in row.entry.edits:
            return ACCEPTED
        return TYPED if said and row.is_decided else said or GRADED

    return in_order(replace(row, status=status(row)) for row in rows)


def in_order(rows: Iterable[Row]) -> list[Row]:
    return sorted(rows, key=lambda row: (row.slot, row.entry.file, row.entry.digest))


def changes_between(before: Sequence[Row], after: Sequence[Row]) -> list[Change]:
    """A change for each student and week that has another file or another score."""
    slots: dict[object, tuple[list[Row], list[Row]]] = defaultdict(lambda: ([], []))
    for side, rows in enumerate((before, after)):
        for row in (row for row in rows if not row.is_missing):
            slots[row.slot][side].append(row)
    changes = []
    for old, new in slots.values():
        if {(r.entry.digest, r.score) for r in old} != {(r.entry.digest, r.score) for r in new}:
            student, entry = (new or old)[-1].student, (new or old)[-1].entry
            was, now = (" or ".join(str(row.score) for row in rows) for rows in (old, new))
            changes.append(
                Change(student.name, student.id, entry.result.label, was, now, entry.file)
            )
    return changes


def _identified(rows: Sequence[Row]) -> list[Row]:
    """A file that came by email has no id, and belongs to the one student of its name."""
    by_spelling = defaultdict(list)
    for row in rows:
        for spelling in spellings(row.student.name) if row.student.id else ():
            by_spelling[spelling].append(row)

    def identified(row: Row) -> Row:
        if row.student.id or row.student.doubt:
            return row
        alike = [other for word in spellings(row.student.name) for other in by_spelling[word]]
        # Moodle numbers a student anew for each assignment.
        alike = [other for other in alike if other.week in (row.week, -1)] or alike
        if len(people := {other.person for other in alike}) > 1:
            doubt = f"{len(people)} students in the downloads have this name"
            return replace(row, student=replace(row.student, doubt=doubt))
        if not alike:
            return row
        known = alike[0].student
        is_canvas = known.late is not None
        is_sure = is_canvas or row.week < 0 or alike[0].week in (row.week, -1)
        return replace(row, student=Student(known.name, known.id)) if is_sure else row

    return list(map(identified, rows))


def _current(rows: Sequence[Row]) -> list[Row]:
    rows = sorted(rows, key=lambda row: row.entry.run)
    last_of_person = {row.person: row.entry.run for row in rows}
    last_of_file = {row.origin: row.entry.run for row in rows}
    class_sizes = Counter(run for run, _ in {(row.entry.run, row.person) for row in rows})
    slots = defaultdict(list)
    for row in rows:
        # What has no grade gives way to any later file, and a doubtful name to a better reading.
        is_mended = row.week < 0 and last_of_person[row.person] > row.entry.run
        is_renamed = row.student.doubt and last_of_file[row.origin] > row.entry.run
        if not is_mended and not is_renamed:
            slots[row.slot].append(row)
    return [row for rivals in slots.values() for row in _latest(rivals, class_sizes)]


def _latest(rivals: Sequence[Row], class_sizes: Counter[int]) -> list[Row]:
    last_run = max(row.entry.run for row in rivals)
    new = [row for row in rivals if row.entry.run == last_run]
    digests = {row.entry.digest for row in new}
    old = [row for row in rivals if row not in new and row.entry.digest not in digests]
    # A fresh download of the whole class must not undo a resubmission that came by email.
    staying = [row for row in old if class_sizes[last_run] > 1 and digests <= {*row.entry.replaced}]
    known = {digest for row in rivals for digest in (row.entry.digest, *row.entry.replaced)}
    replaced = tuple(sorted(known - digests - {row.entry.digest for row in staying}))
    edits = {row.entry.digest: row.entry.edits for row in rivals if row.entry.edits}

    def succeeding(entry: Entry) -> Entry:
        return replace(entry, replaced=replaced, edits=edits.get(entry.digest, {}))

    return staying + [replace(row, entry=succeeding(row.entry)) for row in new]


def _odd_ones_out(rows: Sequence[Row]) -> dict[str, str]:
    """Flag the rows, by report, of those who lack the week that most others sent."""
    graded = [row for row in rows if row.week >= 0]
    slots = {row.slot for row in graded}
    flags: dict[str, str] = {}
    for run in {row.entry.run for row in graded}:
        of_run = [row for row in graded if row.entry.run == run]
        # A few late files are compared with the whole class.
        others = of_run if len({row.person for row in of_run}) >= SMALLEST_CLASS else graded
        size = len({row.person for row in others})
        unit, count = Counter(unit for _, unit in {row.slot for row in others}).most_common(1)[0]
        if size >= SMALLEST_CLASS and 2 * count > size:
            odd = [row for row in of_run if (row.person, unit) not in slots]
            week = next(row.entry.result.label for row in others if row.unit == unit)
            flag = f"other week: most of the class sent week {week}"
            flags |= {row.entry.report: flag for row in odd}
    return flags
