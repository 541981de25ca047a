"""Time `mlutils grade` beside nbgrader, and print the tables of docs/instructors.md.

Run `python benchmarks/grading.py` on Linux with bubblewrap. It takes about six minutes.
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
import warnings
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import NamedTuple

from nbgrader.apps import NbGraderAPI
from nbgrader.coursedir import CourseDirectory

from mlutils import notebook_files
from mlutils.authoring.build import ANSWER, STUB
from mlutils.authoring.reference import MARKER
from mlutils.exercises import WEEKS
from mlutils.exercises.week import Week
from mlutils.grading.batch import cores

SOLUTIONS = Path(__file__).resolve().parents[1] / "solutions"
CLASS_SIZE = 50
#: nbgrader takes the same time for each submission, and so gets only the first few.
SAMPLE_SIZE = 2
LARGE_CLASSES = (100, 1000)
#: The shares of answers that are right, wrong and missing.
USUAL, HALF_WRONG = (7, 2, 1), (5, 5, 0)
SLIPS = {" - ": " + ", " + ": " - ", " / ": " * ", " * ": " / ", " @ ": " * ", "mean(": "sum("}


class Run(NamedTuple):
    seconds: float
    #: Peak resident memory of the largest process.
    megabytes: float


def mlutils(folder: Path, *arguments: str) -> Run:
    with TemporaryFile() as log:
        start = time.perf_counter()
        process = subprocess.Popen(
            [sys.executable, "-m", "mlutils", *arguments], cwd=folder, stdout=log, stderr=log
        )
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        if status:
            log.seek(0)
            sys.exit(log.read().decode())
    return Run(seconds, usage.ru_maxrss / 1024)


def with_a_slip(source: str, rng: random.Random) -> str:
    """One operator of the answer's last line is changed, or else the result is doubled."""
    before, _, last = source.rpartition("return ")
    if slips := [slip for slip in SLIPS if slip in last]:
        slip = rng.choice(slips)
        return f"{before}return {last.replace(slip, SLIPS[slip], 1)}"
    return f"{before}return 2 * {last}"


def write_class(folder: Path, week: Week, size: int, shares: tuple[int, ...]) -> None:
    """The solution with its stored figures, but no two notebooks have the same answers."""
    rng = random.Random(0)
    for student in range(size):
        notebook = notebook_files.read(SOLUTIONS / f"{week.notebook}.ipynb")
        for cell in notebook["cells"]:
            source = notebook_files.source_of(cell)
            if cell["cell_type"] == "code" and ANSWER.search(source):
                versions = (source, with_a_slip(source, rng), ANSWER.sub(STUB, source))
                own = rf"\1student = {student}\n\g<0>"
                (answer,) = rng.choices(versions, shares)
                cell["source"] = MARKER.sub("", re.sub(r"(?m)^( +)return ", own, answer))
        path = folder / "submitted" / f"s{student}" / "work" / f"{week.notebook}.ipynb"
        path.parent.mkdir(parents=True)
        path.write_bytes(notebook_files.serialize(notebook))


def with_nbgrader(folder: Path, week: Week, size: int) -> tuple[float, dict[str, float]]:
    """Its time for one submission, and its scores. It runs here, so its start-up is not counted."""
    (folder / "source" / "work").mkdir(parents=True)
    shutil.copy(SOLUTIONS / f"{week.notebook}.ipynb", folder / "source" / "work")
    api = NbGraderAPI(CourseDirectory(root=str(folder)), log_level="CRITICAL")
    api.generate_assignment("work")
    students = [f"s{student}" for student in range(size)]
    start = time.perf_counter()
    api.autograde("work", f"s[0-{size - 1}]")
    seconds = (time.perf_counter() - start) / size
    with api.gradebook as book:
        return seconds, {name: book.find_submission("work", name).score for name in students}


def race(folder: Path, week: Week, shares: tuple[int, ...], sample_size: int) -> str:
    write_class(folder, week, CLASS_SIZE, shares)
    theirs, their_scores = with_nbgrader(folder, week, sample_size)
    ours = mlutils(folder, "grade", "submitted", "--out", "ours").seconds / CLASS_SIZE
    with (folder / "ours" / "grades.csv").open(encoding="utf-8-sig") as stream:
        scores = {row["student"]: float(row["score"]) for row in csv.DictReader(stream)}
    if not their_scores.items() <= scores.items():
        sys.exit(f"The two graders disagree on week {week.number}: {their_scores}, {scores}.")
    return f"{theirs:.1f} s | {ours:.3f} s | {theirs / ours:.0f}× |"


def main(root: Path) -> None:
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    os.environ["PATH"] += f"{os.pathsep}{Path(sys.executable).parent}"  # nbgrader runs `alembic`.
    warnings.filterwarnings("ignore", module="nbgrader")
    # These warm the disk and bytecode caches.
    mlutils(root, "progress", str(SOLUTIONS))
    write_class(root / "warm", WEEKS[2], 1, USUAL)
    with_nbgrader(root / "warm", WEEKS[2], 1)

    print("| Time for one submission | nbgrader | `mlutils grade` | Ratio |\n|---|--:|--:|--:|")
    for week in WEEKS:
        cells = race(root / week.notebook, week, USUAL, SAMPLE_SIZE)
        print(f"| Week {week.number} | {cells}", flush=True)
    cells = race(root / "half", WEEKS[2], HALF_WRONG, 2 * SAMPLE_SIZE)
    print(f"| Week 2, half the answers wrong | {cells}")

    print("\n| Run | Time | Peak memory of the largest process |\n|---|--:|--:|")
    for size in LARGE_CLASSES:
        write_class(root / str(size), WEEKS[1], size, USUAL)
        run = mlutils(root / str(size), "grade", "submitted", "--out", "ours")
        label = f"`mlutils grade`, {size:,} submissions of week 1"
        print(f"| {label} | {run.seconds:.0f} s | {run.megabytes:.0f} MB |", flush=True)
    run = mlutils(root, "progress", str(SOLUTIONS))
    label = f"`mlutils progress`, all {len(WEEKS)} weeks solved"
    print(f"| {label} | {run.seconds:.1f} s | {run.megabytes:.0f} MB |")
    print(
        f"\nMeasured on {cores()} {platform.machine()} cores, with Python "
        f"{platform.python_version()} and nbgrader {version('nbgrader')}."
    )


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        main(Path(scratch))
