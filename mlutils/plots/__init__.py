"""The course's figures. Helpers take arrays and callables, and take and return an `ax`.

Those that every week uses are here; those of one topic are imported from its module.
"""

from .classes import draw_boundary, mark_errors, scatter_classes, shade_probability, shade_regions
from .sliders import slider
from .style import COLORS, GRAY, MARKERS, use_style
from .surfaces import cost_contours

__all__ = [
    "COLORS",
    "GRAY",
    "MARKERS",
    "cost_contours",
    "draw_boundary",
    "mark_errors",
    "scatter_classes",
    "shade_probability",
    "shade_regions",
    "slider",
    "use_style",
]
