"""The students of a class as their platform lists them, and which of them handed in a file."""

import unicodedata
from abc import ABC, abstractmethod
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from ..intake.names import spellings
from ..results import Student
from .sheet import Row, Sheet

STRANGER = "not on the roster"


@dataclass(frozen=True, eq=False)
class Member:
    row: Row
    name: str
    #: The number that the platform puts into the names of their files.
    id: str


@dataclass(frozen=True)
class Match:
    member: Member | None
    #: The flag that it earns, if any.
    doubt: str = ""


class Roster(ABC):
    sheet: Sheet
    members: Sequence[Member]
    #: The columns that tell who a student is, and the one for the grade.
    identity: Sequence[int]
    column: int
    #: The points of a full score, if it says.
    out_of: float | None
    takes_extra_points = False

    @staticmethod
    @abstractmethod
    def header_of(rows: Sequence[Row]) -> int | None:
        """Where the header stands, if these rows are this platform's."""

    @abstractmethod
    def confirm(self, student: Student, member: Member) -> Match:
        """A file has this member's id. Is it theirs alone?"""

    @abstractmethod
    def feedback(self, member: Member, file: str, report: bytes) -> tuple[str, bytes] | None:
        """The entry of feedback.zip for the report on `file`, if the platform can take one."""

    def choose_column(self, title: str) -> None:
        """Where the table has several assignments, find the one with this title."""
        return None

    def handed_in(self, member: Member, file: str) -> datetime | None:
        """When the platform got `file`, if it says."""
        return None

    def is_excused(self, member: Member) -> bool:
        return False

    def match(self, student: Student) -> Match:
        if student.id:
            if member := self._by_id.get(student.id):
                return self.confirm(student, member)
            return Match(None, f"{STRANGER}: nobody there has the id {student.id}")
        if student.doubt:
            return Match(None, f"{STRANGER}: the file has no id")
        # A file that came by email.
        alike = {*self.called(student.name)}
        if len(alike) != 1:
            who = f"{len(alike)} students there have" if alike else "nobody there has"
            return Match(None, f"{STRANGER}: {who} this name")
        return Match(alike.pop())

    def called(self, name: str) -> list[Member]:
        """Those who have this id, login or address, or else this name."""
        by_id = [member for member in self.members if name.casefold() in self.ids_of(member)]
        return by_id or [*{member for key in keys_of(name) for member in self._by_name[key]}]

    def ids_of(self, member: Member) -> list[str]:
        """Whatever this student alone has in the roster: address first, then number and login."""
        cells = (member.row[column].casefold() for column in self.identity)
        ids = [member.id, *(cell for cell in cells if cell and self._owners[cell] == 1)]
        return sorted(ids, key=lambda id: "@" not in id)

    def _enroll(self, members: Iterable[Member]) -> None:
        self.members = list(members)
        self._by_id: dict[str, Member] = {}
        for member in self.members:
            if (first := self._by_id.setdefault(member.id, member)) is not member:
                raise self.sheet.error(member.row, f"row {first.row.number} has this id too")

    @cached_property
    def _owners(self) -> Counter[str]:
        rows = (member.row for member in self.members)
        cells = ({row[column].casefold() for column in self.identity} for row in rows)
        return Counter(cell for of_one in cells for cell in of_one)

    @cached_property
    def _by_name(self) -> dict[str, list[Member]]:
        members = defaultdict(list)
        for member in self.members:
            for key in keys_of(member.name):
                members[key].append(member)
        return members


def keys_of(name: str) -> set[str]:
    """Two spellings of one name share one of these, whatever a platform has dropped from it."""
    forms = (unicodedata.normalize("NFKD", form) for form in spellings(name))
    return {"".join(filter(str.isalnum, form)) for form in forms} - {""}
