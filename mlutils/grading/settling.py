"""After the marking: hold the rows against the assignment and the roster, and write the uploads."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from .gradebook import Grade, Gradebook, usual_unit
from .intake.submissions import Submission
from .lms import uploads
from .lms.roster import Roster
from .record import Record
from .results import MISSING, Result, Student
from .rows import Row, in_order

if TYPE_CHECKING:
    from .assignments.assignment import Assignment

OUT_OF_DATE = "out of date: the assignment has changed since. Grade this file again"


class Settlement:
    """What an instructor has said about a run. Raises ValueError where that does not agree."""

    def __init__(
        self,
        week: int | None,
        assignment: "Assignment | None",
        roster: Roster | None,
        column: str | None,
    ) -> None:
        self.assignment, self._roster, self._column = assignment, roster, column
        self._gradebook = roster and Gradebook(roster, assignment)
        self._grades: list[Grade] = []
        #: The result of a student who has handed nothing in. It tells what the run is about.
        self._nothing: Result | None = None
        if assignment:
            if assignment.late and not roster:
                raise ValueError("Late penalties need the times in Moodle's worksheet: --roster.")
            self._expect(
                Result(MISSING, assignment.week, assignment.title, edition=assignment.edition)
            )
        elif week is not None:
            self._expect(Result(MISSING, week))

    def check(self, students: Sequence[Student]) -> None:
        """Before anything is graded."""
        numbered = [student for student in students if student.id]
        if not self._roster:
            if numbered and self.assignment and self.assignment.key:
                raise ValueError("Students draw their problems by address or login: give --roster.")
        elif numbered and not any(self._roster.match(student).member for student in students):
            raise ValueError(
                f"Nobody in {self._roster.sheet.path} has the id and name of any of these files. "
                "Is it from another assignment or class, or does it need --roster-encoding?"
            )

    def identified(self, submission: Submission) -> Submission:
        student = submission.student
        member = self._roster and self._roster.match(student).member
        ids = self._roster.ids_of(member) if self._roster and member else [student.name]
        return replace(submission, ids=ids)

    def settle(self, record: Record) -> list[Row]:
        if self._gradebook and not self._nothing:
            self._expect(_sent_by_most(record.rows()))
        if self._gradebook and self._nothing:
            for member in self._gradebook.absent(record.rows(), self._nothing.unit):
                record.add(Submission(Student(member.name, member.id), file=""), self._nothing)
        rows = self._flagged(record.rows(), record.run)
        if self._gradebook and self._nothing:
            rows, self._grades = self._gradebook.settled(rows, self._nothing.unit)
        return in_order(rows)

    def write_uploads(self, record: Record, out: Path) -> Iterator[str]:
        if not (roster := self._roster):
            return
        uploads.write_gradebook(out, roster, {g.member: g.points for g in self._grades})
        reports = (
            (g.member, g.row.entry.file, record.reports.path(g.row.entry.report).read_bytes())
            for g in self._grades
            if not g.row.is_missing
        )
        left_out = uploads.write_feedback(out, roster, reports)
        scale = f", out of {roster.out_of:g}" if roster.out_of else ""
        yield (
            f"Filled in {len(self._grades)} of {len(roster.members)} students under "
            f"{roster.sheet.rows[0][roster.column]!r}{scale}. "
            f"Upload {out / uploads.GRADEBOOK} and {out / uploads.FEEDBACK}."
        )
        if left_out:
            names = "; ".join(member.name for member in left_out)
            yield f"Canvas has no upload to attach a report to, so send these yourself: {names}."

    def _expect(self, nothing: Result) -> None:
        self._nothing = nothing
        if self._roster:
            self._roster.choose_column(self._column or nothing.title or f"Week {nothing.label}")

    def _flagged(self, rows: Sequence[Row], run: int) -> list[Row]:
        if not (wanted := self._nothing):
            return list(rows)
        present = {row.person for row in rows if row.unit == wanted.unit}

        def flagged(row: Row) -> Row:
            if not row.entry.result.marks:
                return row
            if wanted.edition:
                is_stale = row.entry.result.edition != wanted.edition
                return row.with_result(penalty=0.0, lateness="").flagged(OUT_OF_DATE * is_stale)
            is_odd = row.entry.run == run and row.person not in present
            flag = f"other week: week {wanted.label} was asked for"
            return (
                row.flagged(flag, can_accept=True)
                if is_odd and "other week" not in row.status
                else row
            )

        return list(map(flagged, rows))


def _sent_by_most(rows: Sequence[Row]) -> Result:
    """The week that most of the folder holds, if the latest files are of that week too."""
    marked = [row for row in rows if row.entry.result.marks]
    last_run = max((row.entry.run for row in marked), default=0)
    unit = usual_unit([row for row in marked if row.entry.run == last_run])
    if unit is None or 2 * Counter(row.unit for row in marked)[unit] <= len(marked):
        raise ValueError("It is not clear which week the roster is for. Add --week N.")
    return Result(MISSING, unit[0], is_problem_set=unit[1])
