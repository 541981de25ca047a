"""One worker as the judge sees it: requests go in, replies come out, and its time is counted.

The clock is never asked. A worker is charged for the processor time that it uses, and for each
tick that it spends asleep. Waiting for a core or for the disk is free, and so is a pause.
"""

import socket
import sys
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from typing import Any

import psutil

from ...checking.answers import CRASHED, NEVER_RETURNS, Error
from .. import limits
from . import scratch
from .nursery import NoWorker, Nursery
from .protocol import decode

TICK_SECONDS = 0.1
PIECE_BYTES = 8192
TOO_SLOW = Error(NEVER_RETURNS, f"stopped at the limit of {limits.SECONDS} seconds")
ENDED = Error(CRASHED, "Python itself crashed or exited")
NO_SPACE = Error("OSError", "No space left for the files that it writes")


class Lost(Exception):
    """The worker gave no usable reply."""

    def __init__(self, error: Error) -> None:
        super().__init__(error.message)
        self.error = error


class Worker:
    def __init__(self, nursery: Nursery, modules: Sequence[str] = ()) -> None:
        self._computing = self._asleep = 0.0
        self._channel, far_end = socket.socketpair()
        with ExitStack() as stack:
            stack.enter_context(self._channel)
            with far_end:
                pid, self._scratch = stack.enter_context(nursery.start(far_end, modules))
            if not self._channel.recv(1):  # Its greeting.
                raise NoWorker("a worker ended as it started")
            self._process = psutil.Process(pid)
            self._channel.settimeout(TICK_SECONDS)
            self._stack = stack.pop_all()

    @property
    def seconds(self) -> float:
        """What it has been charged so far."""
        return self._computing + self._asleep

    def close(self) -> None:
        self._stack.close()

    def ask(self, request: bytes, kind: Any) -> Any:
        """Return a reply of the type `kind`, or raise `Lost`."""
        try:
            self._count_computing()
            self._allowed = self.seconds + limits.SECONDS
            unsent, reply = memoryview(request), b""
            while unsent:
                unsent = unsent[self._patiently(self._channel.send, unsent) :]
            for _ in range(limits.REPLY_BYTES // PIECE_BYTES):
                reply += (piece := self._patiently(self._channel.recv, PIECE_BYTES))
                if not piece or piece.endswith(b"\n"):
                    break
            self._check_scratch()
            return decode(reply, kind)
        except (OSError, ValueError, psutil.Error):
            raise Lost(ENDED) from None

    def _patiently(self, transfer: Callable[[Any], Any], argument: Any) -> Any:
        while True:
            try:
                return transfer(argument)
            except TimeoutError:
                if not self._count_computing() and self._is_idle():
                    self._asleep += TICK_SECONDS
                if self.seconds > self._allowed:
                    raise Lost(TOO_SLOW) from None
                self._check_scratch()

    def _check_scratch(self) -> None:
        if self._scratch and scratch.is_full(self._scratch):
            raise Lost(NO_SPACE)

    def _count_computing(self) -> bool:
        """Whether it has computed since the last count."""
        times, before = self._process.cpu_times(), self._computing
        self._computing = times.user + times.system
        return self._computing > before

    def _is_idle(self) -> bool:
        status = self._process.status()
        if status == psutil.STATUS_STOPPED:
            # Left behind by a pause, which costs it one tick; or it stops itself, again and again.
            self._process.resume()
        # Only Linux tells a process that sleeps from one that waits for a core.
        waiting = (psutil.STATUS_RUNNING, psutil.STATUS_DISK_SLEEP)
        return sys.platform != "linux" or status not in waiting
