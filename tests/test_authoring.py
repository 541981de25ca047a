"""`mlutils execute` and `mlutils build`, in a checkout of one small notebook."""

import re
from pathlib import Path

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook
from support import sources

from mlutils import editions, notebook_files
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
    generated = [*HANDOUT.parent.glob("*.ipynb"), *HANDOUT.parent.rglob("*.md")]
    assert [path.stem for path in generated] == ["01_renamed", "01_renamed"]


def test_build_records_each_edition_once_even_across_merged_branches():
    history = editions.history_file(HANDOUT.stem, HANDOUT.parent)
    main(["build"])
    first, common = notebook_files.read(HANDOUT), history.read_bytes()
    edit(SOLUTION, "Doc.", "Theirs.")
    main(["build"])
    theirs = history.read_bytes()
    history.write_bytes(common)
    edit(SOLUTION, "Theirs.", "Ours.")
    main(["build"])
    history.write_bytes(theirs + history.read_bytes())
    assert main(["build"]) == main(["build", "--check"]) == 0
    known = editions.editions(HANDOUT.stem, HANDOUT.parent)
    assert [cells[1]["source"].split('"""')[1] for cells in known.values()] == [
        "Doc.",
        "Theirs.",
        "Ours.",
    ]
    assert next(iter(known)) == first["metadata"]["mlutils"]["fingerprint"]


def test_handout_leads_to_its_worked_solutions_the_glossary_and_its_data():
    for page, text in [
        ("docs/notation.md", "[Week 1](../notebooks/01_small.ipynb) and [models](models.md)"),
        ("data/README.md", "# Data\n\n### iris\n\nSee [terms](../docs/notation.md#Glossary)."),
    ]:
        Path(page).parent.mkdir()
        Path(page).write_text(text)
    solution = nbformat.read(SOLUTION, as_version=4)
    solution.cells[:0] = [new_markdown_cell("# Small\n\nIdea.\n\n### Exercise 1\n\nThe task.")]
    solution.cells.append(new_code_cell("datasets.iris()"))
    nbformat.write(solution, SOLUTION)
    main(["build"])
    opening = sources(notebook_files.read(HANDOUT), "markdown")[0]
    targets = re.findall(r"\]\((.+?)\)", opening)
    assert targets[-1] == "reference/data.md#iris"
    worked, glossary, data = (Path("notebooks", t.split("#")[0]).read_text() for t in targets)
    assert "[Small](../../01_small.ipynb)" in worked
    assert re.search(r"## Exercise 1\s+The task.*2\.718.*Why it works", worked, re.DOTALL)
    assert not re.search("Idea|SOLUTION", worked)
    assert glossary.startswith("[Week 1](../01_small.ipynb) and models\n")
    assert "[terms](../reference/notation.md#Glossary)" in data


@pytest.mark.parametrize("marker", ["### BEGIN SOLUTION", "### END SOLUTION"])
def test_unpaired_marker_is_refused_rather_than_leaking_the_answer(marker, capsys):
    edit(SOLUTION, marker, "")
    assert main(["build"]) == 1
    assert not HANDOUT.exists()
    assert "needs both" in capsys.readouterr().err
