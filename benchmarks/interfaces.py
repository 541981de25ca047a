"""Time what a learner waits for, in a real kernel, and print the table in docs/measurements.md.

python benchmarks/interfaces.py [WEEK ...]
"""

import json
import statistics
import subprocess
import sys
import time
from datetime import datetime
from pathlib import Path

import nbformat
from nbclient import NotebookClient

from mlutils.exercises import WEEKS
from mlutils.exercises.week import Week

ROOT = Path(__file__).parents[1]
HEADER = """\
| Week | First cell (s) | Slowest right `check` (ms) | Wrong, median (ms) | Slowest wrong (ms) \
| Sliders (s) | Run All (s) |
|--:|--:|--:|--:|--:|--:|--:|"""

# Runs after the notebook's last cell, on the wrong answers that the tests keep.
PROBE = """
import json, sys, time
sys.path.append(TESTS)
import answers

def _timed(function):
    start = time.perf_counter()
    check(function)
    return 1000 * (time.perf_counter() - start), function.__name__

_wrong = [answer.function for answer in answers.collect() if not answer.is_right]
print(json.dumps([_timed(function) for function in _wrong if function.__name__ in NAMES]))
"""


def duration(cell: nbformat.NotebookNode) -> float:
    times = cell.metadata.execution
    start, end = (datetime.fromisoformat(times[f"iopub.status.{s}"]) for s in ("busy", "idle"))
    return (end - start).total_seconds()


def row(week: Week) -> str:
    notebook = nbformat.read(ROOT / "solutions" / f"{week.notebook}.ipynb", as_version=4)
    names = [exercise.name for exercise in week.exercises]
    tests = str(ROOT / "tests")
    notebook.cells.append(nbformat.v4.new_code_cell(f"NAMES, TESTS = {names, tests}{PROBE}"))
    NotebookClient(notebook, kernel_name="python3").execute()
    *cells, probe = (cell for cell in notebook.cells if cell.cell_type == "code")
    wrong = json.loads(probe.outputs[-1].text.splitlines()[-1])
    slowest, name = max(wrong)
    right = max(duration(cell) for cell in cells if cell.id.startswith("check-"))
    sliders = sum(duration(cell) for cell in cells if "plots.slider(" in cell.source)
    return (
        f"| {week.number} | {duration(cells[0]):.2f} | {1000 * right:.0f} "
        f"| {statistics.median(ms for ms, _ in wrong):.0f} | {slowest:.0f} (`{name}`) "
        f"| {sliders:.1f} | {sum(map(duration, cells)):.1f} |"
    )


def help_seconds() -> float:
    start = time.perf_counter()
    subprocess.run([Path(sys.executable).with_name("mlutils"), "--help"], capture_output=True)
    return time.perf_counter() - start


def main() -> None:
    print(HEADER)
    row(WEEKS[0])  # Warms the disk cache and the bytecode.
    for week in WEEKS:
        if str(week.number) in sys.argv[1:] or not sys.argv[1:]:
            print(row(week), flush=True)
    print(f"\n`mlutils --help`: {statistics.median(help_seconds() for _ in range(9)):.2f} s")


if __name__ == "__main__":
    main()
