"""An exception from a learner's code, as plain data that points into that code."""

from itertools import islice
from typing import Any

from ..answers import NEVER_RETURNS, OUT_OF_MEMORY, Error
from .outline import place_in
from .surroundings import MOST_CHARACTERS
from .watch import Stopped

#: All that an answer can end with, but for the learner's own interrupt.
FAILURES = (Exception, SystemExit, Stopped)


def summarize(error: BaseException, variables: dict[str, Any]) -> Error:
    if isinstance(error, Stopped | MemoryError):
        is_memory = not isinstance(error, Stopped) or error.memory
        return Error(OUT_OF_MEMORY if is_memory else NEVER_RETURNS, str(error)[:MOST_CHARACTERS])
    place, entry = None, error.__traceback__
    while entry:
        code = entry.tb_frame.f_code
        line, last, start, end = next(islice(code.co_positions(), entry.tb_lasti // 2, None))
        if entry.tb_frame.f_globals is variables and line:
            name = place.function if place and code.co_name[0] == "<" else code.co_name
            place = place_in(
                code.co_filename, name, line, start or 0, end if last == line else None
            )
        entry = entry.tb_next
    text = place.line.strip()[:MOST_CHARACTERS] if place else ""
    return Error(type(error).__name__, str(error)[:MOST_CHARACTERS], text, place if text else None)
