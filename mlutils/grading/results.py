"""Whose notebook it is, and what it earned. A grades folder stores these, so only add fields."""

import hashlib
from dataclasses import dataclass, field

GRADED = "graded"
UNTOUCHED = "untouched: no exercise was begun, so this may be the wrong file"
MISSING = "missing: nothing was handed in"
#: Of a written answer that has no points yet.
UNREAD = "unread"
#: Which lesson or problem set a result is of: the week, or -1 for none, and whether it is the set.
Unit = tuple[int, bool]


def flagged(status: str, flag: str) -> str:
    return flag if status == GRADED else f"{status}; {flag}"


def digest_of(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def tidy(points: float) -> int | float:
    """As it is shown and stored: to two decimals, and without any if it is whole."""
    rounded = round(float(points), 2)
    return int(rounded) if rounded.is_integer() else rounded


@dataclass(frozen=True)
class Student:
    name: str
    #: The learning platform's number for the student, where that is certain.
    id: str = ""
    #: None where the download does not tell.
    late: bool | None = None
    #: What is uncertain about who this is.
    doubt: str = ""


@dataclass(frozen=True)
class Mark:
    exercise: str
    title: str
    points: int | float
    max_points: int
    status: str
    mistake: str | None = None
    message: str = ""
    #: The whole feedback as HTML, if there is any to give. Only the report keeps it.
    details: str = ""
    #: The student's words, if this is a written answer. Then `message` is the instructor's comment.
    answer: str | None = None


@dataclass(frozen=True)
class Result:
    """Of one week in one notebook, or of a file that has no week."""

    #: `GRADED`, or why not.
    status: str
    week: int | None = None
    title: str = ""
    marks: tuple[Mark, ...] = ()
    is_problem_set: bool = False
    #: Of the assignment's file, if it was marked as an assignment. `title` is then that one's.
    edition: str = ""
    #: The share of the points that lateness costs, and the same in words.
    penalty: float = 0.0
    lateness: str = ""
    #: The most points in the platform's gradebook.
    out_of: float | None = None

    @property
    def unit(self) -> Unit:
        if self.edition:
            return 0, False  # An assignment has a folder to itself.
        return -1 if self.week is None else self.week, self.is_problem_set

    @property
    def heading(self) -> str:
        return self.title if self.edition else f"Week {self.label}: {self.title}"

    @property
    def label(self) -> str:
        """What stands in a `week` column: "2" for the lesson, "2 problems" for its problem set."""
        return "" if self.week is None else f"{self.week}{' problems' * self.is_problem_set}"

    @property
    def score(self) -> int | float:
        return tidy(sum(mark.points for mark in self.marks) * (1 - self.penalty))

    @property
    def max_score(self) -> int:
        return sum(mark.max_points for mark in self.marks)


@dataclass(frozen=True)
class Entry:
    """A result as the class's record keeps it."""

    student: Student
    file: str
    #: Of the file's bytes.
    digest: str
    result: Result
    #: The path of its report in the grades folder, which no other entry has.
    report: str
    seed: int
    #: The number of the run that graded it.
    run: int
    #: The digests of the files whose place it took.
    replaced: tuple[str, ...] = ()
    #: What the instructor has typed into its row, by column.
    edits: dict[str, str] = field(default_factory=dict)
    #: As the roster spells it, for the report.
    full_name: str = ""
