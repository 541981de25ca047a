"""A grades folder: the record of one class, kept from run to run.

A small database holds the entries, each from the moment it exists, and locks the folder. The
tables and the summary are written from it.
"""

import hashlib
import os
import secrets
import shutil
import sqlite3
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import replace
from functools import cached_property
from itertools import count
from pathlib import Path

import msgspec

from ..notebook_files import replace_file
from .intake.submissions import Ignored, Submission
from .reports import pages, tables
from .results import Entry, Result
from .rows import Change, Row, changes_between, rows_of

DATABASE, REPORTS, SUMMARY = "record.sqlite", "reports", "summary.html"
GRADES, POINTS, CHANGES, IGNORED = "grades.csv", "exercises.csv", "changes.csv", "ignored.csv"
TABLES = (GRADES, POINTS, CHANGES, IGNORED)
PARTIAL = "partial: the run has not finished, so rows and flags are missing. Run the command again"
SCHEMA = """
    PRAGMA locking_mode = EXCLUSIVE;
    BEGIN EXCLUSIVE;
    CREATE TABLE IF NOT EXISTS entries (entry);
    CREATE TABLE IF NOT EXISTS ignored (file PRIMARY KEY, reason);
    CREATE TABLE IF NOT EXISTS runs (number INTEGER PRIMARY KEY, seed, is_finished);
    COMMIT;
"""


@contextmanager
def open_record(folder: Path, seed: int | None) -> Iterator["Record"]:
    """Raise ValueError if another run has the folder, or if it holds files that would be lost."""
    is_known = (folder / DATABASE).exists() or tables.read(folder / GRADES) is not None
    for name in (*TABLES, SUMMARY, REPORTS):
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
        yield Record(folder, database, seed)


class Record:
    """The folder during one run."""

    def __init__(self, folder: Path, database: sqlite3.Connection, seed: int | None) -> None:
        self._folder, self._database = folder, database
        runs = database.execute("SELECT seed, is_finished FROM runs ORDER BY number").fetchall()
        resumes = bool(runs) and not runs[-1][1] and seed in (None, int(runs[-1][0]))
        # A fresh one is short enough for a spreadsheet to show every digit.
        fresh = secrets.randbelow(10**9) if seed is None else seed
        self.seed = int(runs[-1][0]) if resumes else fresh
        self._run = len(runs) + 1

        stored = database.execute("SELECT entry FROM entries")
        entries = [msgspec.json.decode(entry, type=Entry) for (entry,) in stored]
        self._entries = self._with_edits(entries if runs else self._of_first_release())
        #: What an interrupted run had finished, by file and digest.
        self.finished: dict[tuple[str, str], list[Entry]] = {}
        for entry in self._entries:
            if resumes and entry.run == len(runs) and entry.result.marks:
                self.finished.setdefault((entry.file, entry.digest), []).append(entry)
        self._before = rows_of(self._entries)
        self._digests = {digest for e in self._entries for digest in (e.digest, *e.replaced)}
        self._reports: set[str] = set()

        for name in (*TABLES, SUMMARY):
            if (folder / name).exists():
                shutil.copy(folder / name, self.earlier)
        (folder / REPORTS).mkdir(exist_ok=True)
        with database:
            database.execute("INSERT INTO runs VALUES (?, ?, 0)", (self._run, str(self.seed)))
            self._store_only(self._entries)
        self._write(self._before, is_complete=False)

    @cached_property
    def earlier(self) -> Path:
        """A new folder for what this run replaces, which the instructor may have edited."""
        path = next(p for n in count(1) if not (p := self._folder / f"earlier-{n}").exists())
        (path / REPORTS).mkdir(parents=True)
        return path

    def take_over(self, submission: Submission) -> bool:
        """Keep the results that an interrupted run has for this very file, if it has any."""
        entries = self.finished.pop((submission.file, _digest(submission.content)), [])
        for entry in entries:
            self._reports.add(entry.report.casefold())
            self._append(replace(entry, run=self._run))
        return bool(entries)

    def add(self, submission: Submission, result: Result) -> None:
        report = self._report_name(submission, result)
        # A file that the first release graded is known by the name of its report.
        digest = report if report in self._digests else _digest(submission.content)
        entry = Entry(
            submission.student, submission.file, digest, result, report, self.seed, self._run
        )
        page, path = pages.report(entry), self._path(report)
        if path.exists() and path.read_bytes() != page:
            self._set_aside(report)
        path.write_bytes(page)
        marks = tuple(replace(mark, details="") for mark in result.marks)
        entry = replace(entry, result=replace(result, marks=marks))
        self._append(entry)
        with (self._folder / GRADES).open("ab") as grades:
            line = tables.grade_line(Row(entry, entry.student, result.status))
            grades.write(tables.body(tables.GRADE_COLUMNS, [line]))

    def ignore(self, ignored: Iterable[Ignored]) -> None:
        with self._database as database:
            pairs = ((file.file, file.reason) for file in ignored)
            database.executemany("REPLACE INTO ignored VALUES (?, ?)", pairs)

    def close(self, is_complete: bool) -> tuple[list[Row], list[Change]]:
        """Write everything out. Return the class's rows, and what this run has changed."""
        rows = rows_of(self._entries)
        changes = changes_between(self._before, rows) if self._before else []
        self._write(rows, is_complete, changes)
        if is_complete:
            with self._database as database:
                self._store_only([replace(row.entry, student=row.student) for row in rows])
                database.execute("UPDATE runs SET is_finished = 1")
            for report in {e.report for e in self._entries} - {row.entry.report for row in rows}:
                self._set_aside(report)
        return rows, changes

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

        def edits(entry: Entry) -> dict[str, str]:
            ours = {"score": str(entry.result.score), "max_score": str(entry.result.max_score)}
            return {
                column: value
                for column, value in lines[entry.report].items()
                if value != ours.get(column, "")
                and (column in ours or column not in tables.GRADE_COLUMNS)
            }

        return [replace(e, edits=edits(e)) if e.report in lines else e for e in entries]

    def _report_name(self, submission: Submission, result: Result) -> str:
        # Letters, digits, and marks such as the vowels of Devanagari.
        kept = (c if unicodedata.category(c)[0] in "LMN" else " " for c in submission.student.name)
        name = "-".join("".join(kept).split())[:40]
        week = "" if result.week is None else f"week{result.week:02}"
        week += "-problems" * result.is_problem_set
        # The digest tells copies apart, whichever of them finishes first.
        digest = _digest(submission.file.encode() + submission.content)[:6]
        stem = "_".join(filter(None, (name, submission.student.id[:20], week, digest)))
        while (report := f"{REPORTS}/{stem}.html").casefold() in self._reports:
            stem += "_"
        self._reports.add(report.casefold())
        return report

    def _path(self, report: str) -> Path:
        # In UTF-8 whatever the locale, since that is how the summary's links spell it.
        return self._folder / REPORTS / os.fsdecode(Path(report).name.encode())

    def _set_aside(self, report: str) -> None:
        if (path := self._path(report)).is_file():
            path.replace(self.earlier / REPORTS / path.name)


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
