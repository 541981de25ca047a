"""Reading and writing the course's notebooks, and telling whether one has been typed in.

A generated notebook carries a fingerprint of its own cells. If they still match it, the file
holds nobody's work. This is plain JSON, because importing nbformat takes over a second.
"""

import hashlib
import json
from importlib import resources
from pathlib import Path
from typing import Any

Notebook = dict[str, Any]

#: The folder of the notebooks that a learner is given.
COURSE = Path(str(resources.files("mlutils.notebooks")))


def read(path: Path) -> Notebook:
    return json.loads(path.read_bytes())


def serialize(notebook: Notebook) -> bytes:
    """The layout that Jupyter itself saves."""
    return (json.dumps(notebook, indent=1, sort_keys=True, ensure_ascii=False) + "\n").encode()


def replace_file(path: Path, content: bytes) -> None:
    """Write all of `content` or nothing."""
    draft = path.with_name(f".{path.name}.draft")
    draft.write_bytes(content)
    draft.replace(path)


def source_of(cell: dict[str, Any]) -> str:
    return "".join(cell["source"])


def fingerprint(notebook: Notebook) -> str:
    # Shift+Enter in the last cell adds a blank one, which is nobody's work.
    cells = [(c["cell_type"], source_of(c)) for c in notebook["cells"] if source_of(c).strip()]
    return hashlib.sha256(json.dumps(cells).encode()).hexdigest()[:16]


def stamp(notebook: Notebook) -> None:
    notebook["metadata"]["mlutils"] = {"fingerprint": fingerprint(notebook)}


def inspect_copy(path: Path) -> tuple[str | None, bool]:
    """Return the fingerprint that a file started with, and whether it is still untouched.

    A file that cannot be understood may hold work, so it does not count as untouched.
    """
    try:
        notebook = read(path)
        original = notebook["metadata"]["mlutils"]["fingerprint"]
        return original, original == fingerprint(notebook)
    except (OSError, ValueError, LookupError, TypeError):
        return None, False
