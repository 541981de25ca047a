"""Which of a notebook's variables a cell sets and which it needs, told without running it."""

import ast
import dis
import re
import warnings
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from types import CodeType

from ..notebook_files import Cell, source_of

#: IPython's own lines, such as `%%time` and `!ls`. `%time` may have Python after it.
MAGIC = re.compile(r"^([ \t]*)(?:%time |[%!](?![= ]).*)", re.MULTILINE)
DEFINITION = re.compile(r"^def +(\w+)", re.MULTILINE)
STAR_IMPORT = re.compile(r"\bimport +\*")
STUB = "raise NotImplementedError"


@dataclass
class Names:
    sets: set[str] = field(default_factory=set)
    #: Those that it takes from other cells.
    needs: set[str] = field(default_factory=set)
    #: Those of `sets` that come from an import.
    imports: set[str] = field(default_factory=set)
    #: False if it may set more, as with `import *`.
    complete: bool = True


def names_in(cell: Cell) -> Names:
    if cell["cell_type"] != "code":
        return Names()
    source = source_of(cell)
    code = _compile(source) or _compile(MAGIC.sub(r"\1", source))
    if code is None:
        defined = set(DEFINITION.findall(source))
        return Names(defined, set(re.findall(r"\w+", source)) - defined, complete=False)
    names = Names(complete=not STAR_IMPORT.search(source))
    # Bytecode comes in the order in which it runs, and has the scopes worked out.
    steps = [step for step in dis.get_instructions(code) if step.opname != "EXTENDED_ARG"]
    for before, step in pairwise(steps):
        if step.opname in ("STORE_NAME", "STORE_GLOBAL"):
            names.sets.add(step.argval)
            if before.opname.startswith("IMPORT"):
                names.imports.add(step.argval)
        elif step.opname in ("LOAD_NAME", "LOAD_GLOBAL") and step.argval not in names.sets:
            names.needs.add(step.argval)
    names.needs |= set(_used_by_functions(code)) - names.sets
    return names


def exercises_in(cell: Cell) -> set[str]:
    """The exercises that a cell of the course asks for."""
    return names_in(cell).sets if STUB in source_of(cell) else set()


def _compile(source: str) -> CodeType | None:
    try:
        with warnings.catch_warnings(action="ignore"):
            return compile(source, "cell", "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None


def _used_by_functions(code: CodeType) -> Iterator[str]:
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            steps = dis.get_instructions(inner)
            yield from (s.argval for s in steps if s.opname in ("LOAD_GLOBAL", "LOAD_NAME"))
            yield from _used_by_functions(inner)
