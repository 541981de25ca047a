"""Gaussian classes in a plane."""

import numpy as np
from matplotlib.axes import Axes

from .classes import PlaneFunction, grid_on_axes
from .style import COLORS


def draw_ellipse(ax: Axes, mean: np.ndarray, covariance: np.ndarray, color: str) -> Axes:
    """Draw the points at a Mahalanobis distance of 2 from `mean`."""
    angles = np.linspace(0, 2 * np.pi, 100)
    circle = 2 * np.array([np.cos(angles), np.sin(angles)])
    ax.plot(*(mean[:, None] + np.linalg.cholesky(covariance) @ circle), color=color, lw=1.5)
    return ax


def shade_winner(ax: Axes, scores: PlaneFunction, n_classes: int, steps: int = 70) -> Axes:
    """Tint and outline the region in which each of `scores(points)`, shape (M, K), is largest.

    Contours of each class's lead are smooth on a grid coarse enough for a learner's loops.
    """
    xs, ys, points = grid_on_axes(ax, steps)
    Z = np.reshape(scores(points), (steps, steps, n_classes))
    for k in range(n_classes):
        lead = Z[..., k] - np.delete(Z, k, axis=2).max(axis=2)
        ax.contourf(xs, ys, lead, levels=[0, np.inf], colors=[COLORS[k]], alpha=0.13, zorder=0)
        ax.contour(xs, ys, lead, levels=[0], colors="black", linewidths=0.8, zorder=1)
    return ax
