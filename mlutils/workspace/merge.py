"""Carry a learner's work from the edition that they were given into a new one, cell by cell."""

from collections import defaultdict
from collections.abc import Sequence
from difflib import SequenceMatcher

from ..notebook_files import Cell, source_of
from .draft import Entry, Role, cells_of
from .matching import match, splits, text_of
from .names import exercises_in, names_in
from .wiring import rewire


def merge(old: Sequence[Cell], work: Sequence[Cell], new: Sequence[Cell]) -> list[Cell]:
    """The cells of `new`, with all that `work` changed in `old`. Nothing typed is lost."""
    work = [cell for cell in work if source_of(cell).strip() or cell.get("attachments")]
    entries = _in_order(old, work, new)
    exercises = {name for cell in (*old, *new) for name in exercises_in(cell)}
    old_names = {name for cell in old for name in names_in(cell).sets}
    rewire(entries, exercises, old_names)
    return cells_of(entries, {cell["id"] for cell in new})


def _in_order(old: Sequence[Cell], work: Sequence[Cell], new: Sequence[Cell]) -> list[Entry]:
    """In the course's order. An added or moved cell follows what it followed and what it needs."""
    successor = match(old, new)
    pieces = splits(old, work)
    # A cell that was only cut up counts as whole, in the place of its first piece.
    joined = {first: old[i] for i, (first, *_) in pieces.items()}
    later_pieces = {j: i for i, (_, *rest) in pieces.items() for j in rest}
    places = [j for j in range(len(work)) if j not in later_pieces]
    found = match(old, [joined.get(j, work[j]) for j in places])
    origin = {places[j]: i for i, j in found.items()}
    unmoved = _ascending([origin[j] for j in sorted(origin)])
    renewed = {i: new[successor[i]] if i in successor else None for i in range(len(old))}

    rows: dict[int, list[Entry]] = defaultdict(list)
    row_that_sets: dict[str, int] = {}
    anchor = -1
    for j, cell in enumerate(work):
        i = origin.get(j, later_pieces.get(j))
        if i is None:
            entries = [_own(cell)]
        elif j in later_pieces or j in joined:
            entries = _piece(old[i], cell, renewed[i], is_first=j in joined)
        else:
            entries = _three_way(old[i], cell, renewed[i])
        names = names_in(cell)
        if j in origin and i in unmoved and i in successor:
            row = anchor = successor[i]
        else:
            row = max([anchor, *(row_that_sets.get(name, -1) for name in names.needs)])
        row_that_sets |= dict.fromkeys(names.sets, row)
        for entry in entries:
            entry.place = j
        rows[row] += entries

    defined = {name for cell in work for name in names_in(cell).sets}
    predecessor = {k: i for i, k in successor.items()}
    for k, cell in enumerate(new):
        if k not in predecessor:
            rows[k] = [Entry(cell, Role.COURSE, is_new=True)]
        elif predecessor[k] not in found and not exercises_in(cell) & defined:
            rows[k] = [_deleted(old[predecessor[k]], cell)]
    return [entry for k in sorted(rows) for entry in rows[k]]


def _three_way(old: Cell, work: Cell, new: Cell | None) -> list[Entry]:
    if new and _same(work, new):
        return [Entry(_with_metadata(new, work), Role.COURSE)]
    if _same(work, old):
        return _replaced(old, new and _with_metadata(new, work))
    if new and (_same(old, new) or exercises_in(old)):
        return _edited(old, work, new)

    course = [Entry(new, Role.COURSE, is_new=True)] if new else []
    if work["cell_type"] != "code":
        note = "You and the course both changed the text above. Your version follows."
        return [*course, _own(work | {"id": None}, note if new else _REMOVED)]
    # The course's version runs last, so the cells after it get the variables that they expect.
    note = "You and the course both changed a cell. Your version follows, then the course's."
    return [_own(work | {"id": None}, note if new else _REMOVED, role=Role.SET_ASIDE), *course]


_REMOVED = "The course has dropped the next cell. It is kept, because you had changed it."


def _edited(old: Cell, work: Cell, new: Cell) -> list[Entry]:
    """The learner's cell takes the place of the course's."""
    metadata = work.get("metadata", {}) | new["metadata"]
    edit = Entry(work | {"id": new["id"], "metadata": metadata}, Role.LEARNER)
    if not exercises_in(old):
        return [Entry(new | {"id": None}, Role.DECLINED), edit]
    if not _same(old, new):
        edit.notes.append(
            "Your answer is kept below. The course has changed the cell that it began as, to this:"
            f"\n\n```python\n{source_of(new)}\n```\n\n"
        )
    return [edit]


def _replaced(old: Cell, new: Cell | None) -> list[Entry]:
    outdated = Entry(old | {"id": None}, Role.OUTDATED)
    return [outdated, Entry(new, Role.COURSE, is_new=True)] if new else [outdated]


def _piece(old: Cell, piece: Cell, new: Cell | None, is_first: bool) -> list[Entry]:
    if new and _same(old, new):
        return [Entry(piece | {"outputs": []} if "outputs" in piece else piece, Role.COURSE)]
    return _replaced(old, new) if is_first else []


def _deleted(old: Cell, new: Cell) -> Entry:
    if _same(old, new):
        return Entry(new, Role.DECLINED)
    note = "You had deleted the next cell. It is back, because the course has changed it."
    return Entry(new, Role.COURSE, [note], is_new=True)


def _own(cell: Cell, *notes: str, role: Role = Role.LEARNER) -> Entry:
    # To nbgrader, a copy of one of its cells would be a second cell of the same name.
    metadata = {key: value for key, value in cell.get("metadata", {}).items() if key != "nbgrader"}
    return Entry(cell | {"metadata": metadata}, role, list(notes))


def _with_metadata(new: Cell, work: Cell) -> Cell:
    """The learner's tags and folds stay."""
    return new | {"metadata": work.get("metadata", {}) | new["metadata"]}


def _same(one: Cell, other: Cell) -> bool:
    return text_of(one) == text_of(other)


def _ascending(numbers: list[int]) -> set[int]:
    """Many of `numbers` that are in order among themselves."""
    blocks = SequenceMatcher(None, numbers, sorted(numbers), autojunk=False).get_matching_blocks()
    return {number for start, _, size in blocks for number in numbers[start : start + size]}
