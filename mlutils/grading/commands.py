"""`mlutils grade` and `mlutils progress`. Each yields the lines that it has to say."""

import os
from collections.abc import Iterator, Sequence
from concurrent.futures import BrokenExecutor
from contextlib import closing
from itertools import islice
from pathlib import Path

from tqdm import tqdm

from ..history import latest_work
from ..notebook_files import PROBLEMS
from . import limits
from .batch import Terms, cores, mark_all
from .intake.files import CLUTTER
from .intake.submissions import Ignored, Intake, Submission
from .isolation import sandbox
from .isolation.nursery import NoWorker, open_nursery
from .record import CHANGES, GRADES, IGNORED, REPORTS, SUMMARY, Record, open_record
from .results import GRADED
from .rows import Change, Row

REMEDY = (
    "Install bubblewrap 0.7 or later on Linux (`sudo apt install bubblewrap`, or "
    "`conda install -c conda-forge bubblewrap`) and allow it user namespaces, or pass "
    "--no-sandbox inside a throwaway container. docs/instructors.md has the details."
)
MOST_CHANGES_SHOWN = 20
MOST_PROGRESS_JOBS = 8
MOST_FOLDERS = 200


def grade(
    paths: Sequence[Path],
    out: Path,
    seed: int | None,
    sandboxed: bool,
    jobs: int | None,
    zip_encoding: str | None,
) -> Iterator[str]:
    """Bring the grades, reports and summary in `out` up to date."""
    if out.is_file():
        raise ValueError(f"{out} is a file. Name a folder for the grades.")
    folder = out.resolve()
    if any(p == folder or p.is_relative_to(folder / REPORTS) for p in map(Path.resolve, paths)):
        raise ValueError(f"{out} holds the submissions. Name another folder for the grades.")
    for path in (*paths, out):
        if sandboxed and sandbox.is_visible(path):
            raise ValueError(f"Students' code could read {path}. Move it out of the package.")
    intake = Intake(paths, out, zip_encoding)
    found = list(intake.find(read=False))
    ignored = [file for file in found if isinstance(file, Ignored)]
    if not (total := len(found) - len(ignored)):
        raise ValueError(f"There are no notebooks in {', '.join(map(str, paths))}.")
    if sandboxed and (problem := sandbox.problem()):
        raise ValueError(f"Nothing was graded, because {problem}. {REMEDY}")

    with open_nursery(sandboxed) as nursery, open_record(out, seed) as record:
        if record.finished:
            yield f"Going on with the interrupted run, which had finished {len(record.finished)}."
        record.ignore(ignored)
        go_on = f"What was finished is in {out / GRADES}. The same command goes on from there."
        is_complete = False
        try:
            _grade_into(record, intake, Terms(nursery, record.seed), jobs or cores(), total)
            is_complete = True
        except KeyboardInterrupt:
            yield f"Interrupted. {go_on}"
            raise
        except BrokenExecutor:
            raise OSError(f"A judging process was killed. {go_on}") from None
        except NoWorker as error:
            raise OSError(f"A notebook could not be started ({error}). {go_on}") from None
        finally:
            rows, changes = record.close(is_complete)
    yield f"Graded {total} with seed {record.seed}. See {out / GRADES} and {out / SUMMARY}."
    yield from _news(rows, changes, out)
    if ignored:
        yield f"Ignored: {len(ignored)}. {out / IGNORED} says which, and why."


def _grade_into(record: Record, intake: Intake, terms: Terms, jobs: int, total: int) -> None:
    def remaining() -> Iterator[Submission]:
        for submission in intake.submissions():
            if record.take_over(submission):
                bar.update()
            else:
                yield submission

    with (
        tqdm(total=total, desc="Grading", unit="notebook", mininterval=0.5) as bar,
        closing(mark_all(remaining(), terms, jobs)) as marked,
    ):
        for submission, results in marked:
            for result in results:
                record.add(submission, result)
            bar.update()


def _news(rows: Sequence[Row], changes: Sequence[Change], out: Path) -> Iterator[str]:
    if changes:
        yield f"Changed: {len(changes)}. {out / CHANGES} lists them."
    for change in changes[:MOST_CHANGES_SHOWN]:
        name = "".join(filter(str.isprintable, change.student))
        week = change.week and f", week {change.week}"
        yield f"  {name}{week}: {change.before or 'no row'} -> {change.after or 'no row'}"
    if flagged := sum(row.status != GRADED for row in rows):
        yield f"Needing your attention: {flagged}. The status column says why."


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
    if sandboxed and sandbox.problem():
        sandboxed = False
        if not is_own:
            raise ValueError(
                f"{folder} does not look like your workspace, and there is no sandbox here. If you "
                "wrote these notebooks, add --no-sandbox. For other people's, use `mlutils grade`."
            )
    with open_nursery(sandboxed) as nursery:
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
