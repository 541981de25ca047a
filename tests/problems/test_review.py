"""The history that `check`, `hint` and `borrow` keep, and the review that is made from it."""

import re
from random import Random

import matplotlib.pyplot as plt
import nbformat
import pytest
from support import run_cell, sources

from mlutils import history, notebook_files, workspace
from mlutils.cli import main
from mlutils.exercises import PROBLEM_SETS, UNIT_OF, WEEKS
from mlutils.history import BORROWED, HINT, MISTAKE, PASSED, Event
from mlutils.review.choice import DAY, POINTS, choose
from mlutils.review.notebook import review_notebook

NOW = 1000 * DAY
WRONG_GRADIENT = "def gradient(w, X, y): return X.T @ (y - 1 / (1 + np.exp(-X @ w))) / len(y)"


def event(days_ago, name, kind, detail="", variant=""):
    return Event(NOW - days_ago * DAY, name, variant, kind, detail)


def lesson(number, days_ago):
    return [event(days_ago, exercise.name, PASSED) for exercise in WEEKS[number].exercises]


def chosen(events, seed=0):
    return {problem.name: why for problem, why in choose(sorted(events), NOW, Random(seed))}


def weeks_in(names):
    return [UNIT_OF[name].number for name in names]


def work(*cells):
    variables = {}
    for cell in ("import numpy as np\nfrom mlutils import *", *cells):
        run_cell(cell, variables)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    list(workspace.refresh(tmp_path))
    monkeypatch.chdir(tmp_path / "problems")
    return tmp_path


class TestHistory:
    def test_notes_each_thing_once(self, folder):
        cells = [WRONG_GRADIENT, "check(gradient)", "cost = borrow('cost')", "check(cost)"]
        cells += ["def best_bias(f): raise NotImplementedError", "check(best_bias)"]
        cells += ["use_variant('other')", "def cost_by_hand(): return 'B'", "check(cost_by_hand)"]
        work(*cells)
        work(*cells, "hint('clipping_test')")
        assert [e[1:4] for e in history.read(folder)] == [
            ("gradient", "", MISTAKE),
            ("cost", "", BORROWED),
            ("cost_by_hand", "other", MISTAKE),
            ("clipping_test", "other", HINT),
        ]
        assert history.read(folder)[0].detail == "y-minus-p"

    @pytest.mark.parametrize("damage", [b'[1, "cost", "', b"\xff\x00\n{}\n[1, 2]\nnull"])
    def test_damage_costs_only_the_damaged_lines(self, folder, damage):
        (folder / history.FILE).write_bytes(damage)
        work(WRONG_GRADIENT, "check(gradient)")
        assert [e.name for e in history.read(folder)] == ["gradient"]

    def test_nothing_is_written_outside_a_workspace(self, tmp_path, monkeypatch):
        monkeypatch.chdir(tmp_path)
        work(WRONG_GRADIENT, "check(gradient)")
        assert list(tmp_path.iterdir()) == []

    def test_start_keeps_it_and_goes_on_from_the_latest_work(self, folder):
        for week in (WEEKS[2], WEEKS[5]):
            path = folder / f"{week.notebook}.ipynb"
            path.write_bytes(path.read_bytes().replace(b"raise NotImplementedError", b"pass", 1))
        work(WRONG_GRADIENT, "check(gradient)", "use_variant('review-1')", "hint('best_bias')")
        list(workspace.refresh(folder))
        assert "Go on with [Week 2" in (folder / "START_HERE.md").read_text("utf-8")


class TestChoice:
    @pytest.mark.parametrize("seed", range(3))
    def test_fills_the_time_from_the_weeks_reached(self, seed):
        events = [*lesson(1, 3), *lesson(2, 3), *lesson(3, 0)[:2], event(0, "renamed", HINT)]
        problems = [problem for problem, _ in choose(events, NOW, Random(seed))]
        assert POINTS - 2 < sum(problem.points for problem in problems) <= POINTS
        assert set(weeks_in(problem.name for problem in problems)) == {1, 2}

    @pytest.mark.parametrize(
        ("kind", "said"), [(MISTAKE, "found a mistake"), (HINT, "a hint"), (BORROWED, "borrowed")]
    )
    def test_trouble_brings_its_problem_back_until_it_is_passed_unaided(self, kind, said):
        events = [*lesson(1, 9), *lesson(2, 9), event(5, "clipping_test", kind)]
        events.append(event(4, "clipping_test", PASSED))
        assert re.match(f"5 days ago, .*{said}.*`clipping_test`", chosen(events)["clipping_test"])
        helped = [event(2, "clipping_test", kind, variant="review-1")]
        helped.append(event(1, "clipping_test", PASSED, variant="review-1"))
        assert "clipping_test" in chosen(events + helped)
        assert "clipping_test" not in chosen(events + helped[1:])

    def test_mistake_in_a_lesson_leads_to_a_problem_that_invites_it(self):
        events = [*lesson(1, 30), event(3, "gradient", MISTAKE, "extra-sigmoid-slope")]
        assert "the same mistake" in chosen(events + lesson(2, 2))["cost_by_hand"]

    @pytest.mark.parametrize(("old", "recent"), [(1, 2), (2, 1)])
    def test_week_passed_longest_ago_comes_first(self, old, recent):
        found = chosen(lesson(old, 40) + lesson(recent, 0))
        assert set(weeks_in(found)) == {old}
        assert set(found.values()) == {f"You last passed something in week {old} 40 days ago."}

    def test_week_that_keeps_passing_its_reviews_waits_longer(self):
        reviews = [event(10, "best_bias", PASSED, variant=f"review-{n}") for n in range(6)]
        assert set(weeks_in(chosen(lesson(1, 8) + lesson(2, 20) + reviews))) == {1}


class TestCommand:
    def test_says_what_to_do_when_there_is_no_history(self, folder, capsys):
        assert main(["review"]) == 1
        assert "Run All Cells" in capsys.readouterr().err

    def test_writes_a_fresh_variant_each_time_and_overwrites_nothing(self, folder, capsys):
        work("def cost_by_hand(): return 0, 0", "check(cost_by_hand)")
        assert main(["review"]) == main(["review", str(folder)]) == 0
        assert "found a mistake in your `cost_by_hand`" in capsys.readouterr().out
        first, second = map(notebook_files.read, folder.glob("review/*.ipynb"))
        assert sources(first)[0] != sources(second)[0]
        nbformat.validate(nbformat.from_dict(first))
        text = "\n".join(sources(first, "markdown"))
        assert "found a mistake in your `cost_by_hand`" in text
        links = re.findall(r"\]\((\.[^)#]+)", text)
        assert links and all((folder / "review" / link).exists() for link in links)

    def test_problems_of_all_sets_run_together_and_are_noted_as_review(self, folder, monkeypatch):
        monkeypatch.setattr(plt, "show", lambda: plt.close("all"))
        problems = [(one.problems[0], "") for one in PROBLEM_SETS if one.number < 13]
        variables = {"display": print}
        for source in sources(review_notebook(problems, "review-1")):
            run_cell(source, variables)
        run_cell("def cost_by_hand(): return 0.868, 0.667\ncheck(cost_by_hand)", variables)
        assert [e[1:4] for e in history.read(folder)] == [("cost_by_hand", "review-1", MISTAKE)]
