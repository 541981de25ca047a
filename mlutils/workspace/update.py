"""Bring a workspace up to date. Stopped at any point, this has lost nothing and can run again."""

import hashlib
import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import date
from functools import cache, partial
from pathlib import Path

from .. import history, notebook_files
from ..editions import editions
from ..notebook_files import COURSE, Cell, Notebook, fingerprint, replace_file, source_of, stamp_of
from .draft import NOTE
from .lab import open_notebooks
from .matching import nearest_edition
from .merge import merge
from .start_page import START_PAGE, start_page


def refresh(folder: Path, course: Path = COURSE) -> Iterator[str]:
    """Bring `folder` up to date, keeping all of the learner's work, and say what was done."""
    folder.mkdir(parents=True, exist_ok=True)
    in_use = cache(partial(open_notebooks, folder))
    added = []
    for notebook in notebook_files.notebooks_in(course):
        copy = folder / f"{notebook}.ipynb"
        try:
            if os.path.lexists(copy):
                yield from _update(notebook, folder, course, in_use)
            else:
                copy.parent.mkdir(exist_ok=True)
                replace_file(copy, (course / f"{notebook}.ipynb").read_bytes())
                added.append(copy.name)
        except (OSError, ValueError) as error:
            cause = error.strerror if isinstance(error, OSError) else error
            if os.path.lexists(copy):
                yield f"Left {copy.name} as it is: {cause}."
            elif copy.parent == folder:
                raise
            else:
                yield f"Could not write {notebook}.ipynb: {cause}."
    if added:
        what = f"{len(added)} notebooks" if len(added) > 2 else " and ".join(added)
        yield f"Copied {what} to {folder}."

    with suppress(OSError):  # Nothing depends on it.
        (folder / history.FILE).open("a").close()

    pages = {page.relative_to(course): page.read_bytes() for page in course.rglob("*.md")}
    pages[Path(START_PAGE)] = notebook_files.seal(start_page(folder, course))
    for name, content in pages.items():
        try:
            yield from _write_page(folder, name, content)
        except OSError as error:
            yield f"Could not write {name}: {error.strerror}."


def _update(
    name: str, folder: Path, course: Path, in_use: Callable[[], set[Path]]
) -> Iterator[str]:
    copy, original = folder / f"{name}.ipynb", course / f"{name}.ipynb"
    saved, latest = copy.read_bytes(), notebook_files.read(original)
    try:
        work = notebook_files.parse(saved)
        untouched = stamp_of(work) == fingerprint(work)
        given = work["cells"] if untouched else _edition_of(work, latest, editions(name, course))
    except ValueError as error:
        raise ValueError(f"{error}. To get a fresh one, rename it and start again") from None
    if fingerprint({"cells": given}) == stamp_of(latest):
        return
    if copy.resolve() in in_use():
        raise ValueError(
            "it is open in JupyterLab. To update it, save it, choose "
            "File > Close and Shut Down Notebook, and start again"
        )
    if untouched:
        _replace(copy, saved, original.read_bytes())
        yield f"Updated {copy.name}, which you had not changed."
        return

    cells = merge(given, work["cells"], latest["cells"])
    metadata = latest["metadata"] | work["metadata"] | {"mlutils": latest["metadata"]["mlutils"]}
    metadata.pop("widgets", None)
    merged = notebook_files.serialize(latest | {"cells": cells, "metadata": metadata})
    backup = _back_up(folder, copy.name, saved)
    _replace(copy, saved, merged)
    yield f"Updated {copy.name}, and kept your work. Your earlier file is {backup}."
    if any(source_of(cell).startswith(NOTE) for cell in cells):
        yield '  Your changes and the course\'s met in places. Search it for "Course update".'


def _edition_of(work: Notebook, latest: Notebook, earlier: dict[str, list[Cell]]) -> list[Cell]:
    """The cells that the learner was given."""
    known = earlier | {fingerprint(latest): latest["cells"]}
    stamp = stamp_of(work)
    # Some editors drop the stamp.
    given = known.get(stamp) if stamp else nearest_edition(work["cells"], reversed(known.values()))
    if given is None:
        raise ValueError(
            "it comes from a newer or another version of the course"
            if stamp
            else "it has no cell in common with the course's notebook of that name"
        )
    return given


def _replace(copy: Path, saved: bytes, content: bytes) -> None:
    if copy.read_bytes() != saved:
        raise ValueError("another program saved it just now. Close it there, and start again")
    replace_file(copy.resolve(), content, durable=True)


def _write_page(folder: Path, name: Path, content: bytes) -> Iterator[str]:
    page = folder / name
    present = page.read_bytes() if page.exists() else None
    if present == content:
        return
    if present and not notebook_files.is_sealed(present):
        yield f"Wrote {name} anew. Your changed one is {_back_up(folder, page.name, present)}."
    page.parent.mkdir(parents=True, exist_ok=True)
    replace_file(page, content)


def _back_up(folder: Path, name: str, content: bytes) -> Path:
    # The digest keeps one backup from replacing another; `.bak` keeps it from being graded.
    digest = hashlib.sha256(content).hexdigest()[:8]
    backup = Path("backups", f"{date.today()}-{digest}-{name}.bak")
    (folder / backup).parent.mkdir(exist_ok=True)
    replace_file(folder / backup, content, durable=True)
    return backup
