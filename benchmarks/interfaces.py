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

# Runs after the notebook's last cell, on the wrong answers that the tests keep.
PROBE = """
import gc, json, statistics, sys, time
from mlutils.plots.sliders import Slider
sys.path.append(TESTS)
import answers

def _seconds(action):
    start = time.perf_counter()
    action()
    return time.perf_counter() - start

_wrong = [
    (_seconds(lambda: check(answer.function)), answer.function.__name__)
    for answer in answers.collect()
    if not answer.is_right and answer.function.__name__ in NAMES
]
_frames = [
    statistics.median(
        _seconds(lambda: setattr(slider, "value", quarter * (len(slider.options) - 1) // 4))
        for quarter in range(5)
    )
    for slider in gc.get_objects() if type(slider) is Slider
]
print(json.dumps({"wrong": max(_wrong), "frame": max(_frames, default=None)}))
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
    measured = json.loads(probe.outputs[-1].text.splitlines()[-1])
    right = max(duration(cell) for cell in cells if cell.id.startswith("check-"))
    frame = f"{1000 * measured['frame']:.0f}" if measured["frame"] else "–"
    return (
        f"| {week.number} | {duration(cells[0]):.2f} | {1000 * right:.0f} "
        f"| {1000 * measured['wrong'][0]:.0f} (`{measured['wrong'][1]}`) | {frame} "
        f"| {sum(map(duration, cells)):.1f} |"
    )


def help_seconds() -> float:
    start = time.perf_counter()
    subprocess.run([Path(sys.executable).with_name("mlutils"), "--help"], capture_output=True)
    return time.perf_counter() - start


def main() -> None:
    print(
        "| Week | First cell (s) | Slowest `check`, right (ms) | Slowest `check`, wrong (ms) "
        "| Slider frame (ms) | Run All (s) |\n|--:|--:|--:|--:|--:|--:|"
    )
    row(WEEKS[0])  # Warms the disk cache and the bytecode.
    for week in WEEKS:
        if str(week.number) in sys.argv[1:] or not sys.argv[1:]:
            print(row(week), flush=True)
    print(f"\n`mlutils --help`: {statistics.median(help_seconds() for _ in range(9)):.2f} s")


if __name__ == "__main__":
    main()
