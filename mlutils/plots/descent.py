"""The track that an optimizer leaves on a map of two weights."""

import numpy as np
from matplotlib.axes import Axes

from .style import COLORS


def draw_path(ax: Axes, path: np.ndarray, goal: np.ndarray, dots: float = 4) -> Axes:
    """Join the rows of `path` (M, 2), ring its start, and put a star at `goal` (2,)."""
    ax.plot(*path.T, "o-", color=COLORS[2], linewidth=0.9, markersize=dots)
    ax.plot(*path[0], "o", color="black", markerfacecolor="none", markersize=9)
    ax.plot(*goal, "*", color="black", markersize=11)
    return ax
