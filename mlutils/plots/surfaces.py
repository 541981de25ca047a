"""A function of two weights, as a map."""

from collections.abc import Callable, Sequence

import numpy as np
from matplotlib.axes import Axes

from .classes import evaluate_on_axes


def cost_contours(
    ax: Axes,
    cost: Callable[[np.ndarray], float],
    levels: Sequence[float] | np.ndarray,
    steps: int = 50,
    label_every: int = 1,
) -> Axes:
    """Draw gray level curves of `cost(w)`, for w of shape (2,), within the limits of `ax`."""
    grid = evaluate_on_axes(ax, lambda points: [cost(w) for w in points], steps)
    curves = ax.contour(*grid, levels=levels, colors="0.55", linewidths=0.9, zorder=1)
    if label_every:
        ax.clabel(curves, list(curves.levels)[::label_every], fontsize=8, fmt="%g", colors="0.3")
    return ax
