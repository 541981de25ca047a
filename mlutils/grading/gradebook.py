"""Grade a class, and keep each result on disk from the moment it exists."""

import csv
import hashlib
import re
import secrets
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import BrokenExecutor
from contextlib import closing
from io import StringIO
from itertools import count
from pathlib import Path
from typing import Any

import msgspec
from tqdm import tqdm

from ..notebook_files import replace_file
from . import pages
from .batch import cores, mark_all
from .results import GRADED, Entry, Result
from .sandbox import require_sandbox
from .submissions import Submission, find

GRADES, POINTS, SUMMARY, REPORTS = "grades.csv", "exercises.csv", "summary.html", "reports"
#: Exists only while a run is unfinished.
JOURNAL = "unfinished.jsonl"
GRADE_COLUMNS = [
    "student",
    "id",
    "late",
    "week",
    "score",
    "max_score",
    "status",
    "file",
    "report",
    "seed",
]
POINT_COLUMNS = [
    "student",
    "id",
    "week",
    "exercise",
    "points",
    "max_points",
    "status",
    "mistake",
    "file",
]
DUPLICATE = "duplicate: one of {} notebooks for this student and week"


def grade(
    paths: Sequence[Path], out: Path, seed: int | None, sandboxed: bool, jobs: int | None
) -> Iterator[str]:
    """Write grades, reports and a summary to `out`, and say what was done."""
    if out.is_file():
        raise ValueError(f"{out} is a file. Name a folder for the grades.")
    folder = out.resolve()
    if any(p == folder or p.is_relative_to(folder / REPORTS) for p in map(Path.resolve, paths)):
        raise ValueError(f"{out} holds the submissions. Name another folder for the grades.")
    total = sum(1 for _ in find(paths, skip=out, read=False))
    if not total:
        raise ValueError(f"There are no notebooks in {', '.join(map(str, paths))}.")
    if sandboxed:
        require_sandbox([*paths, out])

    unfinished = [entry for entry in _journal(out) if seed in (None, entry.seed)]
    if seed is None:
        # Short enough for a spreadsheet to show every digit.
        seed = unfinished[0].seed if unfinished else secrets.randbelow(10**9)
    if kept := _set_aside(out):
        yield f"Moved the earlier grades to {kept}."
    if unfinished:
        yield f"Going on with the interrupted run, which had finished {len(unfinished)}."
    book = Gradebook(out, seed)
    known = {entry.digest: entry.result for entry in unfinished if entry.result.marks}

    def remaining() -> Iterator[Submission]:
        for submission in find(paths, skip=out):
            if result := known.get(_digest(submission.content)):
                record(submission, result)
            else:
                yield submission

    def record(submission: Submission, result: Result) -> None:
        book.add(submission, result)
        bar.update()

    try:
        with (
            tqdm(total=total, desc="Grading", unit="notebook", mininterval=0.5) as bar,
            closing(mark_all(remaining(), seed, sandboxed, jobs or cores())) as marked,
        ):
            for submission, result in marked:
                record(submission, result)
    except KeyboardInterrupt:
        yield f"Interrupted. {book.partial(total)}"
        raise
    except BrokenExecutor:
        raise OSError(f"A judging process was killed. {book.partial(total)}") from None
    finally:
        book.close(total)
    (out / JOURNAL).unlink(missing_ok=True)
    flagged = sum(entry.status != GRADED for entry in book.entries)
    yield f"Graded {total} with seed {seed}. See {out / GRADES} and {out / SUMMARY}."
    if flagged:
        yield f"Needing your attention: {flagged}. The status column says why."


class Gradebook:
    def __init__(self, folder: Path, seed: int) -> None:
        self.entries: list[Entry] = []
        self._folder = folder
        self._seed = seed
        self._reports: set[str] = set()
        (folder / REPORTS).mkdir(parents=True)
        (folder / GRADES).write_bytes(_table(GRADE_COLUMNS, []))

    def add(self, submission: Submission, result: Result) -> None:
        entry = Entry(
            submission.student,
            submission.file,
            _digest(submission.content),
            self._seed,
            result,
            result.status,
            self._report_name(submission, result),
        )
        (self._folder / entry.report).write_bytes(pages.report(entry))
        with (self._folder / JOURNAL).open("ab") as journal:
            journal.write(msgspec.json.encode(entry) + b"\n")
        with (self._folder / GRADES).open("ab") as grades:
            grades.write(_lines([_grade_row(entry)]))
        self.entries.append(entry.in_brief())

    def close(self, total: int) -> None:
        """Sort the grades, flag duplicates, and sum up the class."""
        entries = self.entries
        entries.sort(key=lambda entry: (entry.slot, entry.file, entry.digest))
        copies = Counter(entry.slot for entry in entries)
        for entry in entries:
            if entry.result.week is not None and copies[entry.slot] > 1:
                other = "" if entry.status == GRADED else f"; {entry.status}"
                entry.status = DUPLICATE.format(copies[entry.slot]) + other
        replace_file(self._folder / GRADES, _table(GRADE_COLUMNS, map(_grade_row, entries)))
        points = (row for entry in entries for row in _point_rows(entry))
        replace_file(self._folder / POINTS, _table(POINT_COLUMNS, points))
        replace_file(self._folder / SUMMARY, pages.summary(entries, self._seed, total))

    def partial(self, total: int) -> str:
        return (
            f"{len(self.entries)} of {total} are graded, in {self._folder / GRADES}. "
            "The same command goes on from there."
        )

    def _report_name(self, submission: Submission, result: Result) -> str:
        name = re.sub(r"\W+", "-", submission.student.name).strip("-")[:40]
        week = "" if result.week is None else f"week{result.week:02}"
        # The digest tells copies apart, whichever of them finishes first.
        digest = _digest(submission.file.encode() + submission.content)[:6]
        stem = "_".join(filter(None, (name, submission.student.id[:20], week, digest)))
        while stem.casefold() in self._reports:
            stem += "_"
        self._reports.add(stem.casefold())
        return f"{REPORTS}/{stem}.html"


def _journal(out: Path) -> list[Entry]:
    if not (out / JOURNAL).exists():
        return []
    # What follows the last line break was cut off in mid-write.
    lines = (out / JOURNAL).read_bytes().split(b"\n")[:-1]
    return [msgspec.json.decode(line, type=Entry) for line in lines]


def _set_aside(out: Path) -> Path | None:
    """An instructor may have edited any of these, so none is overwritten."""
    earlier = [
        p for name in (GRADES, POINTS, SUMMARY, REPORTS, JOURNAL) if (p := out / name).exists()
    ]
    if not earlier:
        return None
    folder = next(p for n in count(1) if not (p := out / f"earlier-{n}").exists())
    folder.mkdir()
    try:
        for path in earlier:
            path.rename(folder / path.name)
    except PermissionError as error:
        raise ValueError(f"Cannot move {path} aside. Close it, if it is open.") from error
    return folder


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _grade_row(entry: Entry) -> list[Any]:
    student, result = entry.student, entry.result
    return [
        *(student.name, student.id, "yes" if student.late else "no", result.week),
        *(result.score, result.max_score, entry.status, entry.file, entry.report, entry.seed),
    ]


def _point_rows(entry: Entry) -> Iterator[list[Any]]:
    for mark in entry.result.marks:
        feedback = mark.feedback
        yield [
            *(entry.student.name, entry.student.id, entry.result.week, feedback.name),
            *(feedback.points, mark.max_points, feedback.status, feedback.mistake, entry.file),
        ]


def _table(columns: list[str], rows: Iterable[list[Any]]) -> bytes:
    # Without the byte order mark, Excel reads UTF-8 as the machine's legacy code page.
    return "\ufeff".encode() + _lines([columns, *rows])


def _lines(rows: Iterable[list[Any]]) -> bytes:
    text = StringIO()
    csv.writer(text).writerows(map(_as_text, row) for row in rows)
    return text.getvalue().encode(errors="replace")


def _as_text(value: Any) -> Any:
    """A spreadsheet runs a cell that starts like a formula, unless an apostrophe leads."""
    if not isinstance(value, str):
        return value
    # Where the list separator is a semicolon, a cell starts after each of those too.
    return re.sub(r"(^|[;\r\n])(?=[\s\"]*[=+\-@])", r"\1'", value)
