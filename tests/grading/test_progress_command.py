"""`mlutils progress`, and that it, `grade` and `check` say the same of the same notebook."""

import ast
import inspect
import os
import re
import shutil
import subprocess
import sys

import pytest
from answers import collect
from classroom import START, Draft, grade, hand_in, need_sandbox
from support import ROOT, handout, run_cell, solution, sources

from mlutils import history
from mlutils.checking.judge import NOTEBOOK_SEED
from mlutils.cli import main
from mlutils.exercises import UNIT_OF, WEEKS
from mlutils.grading.isolation import sandbox
from mlutils.notebook_files import COURSE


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
    monkeypatch.setattr(sandbox, "KINDS", {})  # So no bubblewrap.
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


@pytest.mark.parametrize("options", [[], ["--no-sandbox"]])
def test_an_answer_may_use_the_files_beside_its_notebook(tmp_path, capsys, options):
    draft = Draft().before("def center", "from tools.means import of", "np.save('axis.npy', 5)")
    draft.body("center", "return X - of(X, int(open('axis.txt').read()))")
    files = {"a.ipynb": draft, "axis.txt": b"0", "tools/means.py": b"of = lambda X, a: X.mean(a)"}
    before = sorted(hand_in(tmp_path / "workspace", files).rglob("*"))
    assert main(["progress", str(tmp_path / "workspace"), *options]) == 0
    assert "4/4  ####" in capsys.readouterr().out
    assert sorted((tmp_path / "workspace").rglob("*")) == before


def test_other_peoples_notebooks_run_in_a_sandbox_or_not_at_all(tmp_path, capsys, monkeypatch):
    need_sandbox()
    draft = Draft().add(f"open({str(tmp_path / 'ran')!r}, 'w')", at=0)
    folder = hand_in(tmp_path / "submissions", {"ann.ipynb": draft})
    assert main(["progress", str(folder)]) == 0
    monkeypatch.setattr(sandbox, "KINDS", {})
    assert main(["progress", str(folder)]) == 1
    assert "does not look like your workspace" in capsys.readouterr().err
    assert not (tmp_path / "ran").exists()


def test_a_fresh_workspace_has_nothing_to_complain_of_from_inside(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert main(["start", "--no-lab"]) == 0
    for notebook in sorted(COURSE.glob("*.ipynb"))[1:4]:
        (tmp_path / "workspace" / notebook.name).unlink()
    monkeypatch.chdir(tmp_path / "workspace")
    monkeypatch.setenv("MLUTILS_SCRIPT", "../course.py")
    capsys.readouterr()
    assert main(["progress"]) == 0
    *_, missing, next_step = (said := capsys.readouterr().out).splitlines()
    assert ".ipynb:" not in said
    assert "`python ../course.py start` restores" in missing
    assert next_step.startswith("Next: `mean_square`")
    assert main(["start", "--no-lab"]) == 0
    assert not (tmp_path / "workspace" / "workspace").exists()


def test_a_terminal_that_lacks_a_character_still_gets_the_message(tmp_path):
    hand_in(tmp_path, {"workspace/x².ipynb": Draft().body("center", "return X")})
    run = subprocess.run(
        [sys.executable, "-m", "mlutils", "progress"],
        cwd=tmp_path,
        env=os.environ | {"PYTHONIOENCODING": "cp932"},
        capture_output=True,
    )
    assert rb"Next: `center` in x\xb2.ipynb" in run.stdout


def test_the_setup_script_imports_nothing_from_beside_it(tmp_path):
    trap = f"open({str(tmp_path / 'ran')!r}, 'w')".encode()
    hand_in(tmp_path, {f"{name}.py": trap for name in ("random", "signal", "hashlib", "venv")})
    run = subprocess.run(
        [sys.executable, shutil.copy(ROOT / "course.py", tmp_path)], capture_output=True
    )
    assert b"python course.py start" in run.stderr
    assert not (tmp_path / "ran").exists()


def test_next_follows_the_latest_work_and_problem_sets_count_apart(tmp_path, capsys):
    problems = UNIT_OF["cost_by_hand"]
    files = {
        "00_start.ipynb": Draft().body("center", "return X"),
        f"{problems.notebook}.ipynb": Draft(solution(problems)).body("best_bias", "return f"),
    }
    folder = hand_in(tmp_path / "workspace", files)

    def said():
        assert main(["progress", str(folder)]) == 0
        return " ".join(capsys.readouterr().out.split())

    without_history = said()
    assert "Total, lessons 3/4 Total, problem sets 22/24" in without_history
    assert f"Next: `best_bias` in {problems.notebook}.ipynb" in without_history
    (folder / history.FILE).write_text('[1, "add_ones", "", "passed", ""]')
    assert "Next: `center` in 00_start.ipynb" in said()
