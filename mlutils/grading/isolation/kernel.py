"""The process that runs a student's code. Verdicts are reached outside it."""

import os
import pickle
import random
import socket
import sys
import tempfile
from collections.abc import Mapping
from importlib import import_module, invalidate_caches
from pathlib import Path
from typing import Any, NoReturn

import numpy as np

from ...checking import Exercise, Feedback
from ...checking.answers import Answers
from ...scoring import judge_here, record_of
from . import demos
from .protocol import CellEnd, Pause, encode
from .shell import Shell, the_shell


def prepare() -> Shell:
    """Do what is the same for every notebook."""
    import_module("mlutils.learner")
    return the_shell()


def fall_silent() -> None:
    nowhere = os.open(os.devnull, os.O_RDWR)
    for descriptor in (0, 1, 2):
        os.dup2(nowhere, descriptor)
    os.close(nowhere)


def serve(channel: socket.socket) -> NoReturn:
    tempfile.tempdir = None
    sys.path.insert(0, "")
    sys.breakpointhook = lambda *_, **__: None
    # An answer that draws from these gets the same grade every time.
    random.seed(0)
    np.random.seed(0)  # noqa: NPY002
    try:
        Kernel(channel, prepare()).serve(b"!")
    finally:
        os._exit(1)  # Without waiting for any thread that the student started.


class Kernel:
    """Each public method but `serve` answers the request of the same name."""

    def __init__(self, channel: socket.socket, shell: Shell) -> None:
        self._channel, self._requests = channel, channel.makefile("rb")
        self._shell = shell
        self._numpy = dict(vars(np))
        self._record = record_of(shell.user_ns)
        #: What the judge's questions are about: the answer being checked, or else the notebook.
        self._answers: Answers | None = None
        self._pauses = 0
        self._is_answering = False
        shell.before_statement = lambda: self._pause(Pause())
        self._record.judge = self._check

    def serve(self, reply: bytes) -> bool:
        """Send `reply`, and answer requests until a paused cell is told to go on."""
        while True:
            self._channel.sendall(reply)
            method, arguments = pickle.load(self._requests)
            if method not in ("resume", "interrupt"):
                reply = encode(getattr(self, method)(*arguments))
            elif not self._pauses:
                reply = encode(CellEnd(None))  # The cell ended sooner than in an earlier worker.
            elif method == "interrupt":
                raise KeyboardInterrupt
            else:
                return arguments[0]

    def furnish(self, files: Mapping[str, bytes]) -> bool:
        for name, content in files.items():
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            Path(name).write_bytes(content)
        return True

    plan = staticmethod(demos.plan)

    def run_cell(self, code: str) -> CellEnd:
        invalidate_caches()  # The last cell may have written a module.
        return CellEnd(self._shell.run(code))

    def answers(self, method: str, arguments: tuple[Any, ...], options: dict[str, Any]) -> Any:
        self._answers = self._answers or self._record.answers()
        vars(np).update(self._numpy)  # The notebook may have replaced `np.allclose`.
        self._is_answering = True
        try:
            return getattr(self._answers, method)(*arguments, **options)
        finally:
            self._is_answering = False

    def _check(self, exercise: Exercise, answers: Answers) -> Feedback:
        if self._is_answering:  # An answer has called `check`.
            return judge_here(exercise, answers)
        if self._pause(Pause(exercise.name), answers):
            return Feedback(exercise.name, "passed", "", points=exercise.points)
        return Feedback(exercise.name, "not yet", "")

    def _pause(self, pause: Pause, answers: Answers | None = None) -> bool:
        if self._is_answering:
            return False
        self._answers = answers
        self._pauses += 1
        try:
            return self.serve(encode(pause))
        finally:
            self._answers = None
            self._pauses -= 1
