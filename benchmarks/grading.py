"""Time `mlutils grade` beside `nbgrader autograde`, and print the tables of docs/instructors.md.

Run `python benchmarks/grading.py` on Linux with bubblewrap. It takes about four minutes.
"""

import csv
import os
import platform
import random
import re
import shutil
import subprocess
import sys
import time
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import NamedTuple

from mlutils import notebook_files
from mlutils.authoring.build import ANSWER, STUB
from mlutils.exercises import WEEKS
from mlutils.exercises.week import Week
from mlutils.grading.batch import cores

SOLUTIONS = Path(__file__).resolve().parents[1] / "solutions"
SMALL, FULL_SIZE = WEEKS[0], WEEKS[2]
CLASS_SIZE = 20
LARGE_CLASSES = (100, 1000)


class Run(NamedTuple):
    seconds: float
    #: Peak resident memory of the largest process.
    megabytes: float


def timed(folder: Path, *command: str) -> Run:
    with TemporaryFile() as log:
        start = time.perf_counter()
        process = subprocess.Popen(
            [sys.executable, "-m", *command], cwd=folder, stdout=log, stderr=log
        )
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        if status:
            log.seek(0)
            sys.exit(log.read().decode())
    return Run(seconds, usage.ru_maxrss / 1024)


def write_class(folder: Path, week: Week, size: int) -> None:
    """No two notebooks have the same code. An answer is right, off by a factor, or missing."""
    rng = random.Random(0)
    for student in range(size):
        notebook = notebook_files.read(SOLUTIONS / f"{week.notebook}.ipynb")
        for cell in notebook["cells"]:
            source = notebook_files.source_of(cell)
            if cell["cell_type"] == "code" and ANSWER.search(source):
                own = rf"\1result_{student} = \2\n\1return result_{student}"
                right = re.sub(r"(?m)^( +)return (.*)", own, source)
                wrong = right.replace("return ", f"return {student + 2} * ")
                versions = (right, wrong, ANSWER.sub(STUB, source))
                cell["source"] = rng.choices(versions, weights=(7, 2, 1))[0] + f"\n# {student}"
        path = folder / "submitted" / f"s{student}" / "work" / f"{week.notebook}.ipynb"
        path.parent.mkdir(parents=True)
        path.write_bytes(notebook_files.serialize(notebook))


def scores(path: Path, column: str) -> dict[str, float]:
    with path.open(encoding="utf-8-sig") as stream:
        return {row[column]: float(row["score"]) for row in csv.DictReader(stream)}


def grade(folder: Path, *options: str) -> Run:
    return timed(folder, "mlutils", "grade", "submitted", "--out", "ours", *options)


def race(folder: Path, week: Week) -> str:
    write_class(folder, week, CLASS_SIZE)
    (folder / "source" / "work").mkdir(parents=True)
    shutil.copy(SOLUTIONS / f"{week.notebook}.ipynb", folder / "source" / "work")
    timed(folder, "nbgrader", "generate_assignment", "work")
    theirs = timed(folder, "nbgrader", "autograde", "work").seconds / CLASS_SIZE
    timed(folder, "nbgrader", "export")
    ours = [grade(folder, *jobs).seconds / CLASS_SIZE for jobs in ([], ["--jobs", "1"])]
    if scores(folder / "grades.csv", "student_id") != scores(folder / "ours/grades.csv", "student"):
        sys.exit(f"The two graders disagree on week {week.number}.")
    cells = " | ".join(f"{seconds:.2f} s ({theirs / seconds:.0f}×)" for seconds in ours)
    return f"| Week {week.number}, {len(week.exercises)} exercises | {theirs:.1f} s | {cells} |"


def main(root: Path) -> None:
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    os.environ["PATH"] += f"{os.pathsep}{Path(sys.executable).parent}"  # nbgrader runs `alembic`.
    timed(root, "mlutils", "progress", str(SOLUTIONS))  # Warms the disk and bytecode caches.

    print("| Time for one submission | `nbgrader autograde` | `mlutils grade` | with `--jobs 1` |")
    print("|---|---|---|---|")
    for week in (SMALL, FULL_SIZE):
        print(race(root / week.notebook, week), flush=True)

    print("\n| Run | Time | Peak memory of the largest process |\n|---|---|---|")
    for size in LARGE_CLASSES:
        write_class(root / str(size), SMALL, size)
        run = grade(root / str(size))
        label = f"`mlutils grade`, {size:,} submissions of week {SMALL.number}"
        print(f"| {label} | {run.seconds:.0f} s | {run.megabytes:.0f} MB |", flush=True)
    run = timed(root, "mlutils", "progress", str(SOLUTIONS))
    label = f"`mlutils progress`, all {len(WEEKS)} weeks solved"
    print(f"| {label} | {run.seconds:.1f} s | {run.megabytes:.0f} MB |")
    print(
        f"\nMeasured on {cores()} {platform.machine()} cores, with Python "
        f"{platform.python_version()} and nbgrader {version('nbgrader')}."
    )


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        main(Path(scratch))
