"""Run All on each handout: untouched, answered in unusual styles, and answered wrongly."""

import re

import answers
import matplotlib.pyplot as plt
import pytest
from support import committing, handout, model_of, run_cell

from mlutils import plots
from mlutils.exercises import WEEKS
from mlutils.notebook_files import source_of

each_week = pytest.mark.parametrize("week", WEEKS, ids=lambda week: week.notebook)


@pytest.fixture(autouse=True)
def no_screen(monkeypatch):
    """Figures are built but not rendered, and a slider is tried at both ends."""

    def slider(draw, label, values, start):
        for value in (min(values), max(values)):
            draw(value)
            plt.close("all")

    monkeypatch.setattr(plots, "slider", slider)
    monkeypatch.setattr(plt, "show", lambda: plt.close("all"))


def run_all(week, functions):
    """Run the handout with `functions` in place of the stubs, and return its one scoreboard."""
    variables = {"display": lambda *_: None}
    for cell in handout(week)["cells"]:
        name = cell["id"].removeprefix("answer-")
        if name in functions:
            variables[name] = functions[name]
        elif cell["cell_type"] == "code":
            last = run_cell(source_of(cell), variables)
    (board,) = last
    return board


class TestUntouched:
    @each_week
    @pytest.mark.filterwarnings("error")
    def test_runs_clean_with_no_points(self, week):
        board = run_all(week, {})
        assert [exercise for exercise, _ in board.results] == list(week.exercises)
        assert {feedback.status for _, feedback in board.results} == {"not started"}


class TestAnsweredInUnusualStyles:
    @each_week
    @pytest.mark.filterwarnings("ignore::PendingDeprecationWarning")
    def test_drives_every_demo_to_full_points(self, week, capsys):
        right = [answer.function for answer in answers.collect() if answer.is_right]
        first = {function.__name__: function for function in reversed(right)}
        assert run_all(week, first).score == week.points
        assert not re.search("^(Waiting|Stopped|Careful)", capsys.readouterr().out, re.MULTILINE)


class TestAnsweredWrongly:
    @each_week
    @pytest.mark.filterwarnings("ignore")
    def test_reaches_the_end_with_no_points(self, week):
        wrong = {e.name: committing(model_of(e), model_of(e).faults[0]) for e in week.exercises}
        assert {feedback.status for _, feedback in run_all(week, wrong).results} == {"not yet"}
