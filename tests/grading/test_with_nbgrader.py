"""Real nbgrader takes solutions/ as its source, and gives the same scores."""

import csv
import json
import os
import re
import subprocess
import sys
from importlib import metadata

import pytest
from classroom import START, Draft, grade, hand_in
from support import ROOT, handout, solution, sources

from mlutils.exercises import WEEKS
from mlutils.notebook_files import serialize

NAME = f"{START.notebook}.ipynb"


def nbgrader(course, *arguments):
    # nbgrader looks for alembic on the PATH, and the environment may not be activated.
    (alembic,) = (
        file for file in metadata.files("alembic") if file.name in ("alembic", "alembic.exe")
    )
    path = f"{alembic.locate().parent}{os.pathsep}{os.environ['PATH']}"
    run = subprocess.run(
        [sys.executable, "-m", "nbgrader", *arguments],
        cwd=course,
        env=os.environ | {"JUPYTER_PREFER_ENV_PATH": "1", "PATH": path},
        capture_output=True,
        text=True,
    )
    assert run.returncode == 0, run.stderr


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    """Every week as one assignment, with the configuration that the instructors' page gives."""
    page = (ROOT / "docs" / "instructors.md").read_text(encoding="utf-8")
    files = {f"source/all/{week.notebook}.ipynb": serialize(solution(week)) for week in WEEKS}
    files["nbgrader_config.py"] = re.search(r"```python\n(c\..*?)```", page, re.DOTALL)[1].encode()
    folder = hand_in(tmp_path_factory.mktemp("nbgrader"), files)
    nbgrader(folder, "generate_assignment", "all")
    return folder


def released(course, week):
    return json.loads((course / "release" / "all" / f"{week.notebook}.ipynb").read_bytes())


@pytest.mark.parametrize("week", WEEKS, ids=lambda week: week.notebook)
def test_nbgrader_hands_out_no_more_than_the_course_does(course, week):
    def without_stubs(notebook):
        stub = r" *(# YOUR CODE HERE\n|raise NotImplementedError.*)"
        return [re.sub(stub, "", source) for source in sources(notebook)]

    def paragraphs(notebook):
        return set("\n\n".join(sources(notebook, "markdown")).split("\n\n"))

    # The course's own handout also has links to the workspace's pages.
    assert paragraphs(released(course, week)) <= paragraphs(handout(week))
    assert without_stubs(released(course, week)) == without_stubs(handout(week))


def test_nbgrader_gives_the_same_scores(course):
    partly = Draft().body("center", "return X - X.mean()")
    drafts = {
        "right": Draft(),
        "partly": partly.write("add_ones", "add_ones = borrow('add_ones')"),
        "untouched": Draft(released(course, START)),
    }
    hand_in(course, {f"submitted/{name}/all/{NAME}": draft for name, draft in drafts.items()})
    nbgrader(course, "autograde", "all")
    nbgrader(course, "export")
    with (course / "grades.csv").open() as stream:
        rows = list(csv.DictReader(stream))
    ours = grade(course / "submitted", out=course / "ours")

    expected = {"right": START.points, "partly": START.points - 2, "untouched": 0}
    assert {row["student_id"]: float(row["score"]) for row in rows} == expected
    assert {row["student"]: int(row["score"]) for row in ours.table()} == expected
    assert float(rows[0]["max_score"]) == sum(week.points for week in WEEKS)
