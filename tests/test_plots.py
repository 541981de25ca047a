import matplotlib.pyplot as plt
import numpy as np
import pytest

from mlutils import plots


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
