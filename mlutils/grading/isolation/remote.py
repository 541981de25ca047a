"""A notebook that runs in a worker. A lost worker is replaced, and brought to the same point."""

import inspect
import pickle
import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, partial
from io import BytesIO
from types import FunctionType
from typing import Any, cast, get_origin, get_type_hints

from ...checking.answers import OUT_OF_MEMORY, Answers, Error, Outcome
from ...exercises.assigned import OWN_MODULE
from .. import limits
from .nursery import Nursery
from .protocol import CellEnd, Pause, Plan, Withheld
from .worker import ENDED, Lost, Worker

#: Imported before the fork, for a notebook whose code has the word.
HEAVY_MODULES = {
    "pyplot": "matplotlib.pyplot",
    "plots": "mlutils.plots",
    "special": "scipy.special",
    "optimize": "scipy.optimize",
    "stats": "scipy.stats",
    "pandas": "pandas",
    "sklearn": "sklearn.base",
}
Step = Pause | CellEnd


class Abandoned(Exception):
    """The notebook can be run no further."""


class RemoteNotebook:
    def __init__(self, nursery: Nursery, files: Mapping[str, bytes], code: str) -> None:
        """The `files` will lie beside the notebook. `code` only tells what to import beforehand."""
        words = set(re.findall(r"\w+", code))
        modules = [module for word, module in HEAVY_MODULES.items() if word in words]
        self._start = partial(Worker, nursery, modules)
        self._worker: Worker | None = None
        self._seconds_of_lost_workers = 0.0
        self._given_up = ""
        #: The requests that bring a new worker to this point, each with the type of its reply.
        self._history: list[tuple[bytes, Any]] = [(_request("furnish", files), bool)]
        #: What is known of the answers at this point.
        self._replies: dict[bytes, Any] = {}
        #: The error that ended each cell, by its code.
        self.errors: dict[str, Error] = {}
        self.answers = cast(Answers, _RemoteAnswers(self))

    def plan(self, cells: Sequence[str], given: Sequence[bool], exercises: Sequence[str]) -> Plan:
        try:
            return self._ask(_request("plan", cells, given, exercises), Plan)
        except Lost:
            return Plan(tuple(cells))

    def run_cell(self, code: str, passed: Mapping[str, object]) -> Iterator[str]:
        """Yield the name in each `check`, which waits, and then returns whether it has `passed`."""
        request, instead = _request("run_cell", code), [_request("run_cell", "")]
        while True:
            try:
                step = self._advance(request)
            except Lost as lost:
                # As a student would interrupt the cell, and keep what it had done until then.
                self.errors[code] = lost.error
                if not instead:
                    raise Abandoned("one of its cells could not be stopped") from None
                request = instead.pop()
                continue
            if isinstance(step, CellEnd):
                break
            if step.checking:
                yield step.checking
            request, instead = _request("resume", step.checking in passed), [_request("interrupt")]
        if step.error:
            self.errors.setdefault(code, step.error)

    def ask_answers(self, method: str, *arguments: object, **options: object) -> Any:
        request = _request("answers", method, arguments, options)
        if request not in self._replies:
            try:
                self._replies[request] = self._ask_twice(request, _return_type(method))
            except Lost as lost:
                self._replies[request] = lost
        if isinstance(reply := self._replies[request], Lost):
            raise reply
        return reply

    def close(self) -> None:
        if self._worker:
            self._seconds_of_lost_workers += self._worker.seconds
            self._worker.close()
            self._worker = None

    def _advance(self, request: bytes) -> Step:
        self._replies.clear()
        step = self._ask_twice(request, Step)
        self._history.append((request, Step))
        return step

    def _ask_twice(self, request: bytes, kind: Any) -> Any:
        """A crash may be the fault of an earlier call or of the machine, unless it comes again."""
        try:
            return self._ask(request, kind)
        except Lost as lost:
            if lost.error.kind not in (ENDED.kind, OUT_OF_MEMORY):
                raise
        return self._ask(request, kind)

    def _ask(self, request: bytes, kind: Any) -> Any:
        worker = self._worker or self._restart()
        if self._seconds_of_lost_workers + worker.seconds > limits.NOTEBOOK_SECONDS:
            self._given_up = f"stopped at the limit of {limits.NOTEBOOK_SECONDS} seconds"
        if self._given_up:
            raise Abandoned(self._given_up)
        try:
            reply = worker.ask(request, kind)
            error = getattr(reply, "error", None)
            if isinstance(error, Error) and error.kind == OUT_OF_MEMORY:
                raise Lost(error)  # It may still hold all the memory that it could get.
        except Lost:
            self.close()
            raise
        return reply

    def _restart(self) -> Worker:
        self._worker = self._start()
        try:
            for request, kind in self._history:
                self._worker.ask(request, kind)
        except Lost:
            self._given_up = "its cells did not run the same way twice"
        return self._worker


class _RemoteAnswers:
    """Forwards each method of `Answers`."""

    def __init__(self, notebook: RemoteNotebook) -> None:
        self._notebook = notebook

    def __getattr__(self, method: str) -> Any:
        if not hasattr(Answers, method):
            raise AttributeError(method)
        return partial(self._forward, method)

    def _forward(self, method: str, *arguments: object, **options: object) -> Any:
        try:
            return self._notebook.ask_answers(method, *arguments, **options)
        except Lost as lost:
            if _return_type(method) is Outcome:
                return Outcome(error=lost.error)
            if get_origin(_return_type(method)) is list:
                return []  # An experiment that found nothing.
            raise


class _Pickler(pickle.Pickler):
    """An instructor's answer stays with the judge. The worker needs only its signature."""

    def reducer_override(self, value: Any) -> Any:
        if type(value) is FunctionType and value.__module__.startswith(OWN_MODULE):
            return Withheld, (value.__name__, tuple(inspect.signature(value).parameters))
        return NotImplemented


def _request(method: str, *arguments: object) -> bytes:
    _Pickler(stream := BytesIO()).dump((method, arguments))
    return stream.getvalue()


@cache
def _return_type(method: str) -> Any:
    return get_type_hints(getattr(Answers, method))["return"]
