"""`mlutils assign` and `mlutils grade`. Each yields the lines that it has to say."""

from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import BrokenExecutor
from contextlib import closing, contextmanager, nullcontext
from dataclasses import dataclass
from pathlib import Path
from threading import RLock

from tqdm import tqdm

from ..notebook_files import COURSE, replace_file, serialize
from .batch import Terms, cores, mark_all
from .intake.submissions import Ignored, Intake, Submission
from .isolation.nursery import NoWorker, Nursery, open_nursery
from .isolation.sandbox import NoSandbox
from .isolation.view import is_visible
from .lms import read_roster
from .record import CHANGES, DATABASE, GRADES, IGNORED, SUMMARY, WRITTEN, Record, open_record
from .reports.folder import REPORTS
from .results import UNREAD
from .rows import Change, Row
from .settling import Settlement

REMEDY = (
    "On Linux, install bubblewrap (`sudo apt install bubblewrap`) and allow it user namespaces. "
    "Anywhere, grade as root in a Docker container: docs/instructors.md has the commands. "
    "--no-sandbox lets students' code read and change all that you can."
)
BUNDLE = "gradescope.zip"
MOST_CHANGES_SHOWN = 20


@dataclass(frozen=True)
class GradeOptions:
    """As on the command line."""

    paths: Sequence[Path]
    out: Path
    week: int | None
    assignment: Path | None
    roster: Path | None
    column: str | None
    seed: int | None
    jobs: int | None
    zip_encoding: str | None
    roster_encoding: str | None
    no_sandbox: bool


def assign(path: Path, out: Path) -> Iterator[str]:
    """Write the handout, and the zip for Gradescope."""
    from .assignments.assignment import Assignment  # It loads every exercise.
    from .assignments.bundle import bundle
    from .assignments.handout import handout, is_untouched

    assignment, notebook = Assignment(path), out / f"{path.stem}.ipynb"
    if out.is_file():
        raise ValueError(f"{out} is a file. Name a folder for the handout.")
    if notebook.exists() and not is_untouched(notebook.read_bytes()):
        raise ValueError(f"{notebook} has been typed in. Move it away, or name another folder.")
    out.mkdir(parents=True, exist_ok=True)
    replace_file(notebook, serialize(handout(assignment)))
    replace_file(out / BUNDLE, bundle(assignment))
    yield f"Hand out {notebook}, which is worth {assignment.points} points."
    yield f"{out / BUNDLE} is for Gradescope alone: it holds the answers."


def grade(options: GradeOptions) -> Iterator[str]:
    """Bring the grades, reports, summary and uploads in the folder up to date."""
    out, settlement = options.out, _settlement(options)
    _check_places(options)
    intake = Intake(options.paths, out, options.zip_encoding)
    found = list(intake.find(read=False))
    ignored = [file for file in found if isinstance(file, Ignored)]
    students = [file.student for file in found if isinstance(file, Submission)]
    if options.paths and not students:
        raise ValueError(f"There are no notebooks in {', '.join(map(str, options.paths))}.")
    settlement.check(students)

    title = settlement.assignment.title if settlement.assignment else ""
    with _nursery(options) as nursery, open_record(out, options.seed, title) as record:
        if record.was_interrupted and not students:
            raise ValueError("The last run has not finished. Give its download again.")
        if record.finished:
            yield f"Going on with the interrupted run, which had finished {len(record.finished)}."
        record.ignore(ignored)
        go_on = f"What was finished is in {out / GRADES}. The same command goes on from there."
        rows = None
        try:
            if nursery:
                terms = Terms(nursery, record.seed, assignment=settlement.assignment)
                submissions = map(settlement.identified, intake.submissions())
                _grade_into(record, submissions, terms, options.jobs or cores(), len(students))
            rows = settlement.settle(record)
        except KeyboardInterrupt:
            yield f"Interrupted. {go_on}"
            raise
        except BrokenExecutor:
            raise OSError(f"A judging process was killed. {go_on}") from None
        except NoWorker as error:
            raise OSError(f"A notebook could not be started ({error}). {go_on}") from None
        finally:
            changes = record.close(record.rows() if rows is None else rows, rows is not None)
        uploads = list(settlement.write_uploads(record, out))
    done = f"Graded {len(students)} with seed {record.seed}" if students else "Brought up to date"
    yield f"{done}. See {out / GRADES} and {out / SUMMARY}."
    yield from _news(rows, changes, out)
    if ignored:
        yield f"Ignored: {len(ignored)}. {out / IGNORED} says which, and why."
    yield from uploads


def _settlement(options: GradeOptions) -> Settlement:
    assignment = None
    if options.assignment:
        from .assignments.assignment import Assignment  # It loads every exercise.

        assignment = Assignment(options.assignment)
    if options.week is not None and not any(COURSE.glob(f"{options.week:02}_*.ipynb")):
        raise ValueError(f"The course has no week {options.week}.")
    roster = read_roster(options.roster, options.roster_encoding) if options.roster else None
    return Settlement(options.week, assignment, roster, options.column)


def _check_places(options: GradeOptions) -> None:
    out, folder = options.out, options.out.resolve()
    if out.is_file():
        raise ValueError(f"{out} is a file. Name a folder for the grades.")
    if not options.paths and not (out / DATABASE).exists():
        raise ValueError(f"Name the submissions to grade. {out} holds no grades yet.")
    for path in map(Path.resolve, options.paths):
        if path == folder or path.is_relative_to(folder / REPORTS):
            raise ValueError(f"{out} holds the submissions. Name another folder for the grades.")
    for path in filter(None, (*options.paths, out, options.assignment, options.roster)):
        if not options.no_sandbox and is_visible(path):
            raise ValueError(f"Students' code could read {path}. Move it out of the package.")


@contextmanager
def _nursery(options: GradeOptions) -> Iterator[Nursery | None]:
    """None if there is nothing to run."""
    try:
        with open_nursery(not options.no_sandbox) if options.paths else nullcontext() as nursery:
            yield nursery
    except NoSandbox as problem:
        raise ValueError(f"Nothing was graded, because {problem}. {REMEDY}") from None


def _grade_into(
    record: Record, submissions: Iterable[Submission], terms: Terms, jobs: int, total: int
) -> None:
    def remaining() -> Iterator[Submission]:
        for submission in submissions:
            if record.take_over(submission):
                bar.update()
            else:
                yield submission

    # Its own lock may start a Python that imports from the current folder, students' files too.
    tqdm.set_lock(RLock())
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
    if flagged := sum(row.needs_attention for row in rows):
        yield f"Needing your attention: {flagged}. The status column says why."
    if unread := sum(mark.status == UNREAD for row in rows for mark in row.entry.result.marks):
        yield f"Written answers to read: {unread}. Enter their points in {out / WRITTEN}."
