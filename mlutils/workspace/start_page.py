"""The page that JupyterLab opens on: where to begin or go on."""

import re
from dataclasses import dataclass
from pathlib import Path

from .. import history, notebook_files
from ..notebook_files import Cell, notebooks_in, source_of
from .draft import NOTE
from .names import STUB, exercises_in, names_in

START_PAGE = "START_HERE.md"
PAGE = """# Linear classification

## {advice}

After a break, choose **Run ▸ Run All Cells** in the notebook. Each lesson has a problem set below
it, which asks you to use what the lesson taught.

| Notebook | Exercises begun | |
|:--|--:|:--|
{rows}

This is how things stood when you started the course this time. For your points, run `progress()` at
the end of a notebook. The top of each notebook leads to its worked solutions, the
[glossary](reference/notation.md) and the [data](reference/data.md).

For 20 minutes of new problems on what you found hard, run the command that opened this page with
`review` in place of `start`, in another terminal. Its notebook appears in `review/`.
"""


@dataclass(frozen=True)
class Standing:
    link: str
    begun: int
    exercises: set[str]
    remark: str


def start_page(folder: Path, course: Path) -> str:
    standings = [_standing(f"{name}.ipynb", folder, course) for name in notebooks_in(course)]
    rows = [
        f"| {s.link} | {f'{s.begun} of {len(s.exercises)}' if s.exercises else ''} | {s.remark} |"
        for s in standings
    ]
    return PAGE.format(advice=_advice(standings, history.latest_work(folder)), rows="\n".join(rows))


def _advice(standings: list[Standing], latest: str | None) -> str:
    furthest = max((i for i, standing in enumerate(standings) if standing.begun), default=None)
    if furthest is None:
        return f"Begin with {standings[0].link}"
    start = next((i for i, s in enumerate(standings) if latest in s.exercises), furthest)
    left = [s for s in standings[start:] + standings[:start] if s.begun < len(s.exercises)]
    return f"Go on with {left[0].link}" if left else "You have begun every exercise"


def _standing(name: str, folder: Path, course: Path) -> Standing:
    copy, original = folder / name, course / name
    given = notebook_files.read(original)["cells"]
    title = re.match(r"# (.+)", source_of(given[0]))
    link = f"[{title[1] if title else original.stem}]({name})"
    exercises = {name for cell in given for name in exercises_in(cell)}
    try:
        cells: list[Cell] = notebook_files.parse(copy.read_bytes())["cells"]
    except (OSError, ValueError) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        return Standing(link, 0, exercises, f"Cannot be read: {cause}.")
    handed_out = set(map(source_of, given))
    own = [c for c in cells if source_of(c) not in handed_out and STUB not in source_of(c)]
    begun = exercises & {name for cell in own for name in names_in(cell).sets}
    notes = sum(source_of(cell).startswith(NOTE) for cell in cells)
    remark = "Search it for “Course update”, and delete each note once read." if notes else ""
    return Standing(link, len(begun), exercises, remark)
