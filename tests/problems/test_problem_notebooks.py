"""What every problem set's notebook must satisfy, besides the rules that lessons share."""

import re
import time

import matplotlib.pyplot as plt
import pytest
from cells import code_cells, lasting_names
from support import handout, run_cell, solution, sources
from test_notebook_reruns import shown_by

from mlutils import plots
from mlutils.checking.problems import ByHand, Code, Counterexample, DataTask, Derive, Mend
from mlutils.exercises import PROBLEM_SETS, WEEKS
from mlutils.notebook_files import problem_cells, source_of

PROJECT = 13
MOST_SECONDS = 15
each_set = pytest.mark.parametrize("problem_set", PROBLEM_SETS, ids=lambda one: one.notebook)


@pytest.fixture(autouse=True)
def no_screen(monkeypatch):
    monkeypatch.setattr(plt, "show", lambda: None)
    monkeypatch.setattr(plots, "slider", lambda draw, label, values, start: draw(start))


@each_set
def test_set_is_full_and_mixed(problem_set):
    kinds = {type(problem) for problem in problem_set.problems}
    if problem_set.number != PROJECT:
        assert 8 <= len(problem_set.problems) <= 10
        assert kinds >= {Code, Mend, DataTask}
        assert len(kinds & {ByHand, Counterexample, Derive}) >= 2


@each_set
def test_each_problem_has_a_heading_its_variant_and_a_worked_answer(problem_set):
    found = problem_cells(solution(problem_set))
    for number, (problem, cells) in enumerate(zip(problem_set.problems, found, strict=True), 1):
        texts = [*map(source_of, cells)]
        assert texts[0].startswith(f"### Problem {number}: ")
        assert not problem.statement or f'given("{problem.name}")' in texts
        assert f"check({problem.name})" in texts
        assert any("answer" in cell["metadata"].get("tags", ()) for cell in cells), problem.name


@each_set
def test_handout_shows_no_answer(problem_set):
    notebook = handout(problem_set)
    text = "\n".join(map(source_of, notebook["cells"]))
    answers = re.findall(
        r"BEGIN SOLUTION(.*?)### END", "".join(sources(solution(problem_set))), re.S
    )
    assert len(answers) == len(problem_set.problems)
    for answer in answers:
        last_line = answer.strip().splitlines()[-1].strip()
        assert len(last_line) < 16 or last_line not in text
    assert "<details>" not in text
    assert not any(cell.get("outputs") for cell in notebook["cells"])


@each_set
def test_lessons_challenges_are_answered(problem_set):
    lesson = "\n".join(sources(solution(WEEKS[problem_set.number]), "markdown"))
    asked = re.findall(
        r"^(\d)\. ", lesson.partition("## Challenges")[2].partition("\n## ")[0], re.M
    )
    text = "\n".join(sources(solution(problem_set), "markdown"))
    answers = text.partition("## Answers to the challenges\n")[2]
    assert re.findall(r"\*\*Challenge (\d)\.\*\*", answers) == asked
    assert "Answers to the challenges" not in "".join(sources(handout(problem_set), "markdown"))


@each_set
@pytest.mark.filterwarnings("error")
def test_each_untouched_problem_runs_alone_in_another_variant(problem_set):
    """As it does in a review, or in an assignment that leaves the others out."""
    setup, found = sources(handout(problem_set))[0], problem_cells(handout(problem_set))
    for problem, cells in zip(problem_set.problems, found, strict=True):
        variables = {"display": print}
        run_cell(f"{setup}\nfrom mlutils import use_variant\nuse_variant('alone')", variables)
        for cell in (cell for cell in cells if cell["cell_type"] == "code"):
            value = run_cell(source_of(cell), variables)
            if cell["id"] == f"check-{problem.name}":
                assert value.status == "not started"
        plt.close("all")


@each_set
def test_solution_is_quick_and_any_cell_can_be_run_again(problem_set):
    notebook, variables = solution(problem_set), {"display": print}
    cells = code_cells(notebook)
    start = time.thread_time()
    clean = {cell: shown_by(source, variables) for cell, source in cells.items()}
    assert time.thread_time() - start < MOST_SECONDS
    assert {name: by for name, by in lasting_names(notebook).items() if len(by) != 1} == {}
    for cell in reversed(code_cells(handout(problem_set))):
        assert shown_by(cells[cell], variables) == clean[cell], f"cell {cell}, going back"
