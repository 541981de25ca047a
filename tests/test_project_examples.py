"""Week 13 shows its scikit-learn examples as text, so no notebook run covers them."""

import re

import numpy as np
import pandas as pd
import pytest
from support import run_cell, solution, sources

from mlutils import datasets
from mlutils.exercises import WEEKS

NOTEBOOK = solution(WEEKS[-1])
PROSE = "\n".join(sources(NOTEBOOK, "markdown"))
PIPELINE, OWN_DATA = re.findall(r"```python\n(.*?)```", PROSE, flags=re.DOTALL)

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


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
@pytest.mark.parametrize("load", [datasets.penguins, datasets.tumors])
def test_template_learns_from_an_untidy_file(load, encoding, tmp_path, monkeypatch, capsys):
    data, rng = load(), np.random.default_rng(0)
    table = pd.DataFrame(data.X, columns=data.features)
    table.insert(0, "outcome", np.array(data.classes)[data.y])
    table["site"] = rng.choice(["north", "south, upper", "Ōita"], len(table))
    table["checked"] = rng.random(len(table)) < 0.5
    table["note"] = [f"visit {n}" for n in range(len(table))]
    table.mask(rng.random(table.shape) < 0.03).to_csv(
        tmp_path / "my_data.csv", index=False, encoding=encoding
    )
    monkeypatch.chdir(tmp_path)
    run_cell(OWN_DATA, {})
    baseline, fitted = map(float, re.findall(r"log loss (\S+)", capsys.readouterr().out))
    assert fitted < baseline / 3
