"""`grade` gives each notebook the points that it shows when a real kernel runs it."""

import os
from concurrent.futures import ThreadPoolExecutor

import pytest
from classroom import START, grade, hand_in
from habits import FULL, NOTEBOOKS
from jupyter_core.utils import ensure_event_loop
from real_kernel import as_the_student_sees
from support import sources

from mlutils.exercises import WEEKS

pytestmark = pytest.mark.skipif(os.name == "nt", reason="forks its kernels")


@pytest.fixture(scope="module")
def grades(tmp_path_factory):
    folder = tmp_path_factory.mktemp("habits")
    files = {f"{name}/work.ipynb": draft for name, draft in NOTEBOOKS.items()}
    grades = grade(hand_in(folder / "in", files), out=folder / "out")
    return grades.table(), grades.table("exercises.csv")


@pytest.fixture(scope="module")
def seen(grades):
    """A few kernels run at once, since each spends half its life waiting for a connection."""
    loops = []
    kernels = ThreadPoolExecutor(3, initializer=lambda: loops.append(ensure_event_loop()))

    def start(student):
        weeks = [WEEKS[int(row["week"])] for row in grades[0] if row["student"] == student]
        return kernels.submit(as_the_student_sees, sources(NOTEBOOKS[student].notebook), weeks)

    yield {student: start(student) for student in NOTEBOOKS}
    kernels.shutdown(cancel_futures=True)
    # Jupyter leaves each thread's loop open, and its warning would fail whichever test ran later.
    for loop in loops:
        loop.close()


@pytest.mark.parametrize("student", NOTEBOOKS)
def test_grade_check_and_progress_agree(grades, seen, student):
    rows, marks = ([row for row in table if row["student"] == student] for table in grades)
    scores = {int(row["week"]): int(row["score"]) for row in rows}
    passed, shown = seen[student].result()
    assert {mark["exercise"] for mark in marks if mark["status"] == "passed"} == passed
    assert scores == shown
    if student in FULL:
        assert (scores, rows[0]["status"]) == ({0: START.points}, "graded")
