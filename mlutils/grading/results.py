"""Whose notebook it is, and what it earned. Plain data, cheap to import."""

from dataclasses import dataclass, replace

from ..checking import Feedback

GRADED = "graded"


@dataclass(frozen=True)
class Student:
    name: str
    #: The learning platform's number for the student, if the download has one.
    id: str = ""
    late: bool = False


@dataclass(frozen=True)
class Mark:
    title: str
    max_points: int
    feedback: Feedback


@dataclass(frozen=True)
class Result:
    #: `GRADED`, or why not.
    status: str
    week: int | None = None
    title: str = ""
    marks: tuple[Mark, ...] = ()

    @property
    def score(self) -> int:
        return sum(mark.feedback.points for mark in self.marks)

    @property
    def max_score(self) -> int:
        return sum(mark.max_points for mark in self.marks)


@dataclass
class Entry:
    """A row of the gradebook."""

    student: Student
    file: str
    #: Of the notebook's bytes, to tell whether an interrupted run has already marked them.
    digest: str
    seed: int
    result: Result
    status: str
    report: str

    @property
    def week(self) -> int:
        return -1 if self.result.week is None else self.result.week

    @property
    def slot(self) -> tuple[str, str, int]:
        """Two entries with the same slot compete for one grade."""
        return self.student.name.casefold(), self.student.id, self.week

    def in_brief(self) -> "Entry":
        """Without the text that only its own report shows."""
        marks = tuple(
            replace(mark, feedback=replace(mark.feedback, evidence="", notes=(), formula=""))
            for mark in self.result.marks
        )
        return replace(self, result=replace(self.result, marks=marks))
