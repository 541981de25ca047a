"""Moodle: an assignment's grading worksheet, and its feedback files in a zip.

The headers are in the instructor's language, so the columns are known by their order and their
values: identifier, name and other identity (unless blind), status, group, grade, maximum, whether
it can be changed, time of submission, any online text, time of grading, comments.
"""

import re
from collections.abc import Sequence
from datetime import datetime
from functools import cache

from ..intake.platforms import MOODLE
from ..results import Student
from .roster import STRANGER, Match, Member, Roster, keys_of
from .sheet import Row, Sheet, number

#: "Participant 101", in any language.
IDENTIFIER = re.compile(r"(?P<word>\D+?)\s*(?P<id>\d+)")
TIME = re.compile(r"'?-?|.{0,80}\d[:.h]\d\d.{0,40}")
FEWEST_COLUMNS = 6


class Moodle(Roster):
    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet
        header, *rows = sheet.rows
        maximum = self._maximum_column(header, rows)
        self.column, self.out_of = maximum - 1, number(rows[0][maximum])
        # The status stands before the grade.
        self.identity = range(2, self.column - 1)
        self._enroll(map(self._member, rows))
        later = range(maximum + 2, len(header.cells))
        times = [n for n in later if all(row[n] and TIME.fullmatch(row[n]) for row in rows)]
        self._time_column = times[0] if len(times) > 1 else None

    @staticmethod
    def header_of(rows: Sequence[Row]) -> int | None:
        for position, row in enumerate(rows[:-1]):
            is_header = len([*filter(None, row.cells)]) >= FEWEST_COLUMNS
            if is_header and not IDENTIFIER.fullmatch(row[0]):
                return position if IDENTIFIER.fullmatch(rows[position + 1][0]) else None
        return None

    def confirm(self, student: Student, member: Member) -> Match:
        # Older versions put a group's name and a hyphen first; blind marking has only the word.
        pieces = student.name.split("-")
        endings = ("-".join(pieces[n:]) for n in range(len(pieces)))
        names = keys_of(member.name) | keys_of(member.row[0].removesuffix(member.id))
        if any(keys_of(ending) & names for ending in endings):
            return Match(member)
        # Groups are numbered in a series of their own.
        return Match(None, f"{STRANGER}: its id is {member.name}'s there, so it may be a group's")

    def feedback(self, member: Member, file: str, report: bytes) -> tuple[str, bytes]:
        return f"student_{member.id}_assignsubmission_file/feedback.html", report

    def handed_in(self, member: Member, file: str) -> datetime | None:
        text = member.row[self._time_column] if self._time_column else ""
        return _time(text) if text.strip("'-") and MOODLE.search(file) else None

    def _member(self, row: Row) -> Member:
        if not (identifier := IDENTIFIER.fullmatch(row[0])):
            raise self.sheet.error(row, f"{row[0]!r} is not an identifier like 'Participant 101'")
        is_blind = self.column < 3
        return Member(row, row[0] if is_blind else row[1], identifier["id"])

    def _maximum_column(self, header: Row, rows: Sequence[Row]) -> int:
        students = [row for row in rows if IDENTIFIER.fullmatch(row[0])]
        for column in reversed(range(3, len(header.cells) - 2)):
            maxima = {number(row[column]) for row in students}
            grades = (row[column - 1] for row in students)
            if (
                len(maxima) == 1
                and all(maxima)
                and all(number(g or "0") is not None for g in grades)
            ):
                return column
        raise self.sheet.error(
            header,
            "no column has only grades, with the same maximum beside each. Give the assignment "
            "the grade type Point, download the worksheet again, and leave its columns as they are",
        )


@cache
def _time(text: str) -> datetime | None:
    """None for one that can be read in two ways, such as 04/01/2027."""
    import dateparser  # Slow to import.

    readings = {
        dateparser.parse(text, settings={"STRICT_PARSING": True, "DATE_ORDER": order})
        for order in ("DMY", "MDY")
    } - {None}
    return readings.pop() if len(readings) == 1 else None
