"""Helpers that several test files share."""

import ast
import linecache
from itertools import count
from pathlib import Path

import numpy as np

from mlutils import notebook_files
from mlutils.checking.model import Model
from mlutils.exercises import earlier_than
from mlutils.notebook_files import source_of

ROOT = Path(__file__).parents[1]
_cell_numbers = count()


def solution(week):
    return notebook_files.read(ROOT / "solutions" / f"{week.notebook}.ipynb")


def handout(week):
    return notebook_files.read(ROOT / "notebooks" / f"{week.notebook}.ipynb")


def sources(notebook, kind="code"):
    return [source_of(cell) for cell in notebook["cells"] if cell["cell_type"] == kind]


def run_cell(source, variables):
    """Run code as a notebook would, and return the value of its last line."""
    name = f"<cell {next(_cell_numbers)}>"
    linecache.cache[name] = (len(source), None, source.splitlines(keepends=True), name)
    tree = ast.parse(source)
    last = tree.body.pop() if isinstance(tree.body[-1], ast.Expr) else None
    exec(compile(tree, name, "exec"), variables)
    return last and eval(compile(ast.Expression(last.value), name, "eval"), variables)


def central_differences(function, point, step=1e-6):
    """The derivative of `function` along each entry of `point`, on the leading axes."""
    point = np.asarray(point, dtype=float)
    steps = step * np.eye(point.size).reshape(point.size, *point.shape)
    slopes = np.array([(function(point + s) - function(point - s)) / (2 * step) for s in steps])
    return slopes.reshape(point.shape + slopes.shape[1:])


def model_of(exercise):
    *_, example = exercise.cases(np.random.default_rng(0))
    return Model(exercise, earlier_than(exercise), example)


def committing(model, *faults):
    """An answer that makes these faults, and shows nothing of how."""

    def answer(*arguments):
        result = model.run(arguments, faults).raw
        if isinstance(result, Exception):
            raise result
        return result

    answer.__name__ = model.exercise.name
    return answer
