"""What can be told from a submitted notebook's text, without running any of it."""

import json
import re
from dataclasses import dataclass
from functools import cache

import msgspec

from ..exercises import WEEKS
from ..exercises.week import Week
from ..notebook_files import COURSE
from . import limits

DEFINITION = re.compile(r"^[ \t]*def +(\w+) *\(([^)]*)\)?", re.MULTILINE)
ALIAS = re.compile(r"^(\w+) *= *(?:lambda\b|borrow\(|[^\W\d][\w.]*\s*$)", re.MULTILINE)
CHECK = re.compile(r"^check\((\w+)\)", re.MULTILINE)
IMPORT = re.compile(r"^(?:from \S+ import \([^)]*\)|(?:from|import) .*)", re.MULTILINE)
OTHER_FORMATS = {b"%PDF": "a PDF", b"PK\3\4": "a zip or Word file", b"<": "a web page"}


class Cell(msgspec.Struct):
    cell_type: str
    source: str | list[str] = ""


class _File(msgspec.Struct):
    cells: list[Cell]


@dataclass(frozen=True)
class Notebook:
    code: tuple[str, ...]
    #: Markdown and raw cells.
    prose: tuple[str, ...]

    def definitions(self) -> list[tuple[str, str]]:
        """The name and parameters of each `def`, in order."""
        return [found for cell in self.code for found in DEFINITION.findall(cell)]


def parse(content: bytes) -> Notebook:
    """Raise ValueError, naming the cause, if this is not a notebook."""
    if not content.strip():
        raise ValueError("the file is empty")
    for signature, kind in OTHER_FORMATS.items():
        if content.lstrip().startswith(signature):
            raise ValueError(f"this is {kind}, not a notebook")
    try:
        cells = msgspec.convert(json.loads(content), _File).cells
    except msgspec.ValidationError as error:
        raise ValueError(f"JSON, but not a notebook of format 4 ({error})") from None
    except (ValueError, RecursionError) as error:
        raise ValueError(f"not valid JSON, so damaged or not a notebook ({error})") from None
    code = tuple("".join(cell.source) for cell in cells if cell.cell_type == "code")
    if sum(len(cell) + 1 for cell in code) > limits.CODE_BYTES:
        raise ValueError(f"over the limit of {limits.CODE_BYTES // limits.MEGABYTE} MB of code")
    return Notebook(code, tuple("".join(cell.source) for cell in cells if cell.cell_type != "code"))


def find_week(notebook: Notebook) -> Week | None:
    """The week that has the largest share of its exercises defined and checked here."""
    code = "\n".join(notebook.code)
    defined = {name for name, _ in notebook.definitions()} | set(ALIAS.findall(code))
    checked = set(CHECK.findall(code))

    def share(week: Week) -> float:
        names = {exercise.name for exercise in week.exercises}
        return (len(names & defined) + len(names & checked)) / len(names)

    # An earlier week's answers may have been pasted in, but hardly a later one's.
    best = max(reversed(WEEKS), key=share)
    return best if share(best) else None


@cache
def handout(name: str) -> Notebook:
    return parse((COURSE / f"{name}.ipynb").read_bytes())


def setup_code(week: Week) -> str:
    """The handout's imports, which hold even if the student's copy has lost them."""
    return "\n".join(line for cell in handout(week.notebook).code for line in IMPORT.findall(cell))
