"""Mark many notebooks, with a judging process on every core."""

import multiprocessing
import os
from collections.abc import Generator, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from contextlib import contextmanager
from dataclasses import dataclass, field
from multiprocessing.connection import Connection
from typing import TYPE_CHECKING

from .intake.submissions import Submission
from .isolation.nursery import ENVIRONMENT, NoWorker, Nursery, end_with
from .results import Result

if TYPE_CHECKING:
    from .assignments.assignment import Assignment


@dataclass(frozen=True)
class Terms:
    """What is the same for every notebook of a run."""

    nursery: Nursery
    #: Of the run's fresh inputs, which can flag a row. With None, no unseen input is tried.
    seed: int | None
    #: To lie beside the notebook as it runs.
    files: Mapping[str, bytes] = field(default_factory=dict)
    assignment: "Assignment | None" = None


#: In a judging process, those of its batch.
_terms: Terms


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def mark_all(
    submissions: Iterable[Submission], terms: Terms, jobs: int
) -> Generator[tuple[Submission, list[Result]], None, None]:
    """Yield results as they finish. Only a few notebooks are in memory at a time."""
    context = multiprocessing.get_context("spawn")
    lifeline, held_end = context.Pipe(duplex=False)
    running: dict[Future[list[Result]], Submission] = {}

    def finished() -> Iterator[tuple[Submission, list[Result]]]:
        for future in wait(running, return_when=FIRST_COMPLETED).done:
            yield running.pop(future), future.result()

    # `held_end` closes first, so that an interrupted batch does not wait for its judges.
    with (
        _environment(ENVIRONMENT),
        ProcessPoolExecutor(jobs, context, _start_judge, (terms, lifeline)) as judges,
        held_end,
    ):
        for submission in submissions:
            if submission.problem:
                yield submission, [Result(submission.problem)]
                continue
            running[judges.submit(_mark, submission.content, submission.ids)] = submission
            if len(running) >= 2 * jobs:
                yield from finished()
        while running:
            yield from finished()
        judges.shutdown()


@contextmanager
def _environment(variables: Mapping[str, str]) -> Iterator[None]:
    """`multiprocessing` has no other way to set that of a new process."""
    before = {name: os.environ[name] for name in variables if name in os.environ}
    os.environ.update(variables)
    try:
        yield
    finally:
        for name in variables:
            del os.environ[name]
        os.environ.update(before)


def _start_judge(terms: Terms, lifeline: Connection) -> None:
    global _terms
    _terms = terms
    end_with(lifeline)


def _mark(content: bytes, ids: Sequence[str]) -> list[Result]:
    # Only a judge needs every exercise loaded.
    from .assignments.task import mark_assignment
    from .marking import mark

    try:
        if _terms.assignment:
            return [mark_assignment(content, _terms.assignment, ids, _terms.nursery, _terms.seed)]
        return mark(content, _terms.nursery, _terms.seed, _terms.files)
    except NoWorker:
        raise
    except Exception as error:  # Whatever this notebook did, the others are still to be graded.
        return [Result(f"check by hand: the grader failed with {type(error).__name__}")]
