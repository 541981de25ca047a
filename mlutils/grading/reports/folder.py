"""The students' reports in a grades folder. One is written again only when it has news."""

import json
import os
import sqlite3
import unicodedata
from collections.abc import Callable, Mapping
from pathlib import Path

from ..intake.submissions import Submission
from ..results import Result, digest_of
from ..rows import Row
from . import pages

REPORTS = "reports"


class Reports:
    """The database has each one's diagnoses, and the digest of the page as it was written."""

    def __init__(self, folder: Path, database: sqlite3.Connection, earlier: Callable[[], Path]):
        self._folder, self._database, self._earlier = folder, database, earlier
        #: The names that this run has given out.
        self._taken: set[str] = set()

    def new_name(self, submission: Submission, result: Result) -> str:
        # Letters, digits, and marks such as the vowels of Devanagari.
        kept = (c if unicodedata.category(c)[0] in "LMN" else " " for c in submission.student.name)
        name = "-".join("".join(kept).split())[:40]
        week = "" if result.week is None else f"week{result.week:02}"
        week += "-problems" * result.is_problem_set
        # The digest tells copies apart, whichever of them finishes first.
        digest = digest_of(submission.file.encode() + submission.content)[:6]
        stem = "_".join(filter(None, (name, submission.student.id[:20], week, digest)))
        while (report := f"{REPORTS}/{stem}.html").casefold() in self._taken:
            stem += "_"
        self.reserve(report)
        return report

    def reserve(self, report: str) -> None:
        self._taken.add(report.casefold())

    def add(self, row: Row, details: Mapping[str, str]) -> None:
        page, path = pages.report(row, details), self.path(row.entry.report)
        if path.exists() and path.read_bytes() != page:
            self.set_aside(row.entry.report)
        self._write(row, details, page)

    def update(self, row: Row) -> None:
        """With what has been settled since: written marks, a penalty, a typed score."""
        report, query = row.entry.report, "SELECT details, digest FROM reports WHERE report = ?"
        for stored, digest in self._database.execute(query, [report]).fetchall():
            page = pages.report(row, details := json.loads(stored))
            if digest_of(page) != digest or not self.path(report).exists():
                if report.casefold() not in self._taken:
                    self.set_aside(report)
                self._write(row, details, page)

    def path(self, report: str) -> Path:
        # In UTF-8 whatever the locale, since that is how the summary's links spell it.
        return self._folder / REPORTS / os.fsdecode(Path(report).name.encode())

    def set_aside(self, report: str) -> None:
        if (path := self.path(report)).is_file():
            path.replace(self._earlier() / REPORTS / path.name)

    def _write(self, row: Row, details: Mapping[str, str], page: bytes) -> None:
        self.path(row.entry.report).write_bytes(page)
        values = (row.entry.report, json.dumps(details), digest_of(page))
        self._database.execute("REPLACE INTO reports VALUES (?, ?, ?)", values)
