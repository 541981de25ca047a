"""Labeled points in a plane, and what a classifier makes of that plane.

The shading helpers fill the axes as they stand, so draw the points or set the limits first.
"""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import LinearSegmentedColormap, ListedColormap

from .style import COLORS, MARKERS

#: Takes (M, 2) points, with no column of ones, and gives (M,) values.
PlaneFunction = Callable[[np.ndarray], Any]

PROBABILITY_COLORS = LinearSegmentedColormap.from_list("p", ["#a6cee4", "white", "#f0c7a6"])


def scatter_classes(
    ax: Axes, X: np.ndarray, y: np.ndarray, names: Sequence[str] = (), size: float = 20
) -> Axes:
    """Draw the rows of X (N, 2) by class. With `names` there is a legend."""
    for k in np.unique(y).astype(int):
        label = names[k] if len(names) else None
        style: dict[str, Any] = {"color": COLORS[k], "marker": MARKERS[k], "linewidths": 0}
        ax.scatter(X[y == k, 0], X[y == k, 1], s=size, alpha=0.75, label=label, zorder=3, **style)
    if len(names):
        ax.legend()
    return ax


def mark_errors(ax: Axes, X: np.ndarray, wrong: np.ndarray, size: float = 70) -> Axes:
    """Ring the rows of X (N, 2) at which `wrong` is true."""
    label = f"misclassified ({np.count_nonzero(wrong)})"
    x1, x2 = X[wrong].T
    ax.scatter(x1, x2, s=size, fc="none", ec="black", lw=0.7, label=label, zorder=4)
    ax.legend()
    return ax


def shade_probability(ax: Axes, probability: PlaneFunction, colorbar: bool = True) -> Axes:
    """Shade the probability of class 1, and draw the boundary where it is 0.5."""
    grid = evaluate_on_axes(ax, probability)
    levels = np.linspace(0, 1, 11)
    shading = ax.contourf(*grid, levels=levels, cmap=PROBABILITY_COLORS, zorder=0)
    _draw_level(ax, grid, 0.5, color="black")
    if colorbar:
        ax.figure.colorbar(shading, ax=ax, label="probability of class 1", ticks=[0, 0.5, 1])
    return ax


def shade_regions(ax: Axes, predict: PlaneFunction) -> Axes:
    """Tint each region with the color of the class predicted there."""
    ax.imshow(
        evaluate_on_axes(ax, predict, steps=400)[2],
        extent=(*ax.get_xlim(), *ax.get_ylim()),
        origin="lower",
        aspect=ax.get_aspect(),
        interpolation="nearest",
        cmap=ListedColormap(COLORS),
        vmin=-0.5,
        vmax=len(COLORS) - 0.5,
        alpha=0.18,
        zorder=0,
    )
    return ax


def draw_boundary(ax: Axes, score: PlaneFunction, level: float = 0, **line: Any) -> Axes:
    """Draw the curve on which `score` equals `level`. `line` is as for `ax.plot`."""
    _draw_level(ax, evaluate_on_axes(ax, score), level, **line)
    return ax


def grid_on_axes(ax: Axes, steps: int) -> tuple[np.ndarray, ...]:
    """Freeze the limits of `ax`, and return a grid over them, and its points (steps², 2)."""
    ax.set(xlim=ax.get_xlim(), ylim=ax.get_ylim())
    xs, ys = np.meshgrid(np.linspace(*ax.get_xlim(), steps), np.linspace(*ax.get_ylim(), steps))
    return xs, ys, np.column_stack([xs.ravel(), ys.ravel()])


def evaluate_on_axes(ax: Axes, function: PlaneFunction, steps: int = 150) -> tuple[np.ndarray, ...]:
    """A grid over `ax`, with the function's values."""
    xs, ys, points = grid_on_axes(ax, steps)
    return xs, ys, np.asarray(function(points), dtype=float).reshape(xs.shape)


def _draw_level(ax: Axes, grid: tuple[np.ndarray, ...], level: float, **line: Any) -> None:
    # A contour has no place in a legend, so an empty line stands in for it there.
    (proxy,) = ax.plot([], [], **line)
    if grid[2].min() < level < grid[2].max():
        ax.contour(
            *grid,
            levels=[level],
            colors=[proxy.get_color()],
            linestyles=[proxy.get_linestyle()],
            linewidths=proxy.get_linewidth(),
            alpha=proxy.get_alpha(),
        )
