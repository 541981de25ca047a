"""Run a solution, and store its outputs and the metadata that nbgrader needs."""

import os
import re
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import nbformat
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError

from .. import notebook_files
from ..exercises import UNIT_OF, exercise_named
from ..notebook_files import source_of
from ..plots.sliders import STILL

METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}


def execute(path: Path) -> None:
    notebook = nbformat.read(path, as_version=4)
    for cell in notebook.cells:
        cell.metadata = {"tags": cell.metadata.tags} if cell.metadata.get("tags") else {}
        if grading := nbgrader_metadata(cell):
            cell.metadata["nbgrader"] = grading
            cell.id = grading["grade_id"]

    # In an empty folder, so that a solution cannot lean on where it is.
    with TemporaryDirectory() as folder:
        client = NotebookClient(
            notebook, kernel_name="python3", record_timing=False, coalesce_streams=True
        )
        try:
            client.execute(cwd=folder, env=os.environ | {STILL: "1"})
        except CellExecutionError as error:
            raise ValueError(f"{path} is unchanged, because it failed.\n{error}") from None

    notebook.metadata = nbformat.from_dict(METADATA)
    notebook_files.replace_file(path, (nbformat.writes(notebook) + "\n").encode())


def nbgrader_metadata(cell: dict[str, Any]) -> dict[str, Any] | None:
    """Mark an answer's cell as a solution, and its `check` cell as a test worth its points."""
    source = source_of(cell) if cell["cell_type"] == "code" else ""
    answer = re.match(r"def (\w+)\(.*### BEGIN SOLUTION", source, re.DOTALL)
    test = re.fullmatch(r"check\((\w+)\)", source.strip())
    if not (match := answer or test):
        return None
    if match[1] not in UNIT_OF:
        raise ValueError(f"`{match[1]}` has no entry in mlutils/exercises/.")
    return {
        "schema_version": 3,
        "grade_id": f"{'answer' if answer else 'check'}-{match[1]}",
        "solution": bool(answer),
        "grade": bool(test),
        "locked": bool(test),
        "task": False,
    } | ({"points": exercise_named(match[1]).points} if test else {})
