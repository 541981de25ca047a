"""Time what a learner waits for, in a real kernel, and print the table in docs/performance.md.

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

SOLUTIONS = Path(__file__).parents[1] / "solutions"

# Runs after the notebook's last cell. An answer that nothing explains goes through every diagnosis.
PROBE = """
import gc, json, statistics, time
from mlutils.checking.values import parts_of, to_value
from mlutils.exercises import EXERCISES
from mlutils.plots.sliders import Slider

def _seconds(action):
    start = time.perf_counter()
    action()
    return time.perf_counter() - start

def _named(function, name):
    def answer(*arguments):
        return function(*arguments)
    answer.__name__ = name
    return answer

def _garbled(exercise):
    def answer(*arguments):
        result = exercise.reference(*arguments)
        if exercise.symbolic:
            return 7 * result if hasattr(result, "shape") else result**3 + 1.37 * result
        parts = tuple(np.sin(3 * part) + 1.37 * part for part in parts_of(to_value(result)))
        return parts if len(parts) > 1 else parts[0]
    return answer

_wrong = [
    (_seconds(lambda: check(_named(f, e.name))), e.name)
    for e in map(EXERCISES.get, NAMES)
    for f in [_garbled(e), *(mistake.commit for mistake in e.mistakes)]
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
    notebook = nbformat.read(SOLUTIONS / f"{week.notebook}.ipynb", as_version=4)
    names = [exercise.name for exercise in week.exercises]
    notebook.cells.append(nbformat.v4.new_code_cell(f"NAMES = {names}{PROBE}"))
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
