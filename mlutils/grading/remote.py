"""A notebook's answers, reached through a worker that is replaced whenever it is lost."""

import pickle
import threading
import time
from collections import defaultdict
from collections.abc import Sequence
from contextlib import ExitStack
from typing import Any, Self

import msgspec

from ..checking.answers import CRASHED, FATAL, NEVER_RETURNS, Call, Error, Outcome, Source, Variant
from . import limits
from .protocol import PlainOutcome, Step
from .sandbox import Worker, kill, start_worker

#: Starting Python and parsing are the grader's work, and slow on a busy machine.
STARTUP_SECONDS = 60
TOO_SLOW = Error(NEVER_RETURNS, f"stopped at the limit of {limits.SECONDS} seconds")
ENDED = Error(CRASHED, "Python itself crashed or exited")


class Lost(Exception):
    """The worker gave no usable reply, and is gone."""

    def __init__(self, error: Error) -> None:
        super().__init__(error.message)
        self.error = error


class RemoteAnswers:
    """The `Answers` that `cells` define. Entering raises `Lost` if they cannot be parsed."""

    def __init__(self, cells: Sequence[str], exercises: Sequence[str], sandboxed: bool) -> None:
        self.cells = cells
        self._exercises = exercises
        self._sandboxed = sandboxed
        self._stack = ExitStack()
        self._worker: Worker | None = None
        #: The answers that this worker has been asked about.
        self._called: set[str] = set()
        self._serial = 0
        self._deadline = time.monotonic() + limits.NOTEBOOK_SECONDS
        self._seconds_used: dict[str, float] = defaultdict(float)
        self._outcomes: dict[bytes, Outcome] = {}
        self.steps: list[Step] = []
        #: What went wrong in `steps`, by position.
        self.errors: dict[int, Error] = {}

    def __enter__(self) -> Self:
        self._load()
        return self

    def __exit__(self, *_: object) -> None:
        self._discard_worker()

    @property
    def out_of_time(self) -> bool:
        return time.monotonic() > self._deadline

    def describe(self, name: str) -> Source | None:
        try:
            return self._ask_about(name, Source | None, _request("describe", name))
        except Lost:
            return Source()

    def run(self, call: Call) -> Outcome:
        # Every later exercise that calls this one has it tried again, on the same cases.
        request = _request("run", call)
        if request not in self._outcomes:
            self._outcomes[request] = self._run(call.reference.__name__, request)
        return self._outcomes[request]

    def vary(self, call: Call) -> list[Variant]:
        try:
            return self._ask_about(call.reference.__name__, list[Variant], _request("vary", call))
        except Lost:
            return []

    def up_to(self, cell: int) -> "RemoteAnswers":
        """The answers as they are once that cell has run, on the same clock."""
        shorter = RemoteAnswers(self.cells[: cell + 1], self._exercises, self._sandboxed)
        shorter._deadline = self._deadline
        return shorter

    def _run(self, exercise: str, request: bytes) -> Outcome:
        try:
            outcome = self._ask_about(exercise, PlainOutcome, request)
        except Lost as lost:
            outcome = Outcome(error=lost.error)
        if outcome.error and outcome.error.kind in FATAL:
            self._discard_worker()  # It may still hold all the memory it could get.
            others, self._called = self._called - {exercise}, set()
            if others and outcome.error.kind != NEVER_RETURNS:
                return self._run(exercise, request)  # One of them may be to blame.
        return outcome

    def _ask_about(self, exercise: str, kind: Any, request: bytes) -> Any:
        seconds = limits.SECONDS - self._seconds_used[exercise]
        if seconds <= 0:
            raise Lost(TOO_SLOW)
        self._load()
        self._called.add(exercise)
        start = time.monotonic()
        try:
            return self._ask(kind, request, seconds)
        finally:
            self._seconds_used[exercise] += time.monotonic() - start

    def _load(self) -> None:
        """Make sure of a worker that has run every step but those that have ended one."""
        while self._worker is None:
            if self.out_of_time:
                raise Lost(TOO_SLOW)
            self._worker = self._stack.enter_context(start_worker(self._sandboxed))
            self._called = set()
            plan = _request("plan", self.cells, self._exercises)
            self.steps = self._ask(list[Step], plan, STARTUP_SECONDS)
            for position, step in enumerate(self.steps):
                known = self.errors.get(position)
                if not self._worker or (known and known.kind in FATAL):
                    continue
                if error := step.error or self._execute(position):
                    self.errors[position] = error

    def _execute(self, position: int) -> Error | None:
        try:
            error = self._ask(Error | None, _request("execute", position), limits.SECONDS)
        except Lost as lost:
            return lost.error
        if error and error.kind in FATAL:
            self._discard_worker()
        return error

    def _ask(self, kind: Any, request: bytes, seconds: float) -> Any:
        worker = self._worker
        assert worker and worker.stdin and worker.stdout
        self._serial += 1
        stop = min(time.monotonic() + seconds, self._deadline)
        late = threading.Event()
        timer = threading.Timer(stop - time.monotonic(), _stop, (worker, late))
        timer.start()
        try:
            pickle.dump((self._serial, request), worker.stdin)
            worker.stdin.flush()
            line = worker.stdout.readline(limits.REPLY_BYTES)
            serial, reply = msgspec.json.decode(line, type=tuple[int, kind])
            if serial != self._serial:
                raise ValueError("This replies to another request.")
            return reply.restore() if kind is PlainOutcome else reply
        except (OSError, ValueError, RecursionError, msgspec.DecodeError):
            self._discard_worker()
            raise Lost(TOO_SLOW if late.is_set() else ENDED) from None
        finally:
            timer.cancel()

    def _discard_worker(self) -> None:
        self._worker = None
        self._stack.close()


def _request(method: str, *arguments: object) -> bytes:
    return pickle.dumps((method, arguments))


def _stop(worker: Worker, late: threading.Event) -> None:
    late.set()
    kill(worker)
