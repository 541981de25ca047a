"""Images of digits, tables of a classifier's confusions, and the pairs under an ROC curve."""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes

from .style import COLORS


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


def roc_staircase(ax: Axes, positives: Sequence[float], negatives: Sequence[float]) -> Axes:
    """The ROC curve of a few untied probabilities, with a cell for each pair of examples."""
    rows, columns = np.sort(positives)[::-1], np.sort(negatives)[::-1]
    xs, ys = np.linspace(0, 1, len(columns) + 1), np.linspace(0, 1, len(rows) + 1)
    heights = np.mean(rows[:, None] > columns, axis=0)
    ax.stairs(heights, xs, fill=True, color=COLORS[2], alpha=0.25)
    ax.step([0, *xs, 1], [0, *heights, heights[-1], 1], where="post", clip_on=False)
    for i, j in np.ndindex(len(rows), len(columns)):
        text = f"{rows[i]} {'>' if rows[i] > columns[j] else '<'} {columns[j]}"
        ax.text(xs[j : j + 2].mean(), ys[i : i + 2].mean(), text, ha="center", va="center")
    ax.set_xticks(xs, [f"{j}/{len(columns)}" for j in range(len(xs))])
    ax.set_yticks(ys, [f"{i}/{len(rows)}" for i in range(len(ys))])
    ax.grid(visible=True)
    ax.set(xlim=(0, 1), ylim=(0, 1), xlabel="false positive rate", ylabel="true positive rate")
    return ax
