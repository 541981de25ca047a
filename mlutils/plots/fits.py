"""Fits of growing flexibility, to houses and to wines, and their errors."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes

from .classes import PROBABILITY_COLORS, evaluate_on_axes, scatter_classes
from .style import COLORS, GRAY


def price_curve(ax: Axes, price_at: Callable[[np.ndarray], np.ndarray], **line: Any) -> Axes:
    """Draw the predicted price against living area. `line` is as for `ax.plot`."""
    areas = np.linspace(800, 2800, 200)
    ax.plot(areas, price_at(areas), **line)
    ax.set(xlim=(750, 2850), ylim=(-20, 500), xlabel="living area (sq ft)")
    _label_first_column(ax, "price ($1,000)")
    return ax


def scatter_houses(ax: Axes, area: np.ndarray, price: np.ndarray, seen: np.ndarray) -> Axes:
    """Draw every house faintly, and those in the rows `seen` in full."""
    ax.plot(area, price, ".", color="0.82", markersize=3, zorder=0, label="other houses")
    ax.plot(area[seen], price[seen], "o", color=COLORS[2], zorder=3, label="training houses")
    return ax


def wine_map(
    ax: Axes,
    wines: np.ndarray,
    y: np.ndarray,
    prepare: Callable[[np.ndarray], np.ndarray],
    w: np.ndarray,
) -> Axes:
    """Draw `wines` (N, 2) over the probabilities of the weights `w` on `prepare(points)`."""
    ax.set(xlim=(0.1, 5.3), ylim=(0.4, 1.8), xlabel="flavanoids")
    _label_first_column(ax, "hue")
    scatter_classes(ax, wines, y)
    for points, name in zip(ax.collections, ("other cultivars", "cultivar 1"), strict=True):
        points.set_label(name)
    # Contours of the score stay smooth where the probability jumps from 0 to 1 within a grid cell.
    *grid, scores = evaluate_on_axes(ax, lambda points: prepare(points) @ w, steps=100)
    p = np.linspace(0.1, 0.9, 9)
    colors = PROBABILITY_COLORS(np.linspace(0.05, 0.95, 10))
    ax.contourf(*grid, scores, np.log(p / (1 - p)), colors=colors, extend="both", zorder=0)
    if scores.min() < 0 < scores.max():
        ax.contour(*grid, scores, [0], colors="black")
    return ax


def error_curves(
    ax: Axes,
    settings: Sequence[float] | np.ndarray,
    errors: Sequence[Sequence[float]] | np.ndarray,
    held_out: str = "validation",
) -> Axes:
    """Draw `errors`, which has a (training, held-out) pair for each of `settings`."""
    training, validation = np.transpose(errors)
    ax.plot(settings, training, "o--", color=GRAY, markersize=4, label="training")
    ax.plot(settings, validation, "s-", color=COLORS[3], markersize=4, label=held_out)
    ax.legend()
    return ax


def _label_first_column(ax: Axes, label: str) -> None:
    if (spec := ax.get_subplotspec()) and spec.is_first_col():
        ax.set(ylabel=label)
