"""Which cell of one version of a notebook became which of another. Ids may be lost or wrong."""

import re
from collections.abc import Callable, Iterable, Sequence
from difflib import SequenceMatcher

from ..notebook_files import Cell, source_of
from .names import exercises_in, names_in

#: The share of their words that two cells must have in common, if nothing else ties them.
ALIKE = 0.6


def text_of(cell: Cell) -> tuple[str, ...]:
    """A cell's type and lines, without the white space that editors change by themselves."""
    lines = (line.rstrip() for line in source_of(cell).splitlines())
    return (cell["cell_type"], *filter(None, lines))


def nearest_edition(cells: Sequence[Cell], editions: Iterable[list[Cell]]) -> list[Cell] | None:
    """The edition that `cells` have most in common with, if any; in a tie, the first."""
    ours = set(map(text_of, cells))

    def overlap(edition: list[Cell]) -> float:
        theirs = set(map(text_of, edition))
        return len(ours & theirs) / len(ours | theirs)

    best = max(editions, key=overlap)
    return best if overlap(best) else None


def match(before: Sequence[Cell], after: Sequence[Cell]) -> dict[int, int]:
    """The index in `after` of each cell of `before` that is still there, changed or not."""
    texts_before, texts_after = [*map(text_of, before)], [*map(text_of, after)]
    asked = [*map(exercises_in, before)]
    found: dict[int, int] = {}

    def pair_by(score: Callable[[int, int], float]) -> None:
        free = [j for j in range(len(after)) if j not in found.values()]
        pairs = [(score(i, j), i, j) for i in range(len(before)) if i not in found for j in free]
        for value, i, j in sorted(pairs, key=lambda pair: -pair[0]):
            if value and i not in found and j not in found.values():
                found[i] = j

    def same_id(i: int, j: int) -> bool:
        return before[i]["id"] == after[j].get("id")

    pair_by(lambda i, j: (texts_before[i] == texts_after[j]) * (1 + same_id(i, j)))
    pair_by(same_id)
    pair_by(lambda i, j: bool(asked[i] and asked[i] <= names_in(after[j]).sets))
    # Stubs all look alike.
    pair_by(lambda i, j: 0 if asked[i] else _likeness(before[i], after[j]))
    return found


def splits(before: Sequence[Cell], after: Sequence[Cell]) -> dict[int, list[int]]:
    """For each cell of `before` that was only cut up, the indexes of its pieces in `after`."""
    texts = [*map(text_of, after)]
    whole = set(map(text_of, before))
    found: dict[int, list[int]] = {}
    free = [j for j, text in enumerate(texts) if text not in whole]
    for i, (kind, *rest) in enumerate(map(text_of, before)):
        pieces = []
        for j in free:
            piece_kind, *lines = texts[j]
            if piece_kind == kind and lines and lines == rest[: len(lines)]:
                pieces.append(j)
                rest = rest[len(lines) :]
        if pieces and not rest and text_of(before[i]) not in texts:
            found[i] = pieces
            free = [j for j in free if j not in pieces]
    return found


def _likeness(one: Cell, other: Cell) -> float:
    if one["cell_type"] != other["cell_type"]:
        return 0
    first, second = (re.findall(r"\w+", source_of(cell)) for cell in (one, other))
    words = SequenceMatcher(None, first, second, autojunk=False)
    ratio = words.ratio() if words.quick_ratio() >= ALIKE else 0
    return ratio if ratio >= ALIKE else 0
