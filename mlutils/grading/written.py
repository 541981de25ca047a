"""Written answers: the table in which an instructor marks them, and the marks that it gave.

A mark belongs to one student's very words. So it outlasts any regrade, and a changed answer is
read again.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from .lms.sheet import number
from .reports import tables
from .results import UNREAD, Mark, digest_of, tidy
from .rows import Row

COLUMNS = ("student", "id", "question", "answer", "points", "max_points", "comment", "key")
#: The points, if any are given yet, and the comment, by key.
Given = Mapping[str, tuple[float | None, str]]


def read(path: Path) -> Given:
    """Raises ValueError rather than lose or misread a mark."""
    if not path.exists():
        return {}
    lines = tables.read(path)
    if lines is None or any(not line.keys() >= {*COLUMNS} for line in lines):
        raise ValueError(f"{path} must keep its columns, in this order: {', '.join(COLUMNS)}.")
    given = {}
    for position, line in enumerate(lines, 2):
        points, most = number(line["points"]), number(line["max_points"]) or 0
        if line["points"].strip() and (points is None or points > most):
            raise ValueError(
                f"{path}, row {position}: {line['points']!r} is not a number from 0 to {most:g}."
            )
        given[line["key"]] = points, line["comment"].strip()
    return given


def marked(row: Row, given: Given) -> Row:
    def with_points(mark: Mark) -> Mark:
        if mark.answer is None:
            return mark
        points, comment = given.get(_key(row, mark), (None, ""))
        if points is None or points > mark.max_points:
            status = UNREAD if mark.answer else "not started"
            return replace(mark, points=0, status=status, message=comment)
        return replace(mark, points=tidy(points), status="read", message=comment)

    marks = tuple(map(with_points, row.entry.result.marks))
    unread = ", ".join(f"`{mark.exercise}`" for mark in marks if mark.status == UNREAD)
    is_waiting = unread and "score" not in row.entry.edits
    flag = f"unread: written.csv has no points for {unread}" if is_waiting else ""
    return row.with_result(marks=marks).flagged(flag)


def by_question(rows: Sequence[Row]) -> dict[str, list[tuple[Row, Mark]]]:
    answers: dict[str, list[tuple[Row, Mark]]] = {}
    for row in rows:
        for mark in row.entry.result.marks:
            if mark.answer is not None:
                answers.setdefault(mark.exercise, []).append((row, mark))
    return answers


def lines(rows: Sequence[Row]) -> Iterator[tables.Line]:
    keys = set()
    for question, answers in by_question(rows).items():
        for row, mark in answers:
            # Two copies of a notebook have one line, so that they cannot get two marks.
            if (key := _key(row, mark)) not in keys:
                keys.add(key)
                points = mark.points if mark.status == "read" else ""
                values = (row.student.name, row.student.id, question, mark.answer, points)
                yield dict(zip(COLUMNS, (*values, mark.max_points, mark.message, key), strict=True))


def _key(row: Row, mark: Mark) -> str:
    words = ascii((row.person, mark.exercise, mark.answer))
    # A letter leads, so that no spreadsheet takes it for a number.
    return f"k{digest_of(words.encode())[:12]}"
