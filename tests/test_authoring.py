"""`mlutils execute` and `mlutils build`, in a checkout of one small notebook."""

from pathlib import Path

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook
from support import sources

from mlutils import notebook_files
from mlutils.cli import main

SOLUTION, HANDOUT = Path("solutions/01_small.ipynb"), Path("notebooks/01_small.ipynb")
ANSWER = '''def sigmoid(z):
    """Doc."""
    ### BEGIN SOLUTION
    return 1 / (1 + 2.718281828459045**-z)
    ### END SOLUTION'''


@pytest.fixture(autouse=True)
def checkout(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    SOLUTION.parent.mkdir()
    HANDOUT.parent.mkdir()
    cells = [
        new_code_cell("from mlutils import check"),
        new_code_cell(ANSWER),
        new_code_cell("check(sigmoid)"),
        new_markdown_cell("Why it works", metadata={"tags": ["answer"]}),
    ]
    nbformat.write(new_notebook(cells=cells), SOLUTION)


def edit(path, old, new):
    path.write_bytes(path.read_bytes().replace(old.encode(), new.encode()))


def test_execute_stores_outputs_and_build_removes_them_with_the_answers():
    assert main(["execute", str(SOLUTION)]) == main(["build"]) == 0
    solution, handout = notebook_files.read(SOLUTION), notebook_files.read(HANDOUT)
    assert "sigmoid: passed" in str(solution["cells"][2]["outputs"])
    assert solution["cells"][2]["metadata"]["nbgrader"]["points"] == 1
    assert [c["id"] for c in handout["cells"]] == [c["id"] for c in solution["cells"][:3]]
    assert sources(handout)[1].splitlines()[1:] == [
        '    """Doc."""',
        "    raise NotImplementedError  # Replace this line with your answer.",
    ]
    assert [cell["outputs"] for cell in handout["cells"]] == [[], [], []]


def test_failed_execution_leaves_the_solution_alone(capsys):
    edit(SOLUTION, "import check", "import chekc")
    before = SOLUTION.read_bytes()
    assert main(["execute", str(SOLUTION)]) == 1
    assert SOLUTION.read_bytes() == before
    assert "chekc" in capsys.readouterr().err


def test_check_reports_without_writing(capsys):
    assert main(["build", "--check"]) == 1
    assert "Stale: notebooks/01_small.ipynb" in capsys.readouterr().out
    assert not HANDOUT.exists()
    assert main(["build"]) == main(["build", "--check"]) == 0


def test_build_keeps_answers_typed_into_notebooks(capsys):
    main(["build"])
    edit(HANDOUT, "raise NotImplementedError", "return z")
    work = HANDOUT.read_bytes()
    assert main(["build"]) == 1
    assert HANDOUT.read_bytes() == work
    assert "01_small.ipynb" in capsys.readouterr().err


def test_renamed_solution_leaves_no_old_handout():
    main(["build"])
    SOLUTION.rename(SOLUTION.with_stem("01_renamed"))
    main(["build"])
    assert [path.stem for path in HANDOUT.parent.iterdir()] == ["01_renamed"]


@pytest.mark.parametrize("marker", ["### BEGIN SOLUTION", "### END SOLUTION"])
def test_unpaired_marker_is_refused_rather_than_leaking_the_answer(marker, capsys):
    edit(SOLUTION, marker, "")
    assert main(["build"]) == 1
    assert not HANDOUT.exists()
    assert "needs both" in capsys.readouterr().err
