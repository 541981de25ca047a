"""Watch a learner's code run: stop an endless loop, and notice a call of the reference.

A trace function does both on every platform and in any thread, which a signal cannot.
"""

import sys
import time
from collections.abc import Callable
from math import inf
from types import CodeType, FrameType
from typing import Any, Self

#: A busy loop is stopped soon; a slow line, such as a first import, is given longer.
BUSY_LINES = 20_000
BUSY_SECONDS = 2.0
SLOW_SECONDS = 8.0


class NeverReturns(BaseException):
    """Not an Exception, so that `except Exception` in the loop does not swallow it."""

    def __init__(self, if_swallowed: Callable[[], None]) -> None:
        super().__init__()
        self._if_swallowed = if_swallowed

    def __del__(self) -> None:
        self._if_swallowed()


class Watch:
    def __init__(
        self, namespace: dict[str, Any], reference: CodeType | None = None, most_steps: float = inf
    ) -> None:
        self.ran_reference = False
        #: The learner's lines that ran, and the calls anywhere: a clock that is the same each time.
        self.lines = self.calls = 0
        self._most_steps = most_steps
        self._namespace = namespace
        self._reference = reference

    def __enter__(self) -> Self:
        self._watching = True
        self._start, self._processor_start = time.monotonic(), time.thread_time()
        self._outer_trace = sys.gettrace()
        sys.settrace(self._on_call)
        return self

    def __exit__(self, *_: object) -> None:
        self._watching = False
        sys.settrace(self._outer_trace)

    def _on_call(self, frame: FrameType, _event: str, _argument: Any) -> Any:
        self.calls += 1
        # The loop may be a library's, as when NumPy iterates over something without an end.
        self._stop_if_overdue(frame)
        if frame.f_code is self._reference:
            self.ran_reference = True
        return self._on_line if frame.f_globals is self._namespace else None

    def _resume(self, frame: FrameType | None) -> None:
        """Python drops a trace function that raises, and a bare `except` would then loop on."""
        if self._watching:
            sys.settrace(self._on_call)
            while frame:
                if frame.f_globals is self._namespace:
                    frame.f_trace = self._on_line
                frame = frame.f_back

    def _on_line(self, frame: FrameType, _event: str, _argument: Any) -> Any:
        self.lines += 1
        self._stop_if_overdue(frame)
        return self._on_line

    def _stop_if_overdue(self, frame: FrameType) -> None:
        elapsed = time.monotonic() - self._start
        # By processor time, so that a crowded machine cannot fail a right answer.
        busy = (
            self.lines > BUSY_LINES
            and elapsed > BUSY_SECONDS
            and time.thread_time() - self._processor_start > BUSY_SECONDS
        )
        overdue = busy or elapsed > SLOW_SECONDS or self.lines + self.calls > self._most_steps
        if overdue and frame.f_globals is not globals():
            raise NeverReturns(lambda: self._resume(frame))
