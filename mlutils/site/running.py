"""Run a solution for the site, which needs more than is stored: sliders' frames, and alt text."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

import nbformat
from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError

from ..notebook_files import Notebook
from ..plots.sliders import STILL

if TYPE_CHECKING:
    from matplotlib.figure import Figure

#: A figure's `repr` is stored as the plain text beside its picture.
PRELUDE = f"""__import__("{__name__}", fromlist=["describe_figures"]).describe_figures()"""


def executed(path: Path) -> Notebook:
    notebook = nbformat.read(path, as_version=4)
    notebook.cells.insert(0, nbformat.v4.new_code_cell(PRELUDE))
    client = NotebookClient(notebook, kernel_name="python3", coalesce_streams=True)
    with_sliders = {name: value for name, value in os.environ.items() if name != STILL}
    with TemporaryDirectory() as folder:
        if os.name == "posix":  # Sockets that only this user can open.
            client.km = AsyncKernelManager(transport="ipc", ip=f"{folder}/kernel")
        try:
            client.execute(cwd=folder, env=with_sliders, cleanup_kc=True)
        except CellExecutionError as error:
            raise ValueError(f"The site was not built, because {path} failed.\n{error}") from None
    del notebook.cells[0]
    return notebook


def describe_figures() -> None:
    from matplotlib.figure import Figure

    Figure.__repr__ = description  # type: ignore[method-assign, assignment]


def description(figure: "Figure") -> str:
    """Its titles, which state the finding, with its axes and legends."""
    parts = [figure.get_suptitle()]
    for ax in figure.axes:
        parts += [ax.get_title(side) for side in ("left", "center", "right")]
        parts.append(" against ".join(filter(None, [ax.get_ylabel(), ax.get_xlabel()])))
    for legend in filter(None, [*figure.legends, *(ax.get_legend() for ax in figure.axes)]):
        parts.append("Legend: " + ", ".join(text.get_text() for text in legend.get_texts()))
    text = ". ".join(dict.fromkeys(filter(None, parts)))
    labels = ", ".join(label.get_text() for ax in figure.axes for label in ax.texts)
    text = text or f"{len(figure.axes)} panels, labeled {labels}"
    return " ".join(text.translate(str.maketrans("", "", "$\\{}")).split())
