"""Makes nbval's run of solutions/ compare the figures too."""

import os
from pathlib import Path
from tempfile import mkdtemp

import figures
import pytest
from nbval.plugin import IPyNbCell

from mlutils.plots.sliders import STILL

# As when the outputs were stored. The kernels that nbval starts inherit this.
os.environ[STILL] = "1"
# Messages are the same whether or not course.py started the tests.
os.environ.pop("MLUTILS_SCRIPT", None)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    result = yield
    if isinstance(item, IPyNbCell):
        compare_figures(item)
    return result


def compare_figures(item):
    stored, drawn = figures.pictures(item.cell.outputs), figures.pictures(item.test_outputs)
    if len(stored) != len(drawn):
        item.raise_cell_error(f"It draws {len(drawn)} figures, and {len(stored)} are stored")
    for number, (old, new) in enumerate(zip(stored, drawn, strict=True), start=1):
        if fault := figures.difference(old, new, figures.tolerance_for(item.cell, item.parent.nb)):
            folder = Path(mkdtemp(prefix="figure-"))
            old.save(folder / "stored.png")
            new.save(folder / "drawn.png")
            item.raise_cell_error(
                f"Figure {number} {fault}. Both versions are in {folder}. "
                "If the new one is right, run `mlutils execute` on this notebook"
            )
