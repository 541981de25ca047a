"""Hold a class's rows against its roster: who is missing, who was late, and which score counts."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import TYPE_CHECKING

from .lms.roster import Member, Roster
from .lms.sheet import number
from .results import Unit, tidy
from .rows import Row

if TYPE_CHECKING:
    from .assignments.assignment import Assignment

RIVALS = "duplicate: the roster gives this student another file too"
NO_TIME = "check the time: the platform does not say when this came, and so what it costs"
NOT_A_SCORE = "check the score: what is typed there is not a number from 0 up"
TOO_HIGH = "check the score: the platform would skip one that is over the maximum"


@dataclass(frozen=True)
class Grade:
    member: Member
    #: On the platform's scale.
    points: float
    row: Row


class Gradebook:
    """Of one week or assignment. Raises ValueError if the assignment does not fit the roster."""

    def __init__(self, roster: Roster, assignment: "Assignment | None") -> None:
        self.roster = roster
        self._points = assignment.points if assignment else 0
        self._late = assignment.late if assignment else None
        self._extensions = dict(self._extensions_of(assignment)) if assignment else {}

    def absent(self, rows: Sequence[Row], unit: Unit) -> list[Member]:
        """Those of whom there is no row, not even one that says so."""
        present = {self.roster.match(row.student).member for row in _about(unit, rows)[0]}
        return [member for member in self.roster.members if member not in present]

    def settled(self, rows: Sequence[Row], unit: Unit) -> tuple[list[Row], list[Grade]]:
        """The rows with their flags and penalties, and the grades that are beyond doubt."""
        relevant, settled = _about(unit, rows)
        of_member = defaultdict(list)
        for row in relevant:
            if (match := self.roster.match(row.student)).member:
                of_member[match.member].append(row.flagged(match.doubt, can_accept=True))
            else:
                settled.append(row.flagged(match.doubt))
        maxima = (row.entry.result.max_score for row in rows if row.unit == unit)
        full, grades = self._points or max(maxima, default=0), []
        for member, own in of_member.items():
            own = [self._checked(row, full) for row in self._of_member(member, own, unit)]
            settled += own
            if (chosen := _counting(own, unit)) and full and not self.roster.is_excused(member):
                points = _share(chosen, full) * (self.roster.out_of or full)
                grades.append(Grade(member, tidy(points), chosen))
        return settled, grades

    def _of_member(self, member: Member, rows: list[Row], unit: Unit) -> Iterator[Row]:
        rows = [row for row in rows if not row.is_missing] or rows
        rivals = [row for row in rows if row.unit == unit or row.week < 0]
        chosen = [row for row in rivals if row.is_decided]
        for row in rows:
            if len(chosen) > 1 and row in chosen:
                row = row.flagged("duplicate: two of this student's rows have been accepted")
            elif len(rivals) > 1 and row in rivals and "duplicate" not in row.status:
                row = row.flagged(RIVALS, can_accept=True)
            if row.unit == unit and row.entry.result.marks:
                row = self._with_penalty(member, row).with_result(out_of=self.roster.out_of)
            yield replace(row, entry=replace(row.entry, full_name=member.name))

    def _checked(self, row: Row, full: int) -> Row:
        if "score" in row.entry.edits and number(str(row.score)) is None:
            return row.flagged(NOT_A_SCORE)
        is_refused = full and _share(row, full) > 1 and not self.roster.takes_extra_points
        return row.flagged(TOO_HIGH) if is_refused else row

    def _with_penalty(self, member: Member, row: Row) -> Row:
        if not self._late or row.student.late is False:
            return row
        if (time := self.roster.handed_in(member, row.entry.file)) is None:
            return row.flagged(NO_TIME, can_accept=True)
        due = self._extensions.get(member, self._late.due)
        penalty, lateness = self._late.penalty(time.replace(tzinfo=None) - due)
        return row.with_result(penalty=penalty, lateness=lateness)

    def _extensions_of(self, assignment: "Assignment") -> Iterator[tuple[Member, datetime]]:
        for who, due in assignment.late.extensions.items() if assignment.late else ():
            if len(members := self.roster.called(who)) != 1:
                count = f"{len(members)} students" if members else "nobody"
                problem = f"The roster has {count} by the name, address or id {who!r}."
                raise assignment.file.error(problem, "extensions", who)
            yield members[0], due


def usual_unit(rows: Sequence[Row]) -> Unit | None:
    """What most of these rows hold."""
    counts = Counter(row.unit for row in rows if row.entry.result.marks)
    return counts.most_common(1)[0][0] if counts else None


def _about(unit: Unit, rows: Sequence[Row]) -> tuple[list[Row], list[Row]]:
    """The rows of this unit, with the wrong files that came among them; and the other rows."""
    runs = defaultdict(list)
    for row in rows:
        runs[row.entry.run].append(row)
    own_runs = {run for run in runs if usual_unit(runs[run]) in (unit, None)}
    own_runs.add(max(runs, default=0))
    sides: tuple[list[Row], list[Row]] = [], []
    for row in rows:
        is_stray = row.entry.run in own_runs and not row.is_missing
        sides[row.unit != unit and not is_stray].append(row)
    return sides


def _counting(rows: Sequence[Row], unit: Unit) -> Row | None:
    """Of one student's rows, the one whose score can go out."""
    ready = [row for row in rows if not row.needs_attention]
    found = [row for row in ready if row.unit == unit or row.week < 0]
    return found[0] if len(found) == 1 else None


def _share(row: Row, full: int) -> float:
    """`full` is the most points, for a row that has no marks."""
    most = number(row.entry.edits.get("max_score", "")) or row.entry.result.max_score or full
    return (number(str(row.score)) or 0) / most
