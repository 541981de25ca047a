"""Regions of a plane in which a classifier may fail to name one class."""

import numpy as np
from matplotlib.axes import Axes

from .classes import PlaneFunction, evaluate_on_axes, shade_regions


def shade_claims(ax: Axes, claims: PlaneFunction) -> Axes:
    """Tint where just one class claims a point, and hatch the rest. `claims` gives (M, K)."""

    def sole_claimant(points: np.ndarray) -> np.ndarray:
        claimed = claims(points)
        return np.where(claimed.sum(axis=1) == 1, claimed.argmax(axis=1), np.nan)

    shade_regions(ax, sole_claimant)
    undecided = evaluate_on_axes(ax, lambda points: np.isnan(sole_claimant(points)), steps=400)
    hatching = ax.contourf(*undecided, levels=[0.5, 1.5], colors="none", hatches=["////"], zorder=0)
    hatching.set(edgecolor="0.55", linewidth=0)
    return ax
