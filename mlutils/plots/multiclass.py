"""Images of digits, and tables of a classifier's confusions."""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes


def digit_images(
    axes: np.ndarray, rows: np.ndarray, titles: Iterable[object], **style: Any
) -> None:
    """Show each of `rows` (M, 64) as an 8 × 8 image, while `axes` last. `style` is for `imshow`."""
    for ax in axes.flat:
        ax.set_axis_off()
    for ax, row, title in zip(axes.flat, rows, titles, strict=False):
        ax.imshow(row.reshape(8, 8), **{"cmap": "gray_r"} | style)
        ax.text(0.5, 1.06, str(title), ha="center", transform=ax.transAxes)


def confusion_table(ax: Axes, counts: np.ndarray, names: Sequence[str]) -> Axes:
    """Write out `counts` (K, K), with true classes in rows. Errors are shaded by their number."""
    errors = counts - np.diag(np.diag(counts))
    ax.imshow(errors, cmap="Oranges", vmin=0, vmax=1.6 * max(errors.max(), 1))
    for (true, guess), count in np.ndenumerate(counts):
        if count:
            weight = "bold" if true == guess else "normal"
            ax.text(guess, true, f"{count:g}", ha="center", va="center", weight=weight)
    ax.set_xticks(range(len(names)), names)
    ax.set_yticks(range(len(names)), names)
    ax.set(xlabel="predicted class", ylabel="true class")
    return ax
