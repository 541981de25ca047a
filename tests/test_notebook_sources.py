"""What can be told about the notebooks by reading them."""

import ast
import inspect
import re
from importlib import import_module

import nbformat
import pytest
from cells import lasting_names, names_in
from matplotlib._mathtext_data import tex2uni
from support import ROOT, handout, solution, sources

from mlutils import notebook_files
from mlutils.authoring.build import stale_notebooks
from mlutils.authoring.execute import nbgrader_metadata
from mlutils.exercises import UNITS, WEEKS

FULL_WEEKS = [week for week in WEEKS if week.number > 0]
PROJECT = 13
#: What a learner's scratch cell is likely to bind, besides the names in the week's exercises.
SCRATCH_NAMES = {"X_train", "X_test", "y_train", "y_test", "test", "data", "labels", "model"}
SCRATCH_NAMES |= {"lam", "rng", "score", "scores", "errors", "result"}


def weeks(selection=WEEKS):
    return pytest.mark.parametrize("week", selection, ids=lambda week: week.notebook)


def outputs(notebook):
    return [output for cell in notebook["cells"] for output in cell.get("outputs", ())]


def without_docstring(source):
    (function,) = ast.parse(source).body
    function.body = function.body[bool(ast.get_docstring(function)) :]
    return ast.dump(function)


def own_names(exercise):
    is_formula = inspect.isfunction(exercise.reference)
    return exercise.reference.__code__.co_varnames if is_formula else exercise.parameters


def awaited(statement):
    """The exercises that a `with needs(...)` statement names; None for any other statement."""
    for item in getattr(statement, "items", ()):
        if ast.unparse(item.context_expr).startswith("needs("):
            return {argument.id for argument in item.context_expr.args}
    return None


def test_every_notebook_but_the_template_has_a_week():
    found = list(notebook_files.notebooks_in(ROOT / "solutions"))
    assert found == [*(unit.notebook for unit in UNITS), "your_own_data"]


def test_notebooks_are_in_step_with_solutions():
    assert list(stale_notebooks(ROOT)) == [], "run `mlutils build`"


@weeks()
def test_solution_cells_equal_their_formulas(week):
    cells = [source for source in sources(solution(week)) if "### BEGIN SOLUTION" in source]
    formulas = [inspect.getsource(exercise.reference) for exercise in week.exercises]
    assert list(map(without_docstring, cells)) == list(map(without_docstring, formulas))


@weeks()
def test_handout_shows_no_answer(week):
    text = "\n".join(sources(handout(week)) + sources(handout(week), "markdown"))
    for exercise in week.exercises:
        last_line = inspect.getsource(exercise.reference).splitlines()[-1].strip()
        # A line such as `return w` tells nothing.
        assert len(last_line) < 24 or last_line not in text, exercise.name
    assert outputs(handout(week)) == []


@weeks(UNITS)
def test_no_answer_of_this_or_a_later_week_is_imported(week):
    unseen = {e.reference for w in UNITS[UNITS.index(week) :] for e in w.exercises}
    for node in ast.walk(ast.parse("\n".join(sources(solution(week))))):
        if isinstance(node, ast.Import):
            assert not any(alias.name.startswith("mlutils") for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module.startswith("mlutils.formulas"):
            imported = [getattr(import_module(node.module), alias.name) for alias in node.names]
            assert all(callable(thing) and thing not in unseen for thing in imported)


@weeks(UNITS)
def test_demos_wait_for_what_they_use_and_leave_nothing_that_others_need(week):
    own = {exercise.name for exercise in week.exercises}
    conditional = set()
    for statement in ast.parse("\n".join(sources(solution(week)))).body:
        if isinstance(statement, ast.FunctionDef) and statement.name in own:
            continue
        if re.fullmatch(r"(check|hint)\(\w+\)", ast.unparse(statement)):
            continue
        source = ast.unparse(statement)
        names, waits = names_in(source), awaited(statement)
        assert names.needed & own <= (waits or set()), source
        assert not names.bound & own, source
        assert not names.needed & conditional, source
        conditional = conditional | names.bound if waits else conditional - names.bound


@pytest.mark.parametrize("path", sorted(ROOT.glob("solutions/*.ipynb")), ids=lambda path: path.stem)
def test_name_that_outlasts_its_cell_is_bound_by_that_cell_alone(path):
    lasting = lasting_names(notebook_files.read(path))
    assert {name: cells for name, cells in lasting.items() if len(cells) != 1} == {}


@weeks(UNITS)
def test_name_that_outlasts_its_cell_is_not_one_that_learners_use(week):
    taken = SCRATCH_NAMES.union(*(own_names(exercise) for exercise in week.exercises))
    lasting = lasting_names(solution(week)).keys() - {"np", "sp"}
    assert {name for name in lasting if name in taken or len(name) < 3} == set()


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        ("a = 1", "b = a", {"a": [0]}),
        ("a = 1", "a = 2; b = a", {}),
        ("a = 1", "a = a + 1", {"a": [0, 1]}),
        ("a = 1", "b = [a for _ in range(2)]", {"a": [0]}),
        ("a = 1", "b = [a for a in range(2)]", {}),
        ("a = 1\ndef f(): return a", "a = 2; f()", {"a": [0, 1], "f": [0]}),
    ],
)
def test_lasting_names_are_found_in_order_and_through_functions(first, second, expected):
    cells = [{"id": n, "cell_type": "code", "source": s} for n, s in enumerate([first, second])]
    assert lasting_names({"cells": cells}) == expected


@weeks(UNITS)
def test_each_exercise_has_nbgrader_cells_with_its_points(week):
    notebook = solution(week)
    nbformat.validate(nbformat.from_dict(notebook))
    found = [cell["metadata"].get("nbgrader") for cell in notebook["cells"]]
    assert found == [nbgrader_metadata(cell) for cell in notebook["cells"]], "run `mlutils execute`"
    assert [entry["grade_id"] for entry in found if entry] == [
        f"{kind}-{exercise.name}" for exercise in week.exercises for kind in ("answer", "check")
    ]


@weeks(UNITS)
def test_nbval_compares_every_cell(week):
    notebook = solution(week)
    counts = [c["execution_count"] for c in notebook["cells"] if c["cell_type"] == "code"]
    assert counts == list(range(1, len(counts) + 1))
    assert not re.search("NBVAL_", "".join(sources(notebook)))
    assert {tag for c in notebook["cells"] for tag in c["metadata"].get("tags", ())} <= {"answer"}


@weeks(UNITS)
def test_stored_solution_is_small_clean_and_at_full_points(week):
    notebook = solution(week)
    assert (ROOT / "solutions" / f"{week.notebook}.ipynb").stat().st_size < 1_000_000
    assert "widgets" not in notebook["metadata"]
    *_, board = (c for c in notebook["cells"] if notebook_files.source_of(c) == "progress()")
    assert not [o for o in outputs(notebook) if o.get("name") == "stderr" or "traceback" in o]
    assert f"{week.points} of {week.points} points" in str(board["outputs"])


@weeks(FULL_WEEKS)
def test_week_is_full(week):
    prose = re.sub(r"\$+[^$]+\$+", "", "\n".join(sources(handout(week), "markdown")))
    code = "\n".join(sources(solution(week)))
    assert (3 if week.number == PROJECT else 6) <= len(week.exercises) <= 9
    assert len(re.findall(r"[A-Za-z]+", prose)) >= 1500
    assert sum("image/png" in output.get("data", ()) for output in outputs(solution(week))) >= 5
    assert "plots.slider(" in code
    assert "datasets." in code
    assert week.number == PROJECT or any(exercise.symbolic for exercise in week.exercises)


@weeks(UNITS)
def test_sections_that_messages_cite_exist(week):
    headings = "\n".join(text for w in WEEKS for text in sources(solution(w), "markdown"))
    for exercise in week.exercises:
        texts = [*exercise.hints, exercise.if_inexact, *exercise.mistakes.values()]
        for number in re.findall(r"[Ss]ection (\d+\.\d+)\b(?!\.\d)", " ".join(texts)):
            assert f"## {number} " in headings, f"{exercise.name} cites section {number}"


@weeks(UNITS)
def test_formulas_use_only_real_commands(week):
    layout = "Big big bigg begin end left right quad qquad text frac dfrac tfrac sqrt underbrace"
    accents = "bar tilde overline mathbf mathcal boldsymbol operatorname"
    known = {*layout.split(), *accents.split(), "ln", "exp", "det", "max", "min", "sinh"}
    known |= {"le", "ge", "lVert", "rVert", *tex2uni}
    text = "\n".join(sources(solution(week), "markdown"))
    assert set(re.findall(r"\\([A-Za-z]+)", text)) <= known
