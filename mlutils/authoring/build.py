"""solutions/ -> notebooks/"""

import re
from collections.abc import Iterator
from copy import deepcopy
from pathlib import Path

from .. import notebook_files
from ..notebook_files import Notebook, source_of

ANSWER = re.compile(r"^( *)### BEGIN SOLUTION\n.*?^ *### END SOLUTION$", re.MULTILINE | re.DOTALL)
STUB = r"\1raise NotImplementedError  # Replace this line with your answer."


def without_answers(solution: Notebook) -> Notebook:
    notebook = deepcopy(solution)
    notebook["cells"] = [
        cell for cell in notebook["cells"] if "answer" not in cell["metadata"].get("tags", ())
    ]
    for cell in notebook["cells"]:
        source = ANSWER.sub(STUB, source_of(cell))
        if re.search(r"(BEGIN|END) SOLUTION", source, re.IGNORECASE):
            raise ValueError(
                f"Cell {cell['id']} needs both `### BEGIN SOLUTION` and `### END SOLUTION`, "
                "each on a line of its own."
            )
        cell["source"] = source.splitlines(keepends=True)
        if cell["cell_type"] == "code":
            cell.update(outputs=[], execution_count=None)
    notebook_files.stamp(notebook)
    return notebook


def stale_notebooks(root: Path) -> dict[Path, bytes | None]:
    """What each out-of-date file in notebooks/ should hold; None if its solution is gone."""
    solutions = sorted((root / "solutions").glob("*.ipynb"))
    if not solutions:
        raise ValueError("There is no solutions/ folder here. Run this in the course's checkout.")
    wanted: dict[Path, bytes | None] = dict.fromkeys(sorted((root / "notebooks").glob("*.ipynb")))
    for solution in solutions:
        try:
            notebook = without_answers(notebook_files.read(solution))
        except ValueError as error:
            raise ValueError(f"solutions/{solution.name}: {error}") from error
        wanted[root / "notebooks" / solution.name] = notebook_files.serialize(notebook)
    return {p: new for p, new in wanted.items() if not p.exists() or p.read_bytes() != new}


def build(root: Path) -> Iterator[str]:
    """Regenerate notebooks/, unless that would wipe something typed there."""
    stale = stale_notebooks(root)
    edited = [p.name for p in stale if p.exists() and not notebook_files.inspect_copy(p)[1]]
    if edited:
        raise ValueError(
            f"Nothing was built, because notebooks/ holds someone's work: {', '.join(edited)}. "
            "Move that out of the folder (to workspace/, say) or delete it, then build again."
        )
    for path, content in stale.items():
        if content is None:
            path.unlink()
            yield f"Removed notebooks/{path.name}, which has no solution."
        else:
            notebook_files.replace_file(path, content)
            yield f"Built notebooks/{path.name}."
