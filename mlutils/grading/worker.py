"""The process that runs a student's code. It is never told an expected value or a score."""

import __future__

import ast
import builtins
import gc
import linecache
import os
import pickle
import re
import sys
import threading
from collections.abc import Sequence
from queue import SimpleQueue
from types import ModuleType
from typing import Any, BinaryIO

import numpy as np

from ..checking.answers import Call, Error, Source, Variant
from ..checking.namespace import MOST_CHARACTERS, Namespace
from . import limits
from .cells import Statement, Unparsed, read_cell
from .protocol import PlainOutcome, Step, encode
from .statements import select

#: The notebook may have asked for this, in a statement that nothing reads.
LAZY_ANNOTATIONS = __future__.annotations.compiler_flag


class Kernel:
    """A notebook's namespace. Each public method answers the request of the same name."""

    def __init__(self) -> None:
        module = sys.modules["__main__"] = ModuleType("__main__")
        self._variables = vars(module)
        self._answers = Namespace(self._variables)
        self._numpy = dict(vars(np))
        vars(builtins).update(display=print, get_ipython=_NoShell, exit=sys.exit, quit=sys.exit)

    def plan(self, cells: Sequence[str], exercises: Sequence[str]) -> list[Step]:
        """List what must run, then what does not parse. None of the student's code runs yet."""
        pieces = [(i, p) for i, cell in enumerate(cells) for p in _pieces(cell, f"<cell {i}>")]
        statements = [(i, piece) for i, piece in pieces if isinstance(piece, Statement)]
        self._exercises = exercises
        self._statements = []
        steps = []
        for position, names in select([piece.node for _, piece in statements], exercises).items():
            cell, statement = statements[position]
            self._statements.append(statement)
            steps.append(Step(cell, tuple(sorted(names)), _first_line(statement)))
        return steps + [_broken(i, piece) for i, piece in pieces if isinstance(piece, Unparsed)]

    def execute(self, position: int) -> Error | None:
        statement = self._statements[position]
        before = {name: self._variables.get(name) for name in self._exercises}
        try:
            module = ast.Module([statement.node], [])
            exec(compile(module, statement.filename, "exec", LAZY_ANNOTATIONS), self._variables)
        except BaseException as error:
            message = str(error)[:MOST_CHARACTERS]
            return Error(type(error).__name__, message, _first_line(statement))
        finally:
            vars(np).update(self._numpy)
            # `cost = cost(w, X, y)` in a later cell is no new definition of the function.
            for name, function in before.items():
                if callable(function) and not callable(self._variables.get(name)):
                    self._variables[name] = function
        return None

    def describe(self, name: str) -> Source | None:
        return self._answers.describe(name)

    def run(self, call: Call) -> PlainOutcome:
        outcome = self._answers.run(call)
        vars(np).update(self._numpy)
        return PlainOutcome.of(outcome)

    def vary(self, call: Call) -> list[Variant]:
        return self._answers.vary(call)


class _NoShell:
    """Magics and `!` commands do nothing."""

    def __getattr__(self, _name: str) -> Any:
        return lambda *_, **__: None


def _pieces(cell: str, filename: str) -> list[Statement | Unparsed]:
    try:
        return list(read_cell(cell, filename))
    except Exception as error:  # Null bytes, or nesting too deep for the parser.
        return [Unparsed(cell, Error(type(error).__name__, str(error)))]


def _first_line(statement: Statement) -> str:
    return linecache.getline(statement.filename, statement.node.lineno).strip()[:MOST_CHARACTERS]


def _broken(cell: int, piece: Unparsed) -> Step:
    names = re.findall(r"^ *def +(\w+)|^(\w+) *=", piece.text, re.MULTILINE)
    return Step(cell, tuple(map("".join, names)), piece.error.line, piece.error)


def serve() -> None:
    # The pipes move aside, so that nothing the student prints or reads can touch them.
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    for descriptor in (0, 1, 2):
        os.dup2(nowhere, descriptor)
    _restrain()
    gc.set_threshold(100_000)  # Most of a worker's life is imports, which leave little garbage.
    inbox: SimpleQueue[tuple[int, bytes]] = SimpleQueue()
    threading.Thread(target=_listen, args=(requests, inbox), daemon=True).start()
    kernel = Kernel()
    try:
        while True:
            serial, request = inbox.get()
            method, arguments = pickle.loads(request)
            replies.write(encode(serial, getattr(kernel, method)(*arguments)))
            replies.flush()
    finally:
        os._exit(1)  # Without waiting for any thread that the student started.


def _listen(requests: BinaryIO, inbox: SimpleQueue[tuple[int, bytes]]) -> None:
    """In a thread of its own, so that even an endless loop ends when the judge is gone."""
    try:
        while True:
            inbox.put(pickle.load(requests))
    finally:
        os._exit(1)


def _restrain() -> None:
    if sys.platform == "linux":
        import resource

        for kind, most in (
            (resource.RLIMIT_AS, limits.MEMORY_BYTES),
            (resource.RLIMIT_FSIZE, limits.SCRATCH_BYTES),
            (resource.RLIMIT_CPU, limits.NOTEBOOK_SECONDS),
            (resource.RLIMIT_NOFILE, 256),
            (resource.RLIMIT_CORE, 0),
        ):
            _, ceiling = resource.getrlimit(kind)
            limit = most if ceiling == resource.RLIM_INFINITY else min(most, ceiling)
            resource.setrlimit(kind, (limit, limit))
