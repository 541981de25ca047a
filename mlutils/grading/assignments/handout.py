"""The one notebook that a class is given."""

import inspect
import re
from collections.abc import Iterator
from textwrap import indent

from ...exercises.week import Week
from ...handouts import packed
from ...notebook_files import (
    COURSE,
    Cell,
    Notebook,
    fingerprint,
    parse,
    problem_cells,
    read,
    source_of,
    stamp,
    stamp_of,
)
from .assignment import Assignment
from .own import OwnFile
from .settings import Question

#: All but the answers to "Predict first", which carry no points.
FOLD = re.compile(r"<details>\s*<summary>(?!Answer<).*?</details>\s*", re.DOTALL)
#: A handout travels alone, so these would lead nowhere.
LINK_LINE = re.compile(r"^\*\*(Look up|Afterward):\*\*.*\s*", re.MULTILINE)
LOCAL_LINK = re.compile(r"\[([^][]+)\]\([\w./-]+\.(?:ipynb|md)(?:#[^)]*)?\)")
PLACEHOLDER = "*Double-click here, and replace this line with your answer.*"
IMPORTS = """import numpy as np
import sympy as sp

from mlutils import check, hint, progress, use_variant
from mlutils.handouts import use_assignment"""
ASK_FOR_ID = (
    "**Your problems have numbers of your own.** Write your email address or login, as your "
    "class's platform has it, between the quotes on the last line of the next cell. Answers to "
    "anyone else's numbers earn nothing."
)


def handout(assignment: Assignment) -> Notebook:
    cells = [*_cells(assignment)]
    for number, cell in enumerate(cells):
        cell["id"] = f"cell-{number}"
    kernel = {"display_name": "Python 3", "language": "python", "name": "python3"}
    metadata = {"kernelspec": kernel, "language_info": {"name": "python"}}
    notebook = {"cells": cells, "metadata": metadata, "nbformat": 4, "nbformat_minor": 5}
    stamp(notebook)
    return notebook


def is_untouched(content: bytes) -> bool:
    try:
        notebook = parse(content)
    except ValueError:
        return False
    return stamp_of(notebook) == fingerprint(notebook)


def opening_code(assignment: Assignment) -> str:
    """Private exercises leave no trace in it."""
    private = {file.exercise.name for file in assignment.own if file.is_private}
    weights = {name: points for name, points in assignment.weights.items() if name not in private}
    sources = {file.name: file.source for file in assignment.own if not file.is_private}
    return f'{IMPORTS}\n\nuse_assignment("{packed(assignment.title, weights, sources)}")'


def heading_of(question: Question) -> str:
    return f"### Question `{question.name}`"


def prompt_of(question: Question) -> str:
    return f"{heading_of(question)}\n\n{question.text.strip()}"


def _cells(assignment: Assignment) -> Iterator[Cell]:
    yield _text(_cover(assignment))
    variant = f'\nuse_variant({assignment.key!r}, student="")' if assignment.key else ""
    yield _code(opening_code(assignment) + variant)
    for unit in assignment.units:
        yield from _of_course(unit, assignment)
    if assignment.own or assignment.questions:
        yield _text("# From your instructor")
    for file in assignment.own:
        yield from _of_own(file)
    for question in assignment.questions:
        yield _text(prompt_of(question))
        yield _text(PLACEHOLDER)
    yield _text("# Before you hand in\n\nRestart the kernel, run all cells, and save.")
    yield _code("progress()")


def _cover(assignment: Assignment) -> str:
    parts = [(f"`{e.name}`", e.title, e.points) for e in assignment.assigned().exercises]
    parts += [(f"`{q.name}`", "A written answer", q.points) for q in assignment.questions]
    table = [("Part", "Task", "Points"), ("---", "---", "--:"), *parts]
    table.append(("**Total**", "", f"**{assignment.points}**"))
    rows = "\n".join("| " + " | ".join(map(str, row)) + " |" for row in table)
    terms = "Hand in this file alone. The parts in the table count, and any others are practice."
    if late := assignment.late:
        terms += (
            f" It is due on {late.due:%Y-%m-%d at %H:%M}. Each day that has begun after that "
            f"costs {late.percent_per_day:g}% of your score."
        )
    start = [*[ASK_FOR_ID] * bool(assignment.key), "Run the next cell before any other."]
    return "\n\n".join([f"# {assignment.title}", terms, rows, *start])


def _of_course(unit: Week, assignment: Assignment) -> Iterator[Cell]:
    """A lesson is kept whole, since its exercises build on each other. Problems stand alone."""
    notebook = read(COURSE / f"{unit.notebook}.ipynb")
    problems = zip(unit.exercises, problem_cells(notebook), strict=False)
    left_out = [c for p, cells in problems if p.name not in assignment.weights for c in cells]
    for cell in (cell for cell in notebook["cells"] if cell not in left_out):
        source = source_of(cell)
        if cell["cell_type"] == "code":
            if source.strip() != "progress()":
                yield _code(source)
        elif text := LOCAL_LINK.sub(r"\1", LINK_LINE.sub("", FOLD.sub("", source))).strip():
            yield _text(text)


def _of_own(file: OwnFile) -> Iterator[Cell]:
    exercise = file.exercise
    note = "This one has no `check`. Test it yourself." if file.is_private else ""
    yield _text("\n\n".join(filter(None, (f"### {exercise.title}", file.statement, note))))
    about = inspect.getdoc(exercise.reference)
    body = [f'"""{about}"""'] if about else []
    body.append("raise NotImplementedError  # Replace this line with your answer.")
    yield _code("\n".join([f"def {exercise.signature}:", *(indent(part, "    ") for part in body)]))
    if not file.is_private:
        yield _code(f"check({exercise.name})")


def _text(source: str) -> Cell:
    return {"cell_type": "markdown", "metadata": {}, "source": source.splitlines(keepends=True)}


def _code(source: str) -> Cell:
    return _text(source) | {"cell_type": "code", "execution_count": None, "outputs": []}
