"""solutions/ -> notebooks/"""

import re
from collections.abc import Iterator
from copy import deepcopy
from pathlib import Path

from .. import editions, notebook_files
from ..notebook_files import Notebook, source_of
from . import reference

ANSWER = re.compile(r"^( *)### BEGIN SOLUTION\n.*?^ *### END SOLUTION$", re.MULTILINE | re.DOTALL)
STUB = r"\1raise NotImplementedError  # Replace this line with your answer."


def without_answers(solution: Notebook, links: str = "") -> Notebook:
    """The notebook that a learner is given, with `links` at the end of its first text."""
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
        if links and cell["cell_type"] == "markdown":
            source, links = f"{source}\n\n{links}", ""
        cell["source"] = source.splitlines(keepends=True)
        if cell["cell_type"] == "code":
            cell.update(outputs=[], execution_count=None)
    notebook_files.stamp(notebook)
    return notebook


def stale_notebooks(root: Path) -> dict[Path, bytes | None]:
    """What each out-of-date file in notebooks/ should hold; None if its source is gone."""
    solutions = notebook_files.notebooks_in(root / "solutions")
    if not solutions:
        raise ValueError("There is no solutions/ folder here. Run this in the course's checkout.")
    course = root / "notebooks"
    generated = [*notebook_files.notebooks_in(course).values(), *course.glob("reference/**/*.md")]
    wanted: dict[Path, bytes | None] = dict.fromkeys(sorted(generated))
    pages = reference.copied_pages(root)
    # Problem sets first, since a lesson's links lead to their pages.
    for name, path in reversed(solutions.items()):
        try:
            solution = notebook_files.read(path)
            pages |= reference.worked_page(name, solution)
            notebook = without_answers(solution, reference.links(name, solution, pages))
        except ValueError as error:
            raise ValueError(f"solutions/{name}.ipynb: {error}") from error
        history = editions.history_file(name, course)
        wanted[history] = editions.history_with(notebook, history)
        wanted[course / f"{name}.ipynb"] = notebook_files.serialize(notebook)
    wanted |= {course / name: notebook_files.seal(text) for name, text in pages.items()}
    return {p: new for p, new in wanted.items() if not p.exists() or p.read_bytes() != new}


def build(root: Path) -> Iterator[str]:
    """Regenerate notebooks/, unless that would wipe something typed into a notebook there."""
    stale = stale_notebooks(root)
    notebooks = [path for path in stale if path.suffix == ".ipynb" and path.exists()]
    edited = [path.name for path in notebooks if _may_hold_work(path)]
    if edited:
        raise ValueError(
            f"Nothing was built, because notebooks/ holds someone's work: {', '.join(edited)}. "
            "Move that out of the folder (to workspace/, say) or delete it, then build again."
        )
    for path, content in stale.items():
        name = path.relative_to(root).as_posix()
        if content is None:
            path.unlink()
            yield f"Removed {name}, which has no source."
        else:
            path.parent.mkdir(parents=True, exist_ok=True)
            notebook_files.replace_file(path, content)
            yield f"Built {name}."


def _may_hold_work(path: Path) -> bool:
    try:
        notebook = notebook_files.parse(path.read_bytes())
    except ValueError:
        return True
    return notebook_files.stamp_of(notebook) != notebook_files.fingerprint(notebook)
