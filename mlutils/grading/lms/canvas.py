"""Canvas: the gradebook's export and import, and "Re-Upload Submissions"."""

import re
from collections.abc import Sequence
from io import BytesIO
from zipfile import ZipFile

from ...notebook_files import Cell, serialize
from ..results import Student
from .roster import Match, Member, Roster, keys_of
from .sheet import Row, Sheet, number

#: The header of an assignment's column. The other headers are not relied on to be in English.
ASSIGNMENT = re.compile(r"(?P<title>.*?)\s*\(\d+\)")
ID = re.compile(r"\bID\b", re.IGNORECASE)


class Canvas(Roster):
    takes_extra_points = True

    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet
        header, *rows = sheet.rows
        id_column = 2 if ID.search(header[2]) and not ID.search(header[1]) else 1
        # The maximum points, and notes on posting, stand above the students and have no id.
        first = next((n for n, row in enumerate(rows) if row[id_column]), len(rows))
        self._enroll(self._member(row, id_column) for row in rows[first:])
        self.identity = range(id_column, min(_titles(header)))
        self._notes = rows[:first]

    @staticmethod
    def header_of(rows: Sequence[Row]) -> int | None:
        for position, row in enumerate(rows[:-1]):
            if min(_titles(row), default=0) >= 3 and ID.search(f"{row[1]} {row[2]}"):
                return position
        return None

    def confirm(self, student: Student, member: Member) -> Match:
        if keys_of(student.name) & keys_of(member.name):
            return Match(member)
        # A group's file has the group's name, and the id of one of its members.
        return Match(member, f"check the name: this id is {member.name}'s, so it may be a group's")

    def is_excused(self, member: Member) -> bool:
        return member.row[self.column].upper() == "EX"

    def feedback(self, member: Member, file: str, report: bytes) -> tuple[str, bytes] | None:
        """Canvas names it like the student's own upload, so it has to be a file of that type."""
        upload = re.search(rf"_{member.id}_(\d+)_([^/]+)", file)
        if upload is None:
            return None
        name = f"feedback_{member.id}_{upload[1]}_report"
        if upload[2].lower().endswith(".zip"):
            return f"{name}.zip", _zipped(report)
        return f"{name}.ipynb", _as_notebook(report)

    def _member(self, row: Row, id_column: int) -> Member:
        if not row[id_column].isdecimal():
            raise self.sheet.error(
                row, f"the ID {row[id_column]!r} is not a whole number. Export the gradebook again"
            )
        return Member(row, ", ".join(row[n] for n in range(id_column)), row[id_column])

    def choose_column(self, title: str) -> None:
        """The one with this title, or whose title starts so; or else a lone, empty one."""
        header, wanted = self.sheet.rows[0], _words(title)
        titles = _titles(header)
        same = [n for n in titles if wanted in (_words(titles[n]), _words(header[n]))]
        starting = [n for n in titles if _words(titles[n])[: len(wanted)] == wanted]
        lone = [n for n in titles if len(titles) == 1 and not any(m.row[n] for m in self.members)]
        if len(found := same or starting or lone) != 1:
            listed = ", ".join(repr(header[n]) for n in found or titles)
            raise self.sheet.error(
                header, f"no single column is titled {title!r}. Name one with --column: {listed}"
            )
        self.column = found[0]
        self.out_of = next(filter(None, (number(row[self.column]) for row in self._notes)), None)


def _titles(header: Row) -> dict[int, str]:
    matches = ((n, ASSIGNMENT.fullmatch(header[n])) for n in range(len(header.cells)))
    return {column: match["title"] for column, match in matches if match}


def _words(title: str) -> list[str]:
    return [word.lstrip("0") for word in re.findall(r"\d+|[^\W\d_]+", title.casefold())]


def _zipped(report: bytes) -> bytes:
    stream = BytesIO()
    with ZipFile(stream, "w") as archive:
        archive.writestr("feedback.html", report)
    return stream.getvalue()


def _as_notebook(report: bytes) -> bytes:
    body = report.decode().partition("<body>")[2].rpartition("</body>")[0]
    # These classes keep MathJax from reading a student's dollar signs as formulas.
    html = f'<div class="tex2jax_ignore mathjax_ignore">{body}</div>'
    output = {"output_type": "display_data", "data": {"text/html": html}, "metadata": {}}
    cell = {"cell_type": "code", "execution_count": None, "source": "# Your feedback"}
    cells: list[Cell] = [{**cell, "metadata": {}, "outputs": [output]}]
    metadata = {"kernelspec": {"display_name": "Python 3", "name": "python3"}}
    return serialize({"cells": cells, "metadata": metadata, "nbformat": 4, "nbformat_minor": 4})
