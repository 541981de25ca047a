"""A merged notebook in the making: every cell that might go into it, and how it is written."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property
from itertools import count

from ..notebook_files import Cell
from .names import Names, names_in

NOTE = "**Course update.**"
VALID_ID = re.compile(r"[\w-]{1,64}", re.ASCII)
WIDGET = "application/vnd.jupyter.widget-view+json"


class Role(Enum):
    COURSE = auto()
    LEARNER = auto()
    #: The learner's version of a code cell that the course changed too. It is kept, but not run.
    SET_ASIDE = auto()
    #: The course's old version of a cell. Left out, unless the learner's code needs it.
    OUTDATED = auto()
    #: A cell that the learner deleted or rewrote. Left out, unless the course's new code needs it.
    DECLINED = auto()


@dataclass(eq=False)
class Entry:
    cell: Cell
    role: Role
    #: What to tell the learner, in a cell above this one.
    notes: list[str] = field(default_factory=list)
    #: Where it stood in the learner's notebook, if it did.
    place: int | None = None
    #: Whether the course has added or changed it.
    is_new: bool = False
    #: Whether the update may make it raise, which must not stop Run All.
    may_fail: bool = False

    @cached_property
    def names(self) -> Names:
        return names_in(self.cell)

    @property
    def runs(self) -> bool:
        return self.role in (Role.COURSE, Role.LEARNER)


def cells_of(entries: Sequence[Entry], course_ids: set[str]) -> list[Cell]:
    cells = [cell for entry in entries for cell in _written(entry)]
    taken = course_ids | {str(cell.get("id")) for cell in cells}
    spare_ids = (name for n in count() if (name := f"yours-{n}") not in taken)
    seen = set()
    for cell in cells:
        own = cell.get("id")
        if not isinstance(own, str) or not VALID_ID.fullmatch(own) or own in seen:
            cell["id"] = next(spare_ids)
        seen.add(cell["id"])
    return cells


def _written(entry: Entry) -> Iterator[Cell]:
    if entry.role in (Role.OUTDATED, Role.DECLINED):
        return
    notes = entry.notes
    cell: Cell = {"metadata": {}, **entry.cell}
    if entry.role is Role.SET_ASIDE:
        cell = {"cell_type": "raw", "metadata": {}, "source": cell["source"]}
        notes = [*notes, "Yours does not run now. To run it, change its type from Raw to Code."]
    elif cell["cell_type"] == "code":
        outputs = [out for out in cell.get("outputs") or () if WIDGET not in out.get("data", ())]
        cell |= {"outputs": outputs, "execution_count": cell.get("execution_count")}
        if entry.may_fail:
            tags = [*dict.fromkeys([*cell["metadata"].get("tags", ()), "raises-exception"])]
            cell["metadata"] = cell["metadata"] | {"tags": tags}
    if notes:
        text = " ".join([NOTE, *notes])
        yield {"cell_type": "markdown", "metadata": {}, "source": text.splitlines(keepends=True)}
    yield cell
