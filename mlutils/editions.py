"""Every edition of each notebook that was ever handed out, to tell its cells from a learner's.

`mlutils build` appends to notebooks/history/NAME.jsonl. A line is a cell under a key, or an
edition as a list of keys. So a cell is stored once, and git can merge two such files by union.
"""

import hashlib
import json
from pathlib import Path

from .notebook_files import COURSE, Cell, Notebook, fingerprint, source_of


def editions(name: str, course: Path = COURSE) -> dict[str, list[Cell]]:
    """The cells of each edition of the notebook `name` (no suffix) by fingerprint, oldest first.

    A cell has an `id`, a `cell_type` and a `source`.
    """
    lines = [json.loads(line) for line in _lines(history_file(name, course))]
    cells = {line["key"]: line["cell"] for line in lines if "cell" in line}
    return {
        line["edition"]: [cells[key] for key in line["keys"]] for line in lines if "edition" in line
    }


def history_file(name: str, course: Path) -> Path:
    return course / "history" / f"{name}.jsonl"


def history_with(notebook: Notebook, history: Path) -> bytes:
    """What the file `history` must hold to know `notebook` too."""
    cells = [
        {"id": cell["id"], "cell_type": cell["cell_type"], "source": source_of(cell)}
        for cell in notebook["cells"]
    ]
    keys = [hashlib.sha256(json.dumps(cell).encode()).hexdigest()[:8] for cell in cells]
    entries = [
        *({"key": key, "cell": cell} for key, cell in zip(keys, cells, strict=True)),
        {"edition": fingerprint(notebook), "keys": keys},
    ]
    lines = [*_lines(history), *(json.dumps(e, ensure_ascii=False).encode() for e in entries)]
    return b"".join(line + b"\n" for line in dict.fromkeys(lines))


def _lines(history: Path) -> list[bytes]:
    return history.read_bytes().splitlines() if history.exists() else []
