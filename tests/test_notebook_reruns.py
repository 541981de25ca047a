"""Any cell can be run again at any time, and shows what it shows in a clean run."""

import hashlib
import pickle
from contextlib import redirect_stdout
from io import StringIO
from types import ModuleType

import matplotlib.pyplot as plt
import numpy as np
import pytest
from cells import code_cells, lasting_names, names_in
from support import handout, run_cell, solution

from mlutils import plots
from mlutils.exercises import WEEKS


def fingerprint(thing):
    return hashlib.sha256(repr(thing).encode()).hexdigest()[:12]


def contents(ax):
    """What an axes would show. Reading this takes a small part of the time that rendering does."""
    arrays = [
        *(line.get_xydata() for line in ax.lines),
        *(patch.get_verts() for patch in ax.patches),
        *(path.vertices for group in ax.collections for path in group.get_paths()),
        *(group.get_offsets() for group in ax.collections),
        *(colored.get_array() for colored in [*ax.images, *ax.collections]),
        *(shape.get_facecolor() for shape in [*ax.patches, *ax.collections]),
    ]
    words = [ax.get_title("left"), *(text.get_text() for text in ax.texts)]
    words += ax.get_legend_handles_labels()[1]
    return words, fingerprint([np.asarray(array, dtype=float).tobytes() for array in arrays])


def shown_by(source, variables):
    """Run a cell, and return its text, its value and what is in its figures."""
    with redirect_stdout(StringIO()) as printed:
        value = run_cell(source, variables)
    figures = [[contents(ax) for ax in plt.figure(n).axes] for n in plt.get_fignums()]
    plt.close("all")
    return printed.getvalue(), repr(value), figures


def state_of(names, variables):
    """A fingerprint of each of these that holds data, a model or a random generator."""
    return {
        name: fingerprint(pickle.dumps(value))
        for name, value in variables.items()
        if name in names and not callable(value) and not isinstance(value, ModuleType)
    }


def clean_run(cells, lasting):
    """What each cell shows. None may change an object that another cell made."""
    shown, variables = {}, {"display": print}
    for cell, source in cells.items():
        others = {name for name, owners in lasting.items() if cell not in owners}
        before = state_of(others, variables)
        shown[cell] = shown_by(source, variables)
        assert state_of(others, variables) == before, f"cell {cell} changes a shared object"
    return shown


@pytest.mark.parametrize("week", WEEKS, ids=lambda week: week.notebook)
def test_cells_run_again_in_any_order_show_what_a_clean_run_shows(week, monkeypatch):
    monkeypatch.setattr(plt, "show", lambda: None)
    # A slider draws every frame while its cell runs, so one frame can stand for the rest.
    monkeypatch.setattr(plots, "slider", lambda draw, label, values, start: draw(max(values)))
    # Only `hint` is meant to say something new each time.
    cells = {c: s for c, s in code_cells(solution(week)).items() if not s.startswith("hint(")}
    lasting = lasting_names(solution(week))
    clean = clean_run(cells, lasting)
    assert week.number == 0 or sum(len(figures) for _, _, figures in clean.values()) >= 5

    variables = {"display": print}
    for source in code_cells(handout(week)).values():
        shown_by(source, variables)
    answers = [cell for cell in cells if cell.startswith("answer-")]
    demos = [cell for cell, source in cells.items() if "with needs(" in source]
    for cell in answers + demos:
        assert shown_by(cells[cell], variables) == clean[cell], f"cell {cell}, after solving"

    # Before each step back, a scratch cell takes over every name that is not meant to last.
    imports, *others = (names_in(source).bound for source in cells.values())
    scratch = dict.fromkeys(set().union(*others) - imports - lasting.keys(), "scratch")
    for cell in reversed(cells):
        variables |= scratch
        assert shown_by(cells[cell], variables) == clean[cell], f"cell {cell}, going back"
