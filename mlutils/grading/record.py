"""A grades folder: the record of one class, kept from run to run.

A small database holds the entries, each from the moment it exists, and locks the folder. The
tables and the summary are written from it.
"""

import secrets
import shutil
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import replace
from functools import cached_property
from itertools import count
from pathlib import Path

import msgspec

from ..notebook_files import replace_file
from . import written
from .intake.submissions import Ignored, Submission
from .lms.uploads import FEEDBACK, GRADEBOOK
from .reports import pages, tables
from .reports.folder import REPORTS, Reports
from .results import Entry, Result, digest_of
from .rows import Change, Row, changes_between, rows_of

DATABASE, SUMMARY = "record.sqlite", "summary.html"
GRADES, POINTS, CHANGES, IGNORED = "grades.csv", "exercises.csv", "changes.csv", "ignored.csv"
WRITTEN, WRITTEN_PAGE = "written.csv", "written.html"
TABLES = (GRADES, POINTS, CHANGES, IGNORED, WRITTEN, WRITTEN_PAGE)
UPLOADS = (GRADEBOOK, FEEDBACK)
PARTIAL = "partial: the run has not finished, so rows and flags are missing. Run the command again"
SCHEMA = """
    PRAGMA locking_mode = EXCLUSIVE;
    BEGIN EXCLUSIVE;
    CREATE TABLE IF NOT EXISTS entries (entry);
    CREATE TABLE IF NOT EXISTS ignored (file PRIMARY KEY, reason);
    CREATE TABLE IF NOT EXISTS runs (number INTEGER PRIMARY KEY, seed, is_finished);
    CREATE TABLE IF NOT EXISTS reports (report PRIMARY KEY, details, digest);
    CREATE TABLE IF NOT EXISTS written (key PRIMARY KEY, points, comment);
    COMMIT;
"""


@contextmanager
def open_record(folder: Path, seed: int | None, assignment: str = "") -> Iterator["Record"]:
    """Raise ValueError if another run or assignment has the folder, or a file would be lost."""
    is_known = (folder / DATABASE).exists() or tables.read(folder / GRADES) is not None
    for name in (*TABLES, *UPLOADS, SUMMARY, REPORTS):
        if (folder / name).exists() and not is_known:
            raise ValueError(
                f"{folder} has its own {name}, and is not a grades folder. Name another one."
            )
    folder.mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(folder / DATABASE, timeout=0.5)) as database:
        try:
            database.executescript(SCHEMA)
        except sqlite3.DatabaseError as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise ValueError(f"Another run is grading into {folder}. Wait for it.") from None
            raise ValueError(f"Cannot open {folder / DATABASE}: {error}.") from None
        yield Record(folder, database, seed, assignment)


class Record:
    """The folder during one run."""

    def __init__(
        self, folder: Path, database: sqlite3.Connection, seed: int | None, assignment: str
    ) -> None:
        self._folder, self._database = folder, database
        runs = database.execute("SELECT seed, is_finished FROM runs ORDER BY number").fetchall()
        resumes = bool(runs) and not runs[-1][1] and seed in (None, int(runs[-1][0]))
        # A fresh one is short enough for a spreadsheet to show every digit.
        fresh = secrets.randbelow(10**9) if seed is None else seed
        self.seed = int(runs[-1][0]) if resumes else fresh
        self.run = len(runs) + 1

        stored = database.execute("SELECT entry FROM entries")
        entries = [msgspec.json.decode(entry, type=Entry) for (entry,) in stored]
        self._entries = self._with_edits(entries if runs else self._of_first_release())
        self._check_owner(assignment)
        entered = written.read(folder / WRITTEN)
        self.was_interrupted = bool(runs) and not runs[-1][1]
        #: What an interrupted run had finished, by file and digest.
        self.finished: dict[tuple[str, str], list[Entry]] = {}
        for entry in self._entries:
            if resumes and entry.run == len(runs) and entry.result.marks:
                self.finished.setdefault((entry.file, entry.digest), []).append(entry)
        self._before = rows_of(self._entries)
        self._digests = {digest for e in self._entries for digest in (e.digest, *e.replaced)}
        self.reports = Reports(folder, database, lambda: self.earlier)

        for name in (*TABLES, SUMMARY):
            if (folder / name).exists():
                shutil.copy(folder / name, self.earlier)
        for name in UPLOADS:  # They would be out of date.
            if (folder / name).exists():
                (folder / name).replace(self.earlier / name)
        (folder / REPORTS).mkdir(exist_ok=True)
        with database:
            database.execute("INSERT INTO runs VALUES (?, ?, 0)", (self.run, str(self.seed)))
            self._store_only(self._entries)
            marks = ((key, *mark) for key, mark in entered.items())
            database.executemany("REPLACE INTO written VALUES (?, ?, ?)", marks)
        self._write(self.rows(), is_complete=False)

    @cached_property
    def earlier(self) -> Path:
        """A new folder for what this run replaces, which the instructor may have edited."""
        path = next(p for n in count(1) if not (p := self._folder / f"earlier-{n}").exists())
        (path / REPORTS).mkdir(parents=True)
        return path

    def rows(self) -> list[Row]:
        """As they stand, with the points for written answers."""
        stored = self._database.execute("SELECT key, points, comment FROM written")
        given = {key: (points, comment) for key, points, comment in stored}
        return [written.marked(row, given) for row in rows_of(self._entries)]

    def take_over(self, submission: Submission) -> bool:
        """Keep the results that an interrupted run has for this very file, if it has any."""
        entries = self.finished.pop((submission.file, digest_of(submission.content)), [])
        for entry in entries:
            self.reports.reserve(entry.report)
            self._append(replace(entry, run=self.run))
        return bool(entries)

    def add(self, submission: Submission, result: Result) -> None:
        report = self.reports.new_name(submission, result)
        # A file that the first release graded is known by the name of its report.
        digest = report if report in self._digests else digest_of(submission.content)
        entry = Entry(
            submission.student, submission.file, digest, result, report, self.seed, self.run
        )
        marks = tuple(replace(mark, details="") for mark in result.marks)
        row = Row(entry, entry.student, result.status).with_result(marks=marks)
        self.reports.add(row, {mark.exercise: mark.details for mark in result.marks})
        self._append(row.entry)
        with (self._folder / GRADES).open("ab") as grades:
            grades.write(tables.body(tables.GRADE_COLUMNS, [tables.grade_line(row)]))

    def ignore(self, ignored: Iterable[Ignored]) -> None:
        with self._database as database:
            pairs = ((file.file, file.reason) for file in ignored)
            database.executemany("REPLACE INTO ignored VALUES (?, ?)", pairs)

    def close(self, rows: Sequence[Row], is_complete: bool) -> list[Change]:
        """Write these rows out as the class's, and return what this run has changed."""
        changes = changes_between(self._before, rows) if self._before else []
        self._write(rows, is_complete, changes)
        if is_complete:
            with self._database as database:
                self._store_only([replace(row.entry, student=row.student) for row in rows])
                for row in rows:
                    self.reports.update(row)
                database.execute("UPDATE runs SET is_finished = 1")
            for report in {e.report for e in self._entries} - {row.entry.report for row in rows}:
                self.reports.set_aside(report)
        return changes

    def _write(
        self, rows: Sequence[Row], is_complete: bool, changes: Sequence[Change] = ()
    ) -> None:
        listed = self._database.execute("SELECT file, reason FROM ignored ORDER BY file")
        ignored = [Ignored(*line) for line in listed]
        added = {column: None for row in rows for column in row.entry.edits}
        grades = [*([] if is_complete else [{"status": PARTIAL}]), *map(tables.grade_line, rows)]
        points = (line for row in rows for line in tables.point_lines(row))
        contents = {
            GRADES: tables.table([*dict.fromkeys(tables.GRADE_COLUMNS) | added], grades),
            POINTS: tables.table(tables.POINT_COLUMNS, points),
            CHANGES: tables.table(tables.CHANGE_COLUMNS, map(vars, changes)),
            IGNORED: tables.table(tables.IGNORED_COLUMNS, map(vars, ignored)),
            SUMMARY: pages.summary(rows, changes, ignored, is_complete),
        }
        if questions := written.by_question(rows):
            contents[WRITTEN] = tables.table(written.COLUMNS, written.lines(rows))
            contents[WRITTEN_PAGE] = pages.written_answers(questions)
        for name, content in contents.items():
            try:
                replace_file(self._folder / name, content)
            except PermissionError as error:
                raise ValueError(f"Cannot write {name}. Close it, if it is open.") from error

    def _append(self, entry: Entry) -> None:
        self._entries.append(entry)
        with self._database as database:
            database.execute("INSERT INTO entries VALUES (?)", [msgspec.json.encode(entry)])

    def _store_only(self, entries: Iterable[Entry]) -> None:
        self._database.execute("DELETE FROM entries")
        encoded = ([msgspec.json.encode(entry)] for entry in entries)
        self._database.executemany("INSERT INTO entries VALUES (?)", encoded)

    def _check_owner(self, assignment: str) -> None:
        """An assignment has a folder to itself. Weeks that are graded without one can share it."""
        results = (entry.result for entry in self._entries if entry.result.marks)
        for owner in {result.title if result.edition else "" for result in results} - {assignment}:
            held = f"{owner!r}. Give its --assignment" if owner else "whole weeks. Give --week"
            raise ValueError(f"{self._folder} holds the grades of {held}, or name another folder.")

    def _of_first_release(self) -> list[Entry]:
        if not (self._folder / GRADES).exists():
            return []
        from . import first_release  # It loads every exercise.

        try:
            return first_release.entries(self._folder / GRADES, self._folder / POINTS)
        except (LookupError, ValueError) as error:
            raise ValueError(
                f"The tables in {self._folder} have been changed too much to read ({error}). "
                "Name another folder for the grades."
            ) from None

    def _with_edits(self, entries: Sequence[Entry]) -> list[Entry]:
        """Keep the scores that the instructor has typed into grades.csv, and any added column."""
        table = tables.read(self._folder / GRADES) or []
        # A partial table may have two rows for one report, and its edits were taken before.
        is_partial = any(line.get("status") == PARTIAL for line in table)
        lines = {} if is_partial else {line.get("report"): line for line in table}

        return [
            replace(entry, edits=tables.typed_into(lines[entry.report], Row(entry, entry.student)))
            if entry.report in lines
            else entry
            for entry in entries
        ]
