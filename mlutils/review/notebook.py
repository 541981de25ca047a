"""A review's notebook, put together from the cells of the problem sets."""

import ast
import time
from collections.abc import Iterator, Sequence
from datetime import date
from itertools import count
from pathlib import Path
from random import Random
from secrets import token_hex

from .. import history, notebook_files
from ..checking.problems import Problem
from ..exercises import UNIT_OF, WEEKS
from ..notebook_files import COURSE, Cell, Notebook, problem_cells, source_of
from .choice import choose

FOLDER = "review"
OPENING = """# Review of {day}

These problems have new numbers. Try each from memory before you open the lesson: recalling is what
makes it last. Their points count toward no total, but the next review goes by how you do.

**Time:** about 20 minutes. Run each `given` cell to see your numbers."""
WHY = """*Why this one:* {reason} If you are stuck, see [week {week}](../{lesson}.ipynb) or the
[worked solution](../reference/solutions/{problem_set}.md), which has other numbers."""
TOO_EARLY = (
    "There is nothing to review in {folder} yet. A review draws on the checks that you run there, "
    "from the middle of week 1 on. If you are further, open your notebooks with `mlutils start` "
    "and choose Run > Run All Cells in each."
)


def write_review(workspace: Path) -> Iterator[str]:
    """Write a new review into `workspace`, and say what it holds."""
    variant = history.REVIEW + token_hex(4)
    chosen = choose(history.read(workspace), time.time(), Random(variant))
    if not chosen:
        raise ValueError(TOO_EARLY.format(folder=workspace))
    content = notebook_files.serialize(review_notebook(chosen, variant))
    (workspace / FOLDER).mkdir(exist_ok=True)
    names = (f"{date.today()}{f'-{n}' * (n > 1)}.ipynb" for n in count(1))
    path = next(path for name in names if not (path := workspace / FOLDER / name).exists())
    notebook_files.replace_file(path, content)
    yield f"Wrote {path}. Open it in JupyterLab; it takes about 20 minutes."
    for problem, reason in chosen:
        yield f"  {problem.title} (week {UNIT_OF[problem.name].number})"
        yield f"    {reason}"


def review_notebook(chosen: Sequence[tuple[Problem, str]], variant: str) -> Notebook:
    setup: list[str] = ["from mlutils import use_variant"]
    cells: list[Cell] = []
    for number, (problem, reason) in enumerate(chosen, start=1):
        unit = UNIT_OF[problem.name]
        handout = notebook_files.read(COURSE / f"{unit.notebook}.ipynb")
        setup += _statements(next(c for c in handout["cells"] if c["cell_type"] == "code"))
        position = [exercise.name for exercise in unit.exercises].index(problem.name)
        first, *rest = problem_cells(handout)[position]
        heading, _, task = source_of(first).partition("\n")
        lesson = WEEKS[unit.number].notebook
        why = WHY.format(reason=reason, week=unit.number, lesson=lesson, problem_set=unit.notebook)
        cells += [
            _text(f"### Problem {number}:{heading.partition(':')[2]}\n\n{why}\n{task}"),
            *rest,
        ]
    imports_first = sorted(dict.fromkeys(setup), key=lambda line: "import " not in line)
    code = "\n".join([*imports_first, f'use_variant("{variant}")'])
    cells[:0] = [_text(OPENING.format(day=date.today())), _code(code)]
    return handout | {
        "cells": [cell | {"id": f"cell-{n}", "metadata": {}} for n, cell in enumerate(cells)],
        "metadata": {key: value for key, value in handout["metadata"].items() if key != "mlutils"},
    }


def _statements(cell: Cell) -> list[str]:
    return [ast.unparse(statement) for statement in ast.parse(source_of(cell)).body]


def _text(source: str) -> Cell:
    return {"cell_type": "markdown", "source": source}


def _code(source: str) -> Cell:
    return {"cell_type": "code", "source": source, "outputs": [], "execution_count": None}
