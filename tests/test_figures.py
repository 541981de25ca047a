"""The comparison of figures sees what matters, and is part of nbval's run."""

import io
import shutil
import subprocess
import sys

import figures
import matplotlib.pyplot as plt
import nbformat
import pytest
from PIL import Image
from support import ROOT

from mlutils import datasets, plots
from mlutils.authoring.execute import execute

TUMORS = datasets.tumors("radius", "texture")


def picture(X=TUMORS.X, y=TUMORS.y, names=TUMORS.classes, side=1, boundary=15, style=()):
    with plt.style.context([ROOT / "mlutils" / "plots" / "course.mplstyle", *style]):
        figure, ax = plt.subplots()
        plots.scatter_classes(ax, X, y, names)
        plots.shade_regions(ax, lambda points: side * (points[:, 0] - 15) > 0)
        plots.draw_boundary(ax, lambda points: points[:, 0] - boundary, color="black")
        ax.set(xlabel="radius", ylabel="texture", title="Malignant tumors have larger nuclei")
        figure.savefig(content := io.BytesIO(), bbox_inches="tight")
    plt.close(figure)
    return Image.open(content)


@pytest.mark.parametrize("tolerance", [figures.SAME_MATPLOTLIB, figures.OTHER_MATPLOTLIB])
@pytest.mark.parametrize(
    "change", [{"y": 1 - TUMORS.y}, {"side": -1}, {"boundary": 16}], ids=lambda c: min(c)
)
def test_swapped_classes_and_a_moved_boundary_are_seen(change, tolerance):
    assert figures.difference(picture(), picture(**change), tolerance)


def test_swapped_names_and_a_swap_among_few_points_are_seen():
    strict, X, y = figures.SAME_MATPLOTLIB, TUMORS.X[17:23], TUMORS.y[17:23]
    assert figures.difference(picture(), picture(names=TUMORS.classes[::-1]), strict)
    assert figures.difference(picture(X, y), picture(X, 1 - y), strict)


@pytest.mark.parametrize("hinting", ["no_hinting", "force_autohint"])
def test_letters_drawn_another_way_pass(hinting):
    other = picture(style=[{"text.hinting": hinting}])
    assert other.tobytes() != picture().tobytes()
    assert not figures.difference(picture(), other, figures.OTHER_MATPLOTLIB)


def test_nbval_fails_a_cell_whose_classes_are_swapped(tmp_path):
    source = """import matplotlib.pyplot as plt
from mlutils import datasets, plots
tumors = datasets.tumors("radius", "texture")
plots.scatter_classes(plt.gca(), tumors.X, tumors.y)
plt.show()"""
    cells = [nbformat.v4.new_code_cell(source) for _ in range(2)]
    nbformat.write(nbformat.v4.new_notebook(cells=cells), path := tmp_path / "small.ipynb")
    execute(path)
    path.write_bytes(path.read_bytes().replace(b"tumors.y", b"1 - tumors.y", 1))
    for file in ("conftest.py", "tests/figures.py"):
        shutil.copy(ROOT / file, tmp_path)
    command = [sys.executable, "-m", "pytest", "--nbval", "--nbval-current-env", path.name]
    report = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout
    assert "Figure 1 differs" in report
    assert "1 failed, 1 passed" in report
