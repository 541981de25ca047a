"""The track that an optimizer leaves on a map of two weights, and the trials of one step."""

from collections.abc import Callable

import numpy as np
from matplotlib.axes import Axes

from .style import COLORS, GRAY


def draw_path(ax: Axes, path: np.ndarray, goal: np.ndarray, dots: float = 4) -> Axes:
    """Join the rows of `path` (M, 2), ring its start, and put a star at `goal` (2,)."""
    ax.plot(*path.T, "o-", color=COLORS[2], linewidth=0.9, markersize=dots)
    ax.plot(*path[0], "o", color="black", markerfacecolor="none", markersize=9)
    ax.plot(*goal, "*", color="black", markersize=11)
    return ax


def draw_backtracking(
    ax: Axes, cost: Callable[[np.ndarray], float], w: np.ndarray, g: np.ndarray, tried: np.ndarray
) -> Axes:
    """Plot the cost after a step from `w` against its gradient `g`. The last of `tried` passed."""
    rates = np.linspace(0, 1.06 * tried[0], 100)
    promised = rates * (g @ g)
    costs = [cost(w - rate * g) for rate in tried]
    ax.plot(rates, [cost(w - rate * g) for rate in rates], label="cost after the step")
    ax.plot(rates, cost(w) - promised, ":", color=GRAY, label="the promise")
    ax.plot(rates, cost(w) - promised / 2, "--", color=GRAY, label="half the promise")
    ax.plot(tried[:-1], costs[:-1], "X", markersize=9, label="rejected")
    ax.plot(tried[-1], costs[-1], "o", markersize=11, label="accepted")
    ax.set(xlabel="rate", ylabel="cost")
    ax.legend(loc="upper left")
    return ax
