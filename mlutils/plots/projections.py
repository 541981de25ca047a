"""Classes projected on a line."""

import numpy as np
from matplotlib.axes import Axes

from .style import COLORS


def draw_direction(ax: Axes, start: np.ndarray, v: np.ndarray, length: float) -> Axes:
    """Draw an arrow of the given length along v (2,), on a line through `start`."""
    tip = start + length * v / np.linalg.norm(v)
    ax.set(xlim=ax.get_xlim(), ylim=ax.get_ylim())
    ax.axline(tuple(start), tuple(tip), color="black", lw=0.7)
    ax.annotate("", tuple(tip), tuple(start), arrowprops={"arrowstyle": "-|>", "lw": 2}, zorder=5)
    return ax


def class_histograms(ax: Axes, z: np.ndarray, y: np.ndarray) -> Axes:
    """Draw a histogram of z (N,) for each class, on shared bins. Every second one is hatched."""
    edges = np.histogram_bin_edges(z, bins=30)
    for k in np.unique(y):
        counts, _ = np.histogram(z[y == k], edges)
        ax.stairs(counts, edges, fill=True, color=COLORS[k], alpha=0.3)
        ax.stairs(counts, edges, color=COLORS[k], hatch="///" * (k % 2), lw=1.2)
    ax.set(xlabel="projection z", ylabel="count")
    ax.locator_params(nbins=4)  # Ticks take most of the time of a slider's frame.
    return ax
