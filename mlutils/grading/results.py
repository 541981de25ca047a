"""Whose notebook it is, and what it earned. A grades folder stores these, so only add fields."""

from dataclasses import dataclass, field

GRADED = "graded"
UNTOUCHED = "untouched: no exercise was begun, so this may be the wrong file"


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
    points: int
    max_points: int
    status: str
    mistake: str | None = None
    message: str = ""
    #: The whole feedback as HTML, if there is any to give. Only the report keeps it.
    details: str = ""


@dataclass(frozen=True)
class Result:
    """Of one week in one notebook, or of a file that has no week."""

    #: `GRADED`, or why not.
    status: str
    week: int | None = None
    title: str = ""
    marks: tuple[Mark, ...] = ()
    is_problem_set: bool = False

    @property
    def label(self) -> str:
        """What stands in a `week` column: "2" for the lesson, "2 problems" for its problem set."""
        return "" if self.week is None else f"{self.week}{' problems' * self.is_problem_set}"

    @property
    def score(self) -> int:
        return sum(mark.points for mark in self.marks)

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
