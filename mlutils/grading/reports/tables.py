"""The CSV files of a grades folder."""

import csv
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from io import StringIO
from pathlib import Path

from ..lms.sheet import decoded, number
from ..rows import ACCEPTED, Row

GRADE_COLUMNS = (
    *("student", "id", "late", "week", "score", "max_score"),
    *("status", "file", "report", "seed"),
)
POINT_COLUMNS = (
    *("student", "id", "week", "exercise", "points", "max_points"),
    *("status", "mistake", "file"),
)
CHANGE_COLUMNS = ("student", "id", "week", "before", "after", "file")
IGNORED_COLUMNS = ("file", "reason")
LATE = {True: "yes", False: "no", None: ""}
#: Where the list separator is a semicolon, a cell starts after each of those too.
CELL_START, FORMULA = r"(^|[;\r\n])", r"(?=[\s\"]*[=+\-@])"

Line = Mapping[str, object]


def grade_line(row: Row) -> Line:
    student, entry, result = row.student, row.entry, row.entry.result
    values = (
        *(student.name, student.id, LATE[bool(result.lateness) or student.late], result.label),
        *(row.score, result.max_score, row.status, entry.file, entry.report, entry.seed),
    )
    return dict(zip(GRADE_COLUMNS, values, strict=True)) | entry.edits | {"status": row.status}


def typed_into(line: Mapping[str, str], row: Row) -> dict[str, str]:
    """What an instructor has put into this row's line of grades.csv, by column."""
    result = row.entry.result
    ours = {"score": None if row.is_missing else result.score, "max_score": result.max_score}
    edits = {name: text for name, text in line.items() if text and name not in GRADE_COLUMNS}
    for name, value in ours.items():
        if (text := line.get(name, "").strip()) and (value is None or number(text) != value):
            edits[name] = text
    if line.get("status", "").partition(";")[0].strip().casefold() == ACCEPTED:
        edits["status"] = ACCEPTED
    return edits


def point_lines(row: Row) -> Iterator[Line]:
    for mark in row.entry.result.marks:
        values = (
            *(row.student.name, row.student.id, row.entry.result.label, mark.exercise),
            *(mark.points, mark.max_points, mark.status, mark.mistake, row.entry.file),
        )
        yield dict(zip(POINT_COLUMNS, values, strict=True))


def table(columns: Sequence[str], lines: Iterable[Line]) -> bytes:
    # Without the byte order mark, Excel reads UTF-8 as the machine's legacy code page.
    return "\ufeff".encode() + body(columns, [dict(zip(columns, columns, strict=True)), *lines])


def body(columns: Sequence[str], lines: Iterable[Line]) -> bytes:
    text = StringIO()
    csv.writer(text).writerows([_as_text(line.get(name)) for name in columns] for line in lines)
    return text.getvalue().encode(errors="replace")


def read(path: Path) -> list[dict[str, str]] | None:
    """The lines of one of these tables, which Excel may have saved again; None for any other."""
    text = decoded(path.read_bytes()) if path.is_file() else ""
    if not (header := re.match(r"student([,;\t])id\1", text)):
        return None
    lines = csv.DictReader(StringIO(text, newline=""), delimiter=header[1], restval="")
    escape = re.compile(f"{CELL_START}'{FORMULA}")
    return [{name: escape.sub(r"\1", line[name]) for name in line if name} for line in lines]


def _as_text(value: object) -> object:
    """A spreadsheet runs a cell that starts like a formula, unless an apostrophe leads."""
    return re.sub(CELL_START + FORMULA, r"\1'", value) if isinstance(value, str) else value
