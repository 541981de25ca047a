"""`mlutils progress`, and that it, `grade` and `check` say the same of the same notebook."""

import ast
import inspect
import re

from answers import collect
from classroom import START, Draft, grade, hand_in
from support import handout, run_cell, solution, sources

from mlutils.checking.judge import NOTEBOOK_SEED
from mlutils.cli import main
from mlutils.exercises import WEEKS


def with_wrong_answers(week):
    """The week's imports, then a wrong answer from the bank for every other exercise."""
    bank = {a.function.__name__: a.function for a in collect() if not a.is_right}
    code = sources(solution(week))
    cells = [re.sub(r".*(matplotlib|use_style).*", "", code[0])]
    cells += [cell for cell in code if "### BEGIN SOLUTION" in cell]
    for exercise in week.exercises[::2]:
        if function := bank.get(exercise.name):
            tree = ast.parse(inspect.getsource(function))
            tree.body[0].decorator_list = []
            modules = (
                f"import {module.__name__} as {name}"
                for name, module in function.__globals__.items()
                if inspect.ismodule(module) and name.isidentifier()
            )
            cells.append("\n".join([*modules, ast.unparse(tree)]))
    return cells


def test_check_progress_and_grade_agree(tmp_path, capsys):
    checked, files = {}, {}
    for week in WEEKS:
        cells, variables = with_wrong_answers(week), {}
        files[f"{week.notebook}.ipynb"] = Draft({"cells": []}).add(*cells)
        for cell in cells:
            run_cell(cell, variables)
        checked[week.number] = [run_cell(f"check({e.name})", variables) for e in week.exercises]
    folder = hand_in(tmp_path / "ann", files)

    capsys.readouterr()
    assert main(["progress", str(folder)]) == 0
    shown = dict(re.findall(r"^ +(\d+) .* (\d+)/\d+  [#xb.]+$", capsys.readouterr().out, re.M))
    assert shown == {
        str(week): str(sum(f.points for f in found)) for week, found in checked.items()
    }

    grades = grade(folder, out=tmp_path / "out", options=["--seed", str(NOTEBOOK_SEED)])
    expected = [f for found in checked.values() for f in found]
    assert [(r["exercise"], r["status"], r["mistake"]) for r in grades.table("exercises.csv")] == [
        (f.name, f.status, f.mistake or "") for f in expected
    ]
    assert {f.status for f in expected} >= {"passed", "not yet"}


def test_progress_says_what_to_do_next_and_touches_nothing(tmp_path, capsys, monkeypatch):
    draft = Draft().body("center", "open('note', 'w')", "return X - X.mean()")
    files = {
        "00_start.ipynb": Draft(handout(START)),
        "mine.ipynb": draft.write("add_ones", "!touch installed\nadd_ones = borrow('add_ones')"),
        "broken.ipynb": b"{",
        ".ipynb_checkpoints/mine-checkpoint.ipynb": Draft(),
    }
    before = sorted(hand_in(tmp_path / "workspace", files).rglob("*"))
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", "")  # So no bubblewrap.
    assert main(["progress"]) == 0
    said = " ".join(capsys.readouterr().out.split())
    assert f"0 {START.title} 2/4 #xb#" in said
    assert "Next: `center` in mine.ipynb" in said
    assert "that of the whole table" in said
    assert "00_start.ipynb: not counted" in said
    assert "broken.ipynb: unreadable" in said
    assert f"Not here: {WEEKS[1].notebook}.ipynb" in said
    assert sorted(tmp_path.rglob("*")) == [tmp_path / "workspace", *before]


def test_progress_without_notebooks_says_how_to_start(tmp_path, capsys):
    assert main(["progress", str(tmp_path / "absent")]) == 1
    assert "mlutils start" in capsys.readouterr().err
