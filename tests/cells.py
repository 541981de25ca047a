"""Which names pass from one cell of a notebook to another."""

import builtins
import dis
from dataclasses import dataclass
from types import CodeType

from mlutils.notebook_files import source_of


@dataclass(frozen=True)
class Names:
    bound: set[str]
    #: Read before the cell has bound them.
    needed: set[str]
    #: For each function that the cell defines, the notebook's names that a call will read.
    captured: dict[str, set[str]]


def globals_of(code):
    found = {step.argval for step in dis.get_instructions(code) if step.opname == "LOAD_GLOBAL"}
    return found.union(*(globals_of(c) for c in code.co_consts if isinstance(c, CodeType)))


def reached(names, captured):
    """`names`, and all that the functions among them read."""
    more = names.union(*(captured.get(name, ()) for name in names))
    return names if more == names else reached(more, captured)


def names_in(source):
    bound, needed, captured = set(), set(), {}
    # Bytecode has the reads and writes in the order in which they happen, with scopes resolved.
    for step in dis.get_instructions(compile(source, "<cell>", "exec")):
        if step.opname == "STORE_NAME":
            bound.add(step.argval)
        elif step.opname == "LOAD_NAME":
            needed |= {step.argval} - bound
        elif isinstance(step.argval, CodeType):
            captured[step.argval.co_name] = globals_of(step.argval)
            needed |= globals_of(step.argval) - bound
    return Names(bound, needed, captured)


def code_cells(notebook):
    return {c["id"]: source_of(c) for c in notebook["cells"] if c["cell_type"] == "code"}


def lasting_names(notebook):
    """Each name that must keep its value after its cell has ended, with the cells that bind it."""
    cells = {cell: names_in(source) for cell, source in code_cells(notebook).items()}
    lasting = set().union(*(names.needed for names in cells.values()))
    captured = {name: read for names in cells.values() for name, read in names.captured.items()}
    return {
        name: [cell for cell, names in cells.items() if name in names.bound]
        for name in reached(lasting, captured) - {*dir(builtins), "display"}
    }
