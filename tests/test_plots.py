import matplotlib.pyplot as plt
import numpy as np
import pytest
from support import run_cell

from mlutils import plots
from mlutils.plots import sliders


@pytest.fixture
def ax():
    figure, ax = plt.subplots()
    ax.set(xlim=(0, 4), ylim=(0, 4))
    yield ax
    plt.close(figure)


def test_boundary_is_drawn_where_the_probability_is_one_half(ax):
    plots.shade_probability(ax, lambda points: 1 / (1 + np.exp(3 - points @ [1, 2])))
    (curve,) = ax.collections[-1].get_paths()
    np.testing.assert_allclose(curve.vertices @ [1, 2], 3, atol=1e-3)


def test_class_keeps_its_color_when_others_are_absent(ax):
    plots.scatter_classes(ax, np.ones((2, 2)), np.array([2, 2]))
    assert plt.matplotlib.colors.to_hex(ax.collections[0].get_facecolor()[0]) == plots.COLORS[2]


def test_slider_draws_each_frame_once_from_the_variables_it_began_with(monkeypatch):
    shown, drawn = [], []

    class Handle:
        update = staticmethod(shown.append)

    monkeypatch.setattr(sliders, "display", lambda thing, **_: shown.append(thing) or Handle)
    variables = {"plt": plt, "plots": plots, "drawn": drawn}
    run_cell(
        """
scale = 10
def scaled(value):
    return scale * value
def draw(value):
    drawn.append(scaled(value))
    plt.subplots(figsize=(1, 1))[1].set_title(value)
plots.slider(draw, "value", [1, 2, 3], start=2.2)
scale = 0
""",
        variables,
    )
    widget, first = shown
    widget.value = 2
    widget.value = 1
    assert drawn == [20, 30]
    assert [image.data == first.data for image in shown[2:]] == [False, True]
    assert plt.get_fignums() == []
