"""Watch a learner's code run: stop it if it runs away, and notice calls of the course's code.

A trace function does both on every platform and in any thread, which a signal cannot.
"""

import dis
import math
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from time import perf_counter
from types import CodeType, FrameType
from typing import Any, Self

_PACKAGE = Path(__file__).parents[2]
FORMULAS, MODELS, EXERCISES = (str(_PACKAGE / name) for name in ("formulas", "models", "exercises"))
PROBLEMS = str(_PACKAGE / "exercises" / "problems")
OURS = (FORMULAS, MODELS, PROBLEMS)
MEGABYTE = 2**20


@dataclass(frozen=True)
class Limits:
    """The learner's lines that run are the same on any machine, however busy.

    Processor time and memory only catch the lines that are huge by themselves.
    """

    lines: int
    seconds: float
    memory: int
    calls: float = math.inf


ANSWER = Limits(lines=1_000_000, seconds=6, memory=96 * MEGABYTE)
EXPERIMENT = Limits(lines=20_000, seconds=0.5, memory=24 * MEGABYTE)
#: Code that takes more calls, as `sp.solve` does, is too slow to experiment on.
RECORDING = Limits(lines=100_000, seconds=1, memory=48 * MEGABYTE, calls=25_000)
#: Measuring costs more than a line. Little memory can be filled in this many seconds.
MEASURED_EVERY = 0.0005


class Stopped(BaseException):
    """Not an Exception, so that `except Exception` in the loop does not swallow it."""

    def __init__(self, memory: bool, if_swallowed: Callable[[], None]) -> None:
        super().__init__()
        self.memory = memory
        self._if_swallowed = if_swallowed

    def __del__(self) -> None:
        self._if_swallowed()


class Watch:
    def __init__(self, namespace: dict[str, Any], limits: Limits) -> None:
        self.lines = self.calls = 0
        self.course_calls: dict[str, None] = {}
        self._namespace = namespace
        self._limits = limits
        self._importing = False

    def __enter__(self) -> Self:
        self._watching = True
        self._start, self._due = _usage(), perf_counter() + MEASURED_EVERY
        self._outer_trace = sys.gettrace()
        sys.settrace(self._on_call)
        return self

    def __exit__(self, *_: object) -> None:
        self._watching = False
        sys.settrace(self._outer_trace)

    def _on_call(self, frame: FrameType, _event: str, _argument: Any) -> Any:
        code = frame.f_code
        if self._importing:
            return None
        if code.co_name == "_find_and_load":
            # A first import is slow and a second is free, so neither may count.
            self._importing = True
            return self._on_import
        # The loop may be a library's, as when NumPy iterates over something without an end.
        self.calls += 1
        self._stop_if_over(frame)
        if code.co_filename.startswith(OURS) and _is_an_answer(code):
            self._note_course_call(frame)
        if frame.f_globals is not self._namespace:
            return None
        self._follow(frame)
        return self._on_line

    def _on_import(self, _frame: FrameType, event: str, _argument: Any) -> Any:
        if event == "return":
            self._importing, self._start = False, _usage()
        return self._on_import

    def _on_line(self, frame: FrameType, _event: str, _argument: Any) -> Any:
        self.lines += 1
        self._stop_if_over(frame)
        return self._on_line

    def _follow(self, frame: FrameType) -> None:
        frame.f_trace = self._on_line
        if _jumps_to_itself(frame.f_code):
            frame.f_trace_opcodes = True

    def _note_course_call(self, frame: FrameType) -> None:
        caller = frame.f_back.f_code.co_filename if frame.f_back else ""
        if not caller.startswith((FORMULAS, MODELS, EXERCISES)):
            is_model = frame.f_code.co_filename.startswith(MODELS)
            self.course_calls["models" if is_model else frame.f_code.co_name] = None

    def _stop_if_over(self, frame: FrameType) -> None:
        too_long = self.lines > self._limits.lines or self.calls > self._limits.calls
        too_large = False
        if (now := perf_counter()) > self._due:
            self._due = now + MEASURED_EVERY
            seconds, memory = _usage()
            too_long |= seconds - self._start[0] > self._limits.seconds
            too_large = memory - self._start[1] > self._limits.memory
        if (too_long or too_large) and frame.f_globals is not globals():
            raise Stopped(too_large, lambda: self._resume(frame))

    def _resume(self, frame: FrameType | None) -> None:
        """Python drops a trace function that raises, and a bare `except` would then loop on."""
        if self._watching:
            sys.settrace(self._on_call)
            while frame:
                if frame.f_globals is self._namespace:
                    self._follow(frame)
                frame = frame.f_back


def _is_an_answer(code: CodeType) -> bool:
    """Of a problem's module, only the function with the module's name is."""
    return not code.co_filename.startswith(PROBLEMS) or Path(code.co_filename).stem == code.co_name


@lru_cache(maxsize=64)
def _jumps_to_itself(code: CodeType) -> bool:
    """`while True: pass` on one line, which Python 3.11 runs without reporting a line."""
    return bytes([dis.opmap["JUMP_BACKWARD"], 1]) in code.co_code


def _usage() -> tuple[float, int]:
    """The process's processor time, and its peak memory where the system tells."""
    if sys.platform in ("win32", "emscripten"):
        return time.process_time(), 0
    import resource

    usage = resource.getrusage(resource.RUSAGE_SELF)
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss * (1024, 1)[sys.platform == "darwin"]
