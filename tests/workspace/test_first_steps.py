"""`start`, `check` and `progress` in processes of their own. These tests run on every system."""

import re
import subprocess
import sys

from earlier_work import answered

from mlutils.exercises import WEEKS
from mlutils.notebook_files import serialize


def python(*arguments):
    return subprocess.check_output([sys.executable, *arguments], text=True, errors="replace")


def test_answers_of_the_first_release_earn_their_points_before_and_after_start(
    tmp_path, monkeypatch
):
    monkeypatch.setenv("JUPYTER_RUNTIME_DIR", str(tmp_path / "runtime"))
    folder, week = tmp_path / "my course", WEEKS[1]
    folder.mkdir()
    (folder / f"{week.notebook}.ipynb").write_bytes(serialize(answered(week)))
    full_points = rf"{week.title} +{week.points}/{week.points}"
    assert re.search(full_points, python("-m", "mlutils", "progress", folder))
    assert "kept your work" in python("-m", "mlutils", "start", folder, "--no-lab")
    report = python("-m", "mlutils", "progress", folder)
    assert re.search(full_points, report)
    assert re.search(rf"Total, lessons +{week.points}/", report)


def test_check_names_a_mistake_and_stops_an_endless_loop(tmp_path):
    script = """
import numpy as np
from mlutils import check

def sigmoid(z):
    return 1 / (1 + np.exp(-z))
print(check(sigmoid).passed)

def sigmoid(z):
    return 1 / (1 + np.exp(z))
print(check(sigmoid).passed, check(sigmoid).mistake is not None)

def sigmoid(z):
    while True:
        z = z + 0
print(check(sigmoid).mistake)
"""
    (tmp_path / "answers.py").write_text(script)
    assert python(tmp_path / "answers.py").split() == ["True", "False", "True", "never-returns"]
