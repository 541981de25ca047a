"""One look for every figure."""

from pathlib import Path

import matplotlib.style

#: Class k has COLORS[k] and MARKERS[k] all through. The first seven are Okabe and Ito's.
COLORS = (
    *("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000"),
    *("#882255", "#999933", "#332288", "#777777"),
)
MARKERS = ("o", "^", "s", "D", "v", "P", "X", "*", "<", ">", "h")
GRAY = "#8c8c8c"


def use_style() -> None:
    matplotlib.style.use(Path(__file__).with_name("course.mplstyle"))
