"""Time one week of a class of 300, from the download to both uploads, and print the table.

Run `python benchmarks/classes.py` on Linux. It takes under three minutes on two cores.
"""

import csv
import json
import os
import platform
import random
import re
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile

import numpy as np

from mlutils import notebook_files
from mlutils.authoring.reference import MARKER
from mlutils.checking.problems import variant_of
from mlutils.exercises import exercise_named
from mlutils.grading.assignments.handout import PLACEHOLDER
from mlutils.grading.batch import cores
from mlutils.notebook_files import Notebook, source_of

LESSON = Path(__file__).resolve().parents[1] / "solutions" / "02_cost_derivation.ipynb"
STUDENTS = int(sys.argv[1]) if sys.argv[1:] else 300
PROBLEMS = ["cost_by_hand", "which_slopes", "chord_below"]
ASSIGNMENT = f"""title = "Week 2"
lessons = [2]
exercises = {PROBLEMS}
[late]
due = 2027-01-15 23:59:00
percent_per_day = 10
[[questions]]
name = "convex"
text = "Why does it matter that the cost is convex?"
points = 3
"""
HEADER = (
    *("Identifier", "Full name", "Email address", "Status", "Grade", "Maximum grade"),
    *("Grade can be changed", "Last modified (submission)", "Last modified (grade)"),
)
#: The shares of answers that are right, wrong and missing.
SHARES = (7, 2, 1)


def mlutils(folder: Path, command: str) -> float:
    start = time.perf_counter()
    arguments = [sys.executable, "-P", "-m", "mlutils", *command.split()]
    if (run := subprocess.run(arguments, cwd=folder, capture_output=True, text=True)).returncode:
        sys.exit(run.stderr)
    return time.perf_counter() - start


def answered(handout: bytes, lesson: Notebook, email: str, rng: random.Random) -> bytes:
    """With the lesson's figures stored in it, and no two notebooks alike."""
    worked = {source_of(cell).partition("\n")[0]: cell for cell in lesson["cells"]}
    notebook = json.loads(handout)
    for cell in notebook["cells"]:
        source = source_of(cell).replace('student=""', f'student="{email}"')
        source = source.replace(PLACEHOLDER, f"Any valley is the deepest, says {email}.")
        first_line = source.partition("\n")[0]
        if "raise NotImplementedError" in source:
            if (name := re.findall(r"def (\w+)", source)[0]) in PROBLEMS:
                numbers = exercise_named(name, variant_of("Week 2", email)).reference()
                right = f"{first_line}\n    return np.array({np.array(numbers).tolist()})"
            else:
                right = MARKER.sub("", source_of(worked[first_line]))
            right = re.sub(r"(?m)^( +)return ", rf"\1student = {email!r}\n\g<0>", right)
            wrong = "return 2 * ".join(right.rsplit("return ", 1))
            (source,) = rng.choices((right, wrong, source), SHARES)
        elif cell["cell_type"] == "code" and first_line in worked:
            cell["outputs"] = worked[first_line].get("outputs", [])
        cell["source"] = source
    return notebook_files.serialize(notebook)


def write_download(folder: Path) -> None:
    """Moodle's zip and worksheet. One student in ten is late."""
    rng, lesson = random.Random(0), notebook_files.read(LESSON)
    handout, rows = (folder / "handout" / "week2.ipynb").read_bytes(), [HEADER]
    with ZipFile(folder / "download.zip", "w", ZIP_DEFLATED, compresslevel=1) as download:
        for id in range(1000, 1000 + STUDENTS):
            name, email = f"Student {id}", f"s{id}@example.edu"
            notebook = answered(handout, lesson, email, rng)
            download.writestr(f"{name}_{id}_assignsubmission_file/week2.ipynb", notebook)
            day = "Friday, 15" if id % 10 else "Saturday, 16"
            sent = f"{day} January 2027, {rng.randint(1, 11)}:{rng.randint(10, 59)} PM"
            rows.append((f"Participant {id}", name, email, "Sent", "", "100.00", "Yes", sent, "-"))
    write_table(folder / "worksheet.csv", rows)


def read_table(path: Path) -> list[list[str]]:
    with path.open(encoding="utf-8-sig", newline="") as stream:
        return list(csv.reader(stream))


def write_table(path: Path, rows: list) -> None:
    with path.open("w", encoding="utf-8", newline="") as stream:
        csv.writer(stream).writerows(rows)


def main(folder: Path) -> None:
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    (folder / "week2.toml").write_text(ASSIGNMENT)
    seconds = {"`mlutils assign`": mlutils(folder, "assign week2.toml --out handout")}
    write_download(folder)
    options = "--assignment week2.toml --roster worksheet.csv --out grades"
    seconds[f"`mlutils grade`, {STUDENTS} students"] = mlutils(
        folder, f"grade download.zip {options}"
    )

    header, *answers = read_table(folder / "grades" / "written.csv")
    for answer in answers:
        answer[header.index("points")] = "2"
    write_table(folder / "grades" / "written.csv", [header, *answers])
    step = "The same with no download, once the written answers are marked"
    seconds[step] = mlutils(folder, f"grade {options}")

    filled = sum(bool(row[4]) for row in read_table(folder / "grades" / "gradebook.csv")[1:])
    with ZipFile(folder / "grades" / "feedback.zip") as feedback:
        if not filled == len(feedback.namelist()) == STUDENTS:
            sys.exit(f"Only {filled} grades and {len(feedback.namelist())} reports came out.")
    print("| Step | Time |\n|---|--:|")
    for step, taken in seconds.items():
        print(f"| {step} | {taken:.0f} s |")
    machine = f"{cores()} {platform.machine()} cores"
    print(f"\nMeasured on {machine}, with Python {platform.python_version()}.")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        main(Path(scratch))
