"""What can be told from a submitted notebook's text, without running any of it."""

import json
import re
from dataclasses import dataclass
from functools import cache
from typing import Any

import msgspec

from ...editions import editions
from ...exercises.week import Week
from ...notebook_files import COURSE
from ...scoring import DEFINITION, weeks_of
from .. import limits

ALIAS = re.compile(r"^(\w+) *= *(?:lambda\b|borrow\(|[^\W\d][\w.]*\s*$)", re.MULTILINE)
CHECK = re.compile(r"^[^#\n]*?\bcheck\( *(\w+) *\)", re.MULTILINE)
IMPORT = re.compile(r"^(?:from \S+ import \([^)]*\)|(?:from|import) .*)", re.MULTILINE)
OTHER_FORMATS = {b"%PDF": "a PDF", b"PK\3\4": "a zip or Word file", b"<": "a web page"}


class Cell(msgspec.Struct):
    cell_type: str
    source: str | list[str] = ""
    metadata: Any = None

    @property
    def is_from_solutions(self) -> bool:
        """A handout has neither the markers nor the cells that discuss an answer."""
        match self.metadata:
            case {"tags": [*tags]} if "answer" in tags:
                return True
        return self.cell_type == "code" and "### BEGIN SOLUTION" in "".join(self.source)


class _File(msgspec.Struct):
    cells: list[Cell]


@dataclass(frozen=True)
class Notebook:
    code: tuple[str, ...]
    #: Markdown and raw cells.
    prose: tuple[str, ...]
    #: Both kinds, in order.
    cells: tuple[str, ...]
    is_from_solutions: bool

    def definitions(self) -> list[tuple[str, str]]:
        """The name and parameters of each `def`, in order."""
        return [found for cell in self.code for found in DEFINITION.findall(cell)]

    def weeks(self) -> list[Week]:
        code = "\n".join(self.code)
        return weeks_of({*dict(self.definitions()), *ALIAS.findall(code)}, {*CHECK.findall(code)})


def parse(content: bytes) -> Notebook:
    """Raise ValueError, with the status that the file gets, if this is not a notebook."""
    if not content.strip():
        raise ValueError("unreadable: the file is empty")
    for signature, kind in OTHER_FORMATS.items():
        if content.lstrip().startswith(signature):
            raise ValueError(f"unreadable: this is {kind}, not a notebook")
    try:
        notebook = _of_cells(msgspec.convert(json.loads(content), _File).cells)
    except msgspec.ValidationError as error:
        raise ValueError(f"unreadable: JSON, but not a notebook of format 4 ({error})") from None
    except (ValueError, RecursionError) as error:
        cause = f"not valid JSON, so damaged or not a notebook ({error})"
        raise ValueError(f"unreadable: {cause}") from None
    if sum(len(cell) + 1 for cell in notebook.code) > limits.CODE_BYTES:
        most = limits.CODE_BYTES // limits.MEGABYTE
        raise ValueError(f"refused: over the limit of {most} MB of code")
    return notebook


@cache
def handout(name: str) -> Notebook:
    return parse((COURSE / f"{name}.ipynb").read_bytes())


@cache
def ever_given(name: str) -> frozenset[str]:
    """The text of each cell in any edition of a handout."""
    cells = [cell for edition in editions(name).values() for cell in edition]
    earlier, now = _of_cells(msgspec.convert(cells, list[Cell])), handout(name)
    return frozenset([*earlier.cells, *now.cells])


def setup_code(week: Week) -> str:
    """The handout's first imports, which hold even if the student's copy has lost them."""
    return "\n".join(IMPORT.findall(handout(week.notebook).code[0]))


def _of_cells(cells: list[Cell]) -> Notebook:
    def text(cell: Cell) -> str:
        return re.sub(r"\r\n?", "\n", "".join(cell.source)).rstrip()

    texts = [(text(cell), cell.cell_type == "code") for cell in cells]
    return Notebook(
        tuple(source for source, is_code in texts if is_code),
        tuple(source for source, is_code in texts if not is_code),
        tuple(source for source, _ in texts),
        any(cell.is_from_solutions for cell in cells),
    )
