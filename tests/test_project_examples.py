"""Week 13's scikit-learn example, which is only text, and the own-data notebook on other files."""

import re

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import pytest
from support import ROOT, run_cell, solution, sources

from mlutils import datasets, notebook_files
from mlutils.exercises import WEEKS

NOTEBOOK = solution(WEEKS[-1])
PROSE = "\n".join(sources(NOTEBOOK, "markdown"))
(PIPELINE,) = re.findall(r"```python\n(.*?)```", PROSE, flags=re.DOTALL)
OWN_DATA = sources(notebook_files.read(ROOT / "notebooks" / "your_own_data.ipynb"))

pytestmark = pytest.mark.filterwarnings("error")


def test_pipeline_prints_what_the_text_says(capsys):
    variables = {"np": np, "datasets": datasets}
    for definition in ("spam = ", "folds = "):
        run_cell(next(cell for cell in sources(NOTEBOOK) if definition in cell), variables)
    features_cell = next(cell for cell in sources(NOTEBOOK) if "def log_features" in cell)
    exec(features_cell.partition("\n\n")[0], variables)
    capsys.readouterr()
    run_cell(PIPELINE, variables)
    assert f"It prints `{capsys.readouterr().out.strip()}`" in PROSE


@pytest.fixture
def run_all(tmp_path, monkeypatch):
    """Run the own-data notebook on a table whose label is "outcome", and return its variables."""

    def run_all(table):
        path, variables = tmp_path / "my data.csv", {}
        table.to_csv(path, index=False)
        for cell in OWN_DATA:
            run_cell(cell.replace('tables.EXAMPLE, "Sex"', f"{str(path)!r}, 'outcome'"), variables)
        return variables

    monkeypatch.setattr(plt, "show", lambda: plt.close("all"))
    with plt.rc_context(), pd.option_context("display.max_rows", 60, "display.width", 80):
        yield run_all
    pd.reset_option("^display.(html.use_mathjax|max_colwidth)")


def untidy(data, outcome):
    rng = np.random.default_rng(0)
    table = pd.DataFrame(data.X, columns=data.features).assign(outcome=outcome)
    table["site"] = rng.choice(["north", "south, upper", "Ōita"], len(table))
    table["checked"] = rng.random(len(table)) < 0.5
    table["note"] = [f"visit {n}" for n in range(len(table))]
    return table.mask(rng.random(table.shape) < 0.03)


def test_true_and_false_with_blanks(run_all, capsys):
    tumors = datasets.tumors("radius", "texture", "concavity")
    found = run_all(untidy(tumors, tumors.y == 1))
    assert list(found["classes"]) == ["False", "True"]
    assert found["scores"]["log loss"][2] < found["scores"]["log loss, no features"][1]
    assert "nan" not in capsys.readouterr().out


def test_three_classes_a_class_of_four_rows_and_a_leak(run_all, capsys):
    penguins = datasets.penguins("bill_length", "body_mass")
    table = untidy(penguins, np.take(penguins.classes, penguins.y))
    table.loc[:3, "outcome"] = "Emperor"
    found = run_all(table.assign(tag=table["outcome"].str[0]))
    printed = capsys.readouterr().out
    assert tuple(found["classes"]) == penguins.classes
    assert "too small to learn and test: 'Emperor' (4)" in printed
    assert "Careful: 'tag'" in printed
    assert "nan" not in printed


def test_features_are_named_in_plain_words(run_all):
    rng = np.random.default_rng(0)
    site = rng.permutation(["east"] * 60 + ["west"] * 60 + [None] * 60 + list("abcdefghijkl"))
    table = pd.DataFrame({"site": site, "age": rng.normal(size=192), "outcome": [0, 1] * 96})
    table.loc[::5, "age"] = np.nan
    assert list(run_all(table)["summary"].table.index) == [
        *("intercept", "age", "age is missing"),
        *("site = west", "site is missing", "site = (rare values)"),
    ]


def test_a_column_that_is_filled_in_for_one_class_is_pointed_out(run_all, capsys):
    rng = np.random.default_rng(0)
    table = pd.DataFrame({"age": rng.normal(size=400), "outcome": [0, 1] * 200})
    table.loc[::8, "autopsy"] = rng.normal(size=50)
    run_all(table)
    printed = capsys.readouterr().out
    assert "'autopsy' is filled in only where outcome is 0" in printed
    assert "'age' is filled" not in printed


def test_nothing_is_learned_from_the_test_set_or_from_noise(run_all, capsys):
    rng = np.random.default_rng(0)
    table = pd.DataFrame(rng.normal(size=(80, 3))).assign(outcome=rng.integers(2, size=80))
    table.loc[::7, 0] = np.nan
    first = run_all(table)
    assert "is not shown to beat" in capsys.readouterr().out
    table.loc[first["X_locked"].index - 2, [0, 1]] += 100
    second = run_all(table)
    assert np.array_equal(first["P"], second["P"])
    assert first["summary"].table.equals(second["summary"].table)
