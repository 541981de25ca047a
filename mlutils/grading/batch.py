"""Mark many notebooks, with a judging process on every core."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Generator, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from multiprocessing.connection import Connection

from .results import Result
from .submissions import Submission


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def mark_all(
    submissions: Iterable[Submission], seed: int, sandboxed: bool, jobs: int
) -> Generator[tuple[Submission, Result], None, None]:
    """Yield results as they finish. Only a few notebooks are in memory at a time."""
    context = multiprocessing.get_context("spawn")
    lifeline, held_end = context.Pipe(duplex=False)
    running: dict[Future[Result], Submission] = {}

    def finished() -> Iterator[tuple[Submission, Result]]:
        for future in wait(running, return_when=FIRST_COMPLETED).done:
            yield running.pop(future), future.result()

    # `held_end` closes first, so that an interrupted batch does not wait for its judges.
    with ProcessPoolExecutor(jobs, context, _start_judge, (lifeline,)) as judges, held_end:
        for submission in submissions:
            if submission.problem:
                yield submission, Result(submission.problem)
                continue
            running[judges.submit(_mark, submission.content, seed, sandboxed)] = submission
            if len(running) >= 2 * jobs:
                yield from finished()
        while running:
            yield from finished()
        judges.shutdown()


def _start_judge(lifeline: Connection) -> None:
    def end_with_the_batch() -> None:
        try:
            lifeline.recv()
        finally:
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=end_with_the_batch, daemon=True).start()


def _mark(content: bytes, seed: int, sandboxed: bool) -> Result:
    from .marking import mark  # Only a judge needs every exercise loaded.

    try:
        return mark(content, seed, sandboxed)
    except Exception as error:  # Whatever this notebook did, the others are still to be graded.
        return Result(f"check by hand: the grader failed with {type(error).__name__}")
