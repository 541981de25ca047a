"""Build submissions from the course's own notebooks, and grade them."""

import csv
import json
import os
import re
from copy import deepcopy
from dataclasses import dataclass
from functools import cache
from html import unescape
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from support import solution

from mlutils.authoring.reference import MARKER
from mlutils.cli import main
from mlutils.exercises import WEEKS
from mlutils.grading.isolation import sandbox
from mlutils.notebook_files import source_of

#: Week 0 is the quickest to grade, so most cases use it.
START, COST = WEEKS[0], WEEKS[2]


@cache
def sandbox_problem():
    try:
        with sandbox.opened():
            return ""
    except sandbox.NoSandbox as problem:
        return str(problem)


def need_sandbox():
    if problem := sandbox_problem():
        (pytest.fail if os.environ.get("MLUTILS_REQUIRE_TOOLS") else pytest.skip)(problem)


class Draft:
    """A notebook being edited. Each method returns it, so edits chain."""

    def __init__(self, notebook=None):
        self.notebook = deepcopy(notebook or solution(START))
        self.cells = self.notebook["cells"]
        for cell in self.cells:  # What would show that it began as the solution file.
            cell["source"] = MARKER.sub("", source_of(cell)).rstrip("\n")
            cell.get("metadata", {}).pop("tags", None)

    def cell(self, start):
        """The last code cell that starts so."""
        code = [cell for cell in self.cells if cell["cell_type"] == "code"]
        return [cell for cell in code if source_of(cell).startswith(start)][-1]

    def write(self, name, source):
        self.cell(f"def {name}(")["source"] = source
        return self

    def body(self, name, *lines):
        """Keep an answer's first line, and replace the rest."""
        first = source_of(self.cell(f"def {name}(")).splitlines()[0]
        return self.write(name, "\n    ".join([first, *lines]))

    def add(self, *sources, at=None):
        at = len(self.cells) if at is None else at
        blank = {"cell_type": "code", "execution_count": None, "metadata": {}, "outputs": []}
        self.cells[at:at] = [blank | {"source": source} for source in sources]
        return self

    def before(self, start, *sources):
        return self.add(*sources, at=self.cells.index(self.cell(start)))

    def delete(self, start):
        self.cells.remove(self.cell(start))
        return self

    def duplicate(self, start):
        self.cells.append(deepcopy(self.cell(start)))
        return self

    def to_markdown(self, start):
        self.cell(start)["cell_type"] = "markdown"
        return self

    def __bytes__(self):
        return json.dumps(self.notebook, indent=1, ensure_ascii=False).encode()


def zipped(files):
    stream = BytesIO()
    with ZipFile(stream, "w", ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, bytes(content))
    return stream.getvalue()


def hand_in(folder, files):
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(bytes(content))
    return folder


@dataclass
class Grades:
    out: Path

    def table(self, name="grades.csv"):
        with (self.out / name).open(encoding="utf-8-sig", newline="") as stream:
            return list(csv.DictReader(stream))

    def rows(self, student):
        return [row for row in self.table() if row["student"] == student]

    def row(self, student):
        (row,) = self.rows(student)
        return row

    def lost(self, student, status="graded"):
        """The exercises that earned nothing, each with its mistake."""
        assert self.row(student)["status"].startswith(status)
        rows = [row for row in self.table("exercises.csv") if row["student"] == student]
        assert sum(int(row["points"]) for row in rows) == int(self.row(student)["score"])
        return {row["exercise"]: row["mistake"] for row in rows if row["points"] == "0"}

    def page(self, student):
        return (self.out / self.row(student)["report"]).read_text(encoding="utf-8")

    def report(self, student):
        return unescape(re.sub(r"<[^>]+>", "", self.page(student)))


def retype(path, where, separator=",", encoding="utf-8-sig", **values):
    """Type into the one line of a table that has the values `where`, and save it as Excel would."""
    lines = Grades(path.parent).table(path.name)
    (line,) = (line for line in lines if where.items() <= line.items())
    line.update(values)
    with path.open("w", encoding=encoding, newline="") as stream:
        writer = csv.DictWriter(stream, line, delimiter=separator)
        writer.writeheader()
        writer.writerows(lines)


def command(*paths, out):
    """Default settings, but for the sandbox where this machine has none."""
    unsandboxed = ["--no-sandbox"] if sandbox_problem() else []
    return ["grade", *map(str, paths), "--out", str(out), *unsandboxed]


def grade(*paths, out, options=()):
    assert main([*command(*paths, out=out), *options]) == 0
    return Grades(out)
