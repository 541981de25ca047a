"""`mlutils progress`: a learner's own notebooks, marked as the grader would."""

import os
from collections.abc import Iterator
from contextlib import ExitStack
from itertools import islice
from pathlib import Path

from ..history import latest_work
from ..notebook_files import PROBLEMS
from . import limits
from .batch import Terms, cores, mark_all
from .intake.files import CLUTTER
from .intake.submissions import Intake, Submission
from .isolation.nursery import open_nursery
from .isolation.sandbox import NoSandbox

MOST_PROGRESS_JOBS = 8
MOST_FOLDERS = 200


def progress(folder: Path, sandboxed: bool, is_own: bool) -> Iterator[str]:
    """The learner's points in `folder`. Only their own notebooks run where there is no sandbox."""
    from .reports.overview import overview  # It loads every exercise.

    found = (p for part in (folder, folder / PROBLEMS) for p in part.glob("*.[iI][pP][yY][nN][bB]"))
    notebooks = sorted(path for path in found if path.name[0] != ".")
    if not notebooks:
        raise ValueError(
            f"There are no notebooks in {folder}. "
            "Run `mlutils start` first, or name the folder that holds yours."
        )
    with ExitStack() as stack:
        try:
            nursery = stack.enter_context(open_nursery(sandboxed))
        except NoSandbox:
            if not is_own:
                raise ValueError(
                    f"{folder} does not look like your workspace, and there is no sandbox here. If "
                    "you wrote these notebooks, add --no-sandbox. For other people's, use "
                    "`mlutils grade`."
                ) from None
            nursery = stack.enter_context(open_nursery(sandboxed=False))
        terms = Terms(nursery, None, _files_beside(folder))
        jobs = min(cores(), MOST_PROGRESS_JOBS)
        marked = mark_all(Intake(notebooks).submissions(), terms, jobs)
        results = {_name_in(folder, submission): found for submission, found in marked}
    yield from overview(results, latest_work(folder))


def _name_in(folder: Path, submission: Submission) -> str:
    path = Path(submission.file)
    is_problem_set = path.parent.name == PROBLEMS and (folder / path).exists()
    return path.as_posix() if is_problem_set else path.name


def _files_beside(folder: Path) -> dict[str, bytes]:
    """Copies of the learner's modules and data, so that a cell which writes changes nothing."""
    paths = []
    for parent, folders, names in islice(os.walk(folder), MOST_FOLDERS):
        folders[:] = [name for name in folders if not CLUTTER.match(name)]
        paths += [Path(parent, name) for name in names if not CLUTTER.match(name)]
    files, room = {}, limits.SCRATCH_BYTES // 2
    useful = (p for p in paths if p.is_file() and not p.is_symlink() and p.suffix != ".ipynb")
    for path in sorted(useful, key=lambda p: (p.suffix != ".py", p.stat().st_size)):
        if (room := room - path.stat().st_size - 4096) > 0:
            files[path.relative_to(folder).as_posix()] = path.read_bytes()
    return files
