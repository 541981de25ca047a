"""A page asks for a check: run its cells as Run All would, and judge the last."""

import json
import linecache
import traceback
from dataclasses import replace
from importlib import import_module
from typing import Any

from ...checking import Feedback, Namespace
from ...checking.running import watch
from ...checking.running.errors import FAILURES
from ...checking.running.surroundings import muffled
from . import libraries

with libraries.sympy_postponed():
    from ...exercises import exercise_named
    from ...scoring import judge_here


def respond(request: str) -> str:
    feedback = check(**json.loads(request))
    reply = {"passed": feedback.passed, "mistake": feedback.mistake}
    missed = next(reversed(libraries.missed), None)
    return json.dumps(reply | {"html": feedback.html(typeset=True), "missed": missed})


def check(name: str, setup: str, earlier: list[str], code: str) -> Feedback:
    """`setup` is the lesson's imports and helpers, and `earlier` the answers above this one."""
    exercise = exercise_named(name)
    if exercise.symbolic:
        # Now, so that a failed download is not taken for a fault of the answer.
        import_module("mlutils.checking.running.symbolic")
    variables: dict[str, Any] = {"__name__": "__main__"}
    with libraries.sympy_postponed():
        exec(setup, variables)
    for number, cell in enumerate(earlier):
        _run(cell, f"<answer {number}>", variables)

    libraries.missed.clear()
    printed, failure = _run(code, "<your answer>", variables)
    try:
        feedback = judge_here(exercise, Namespace(variables)) if failure is None else failure
    except Exception:
        if not libraries.missed:
            raise
        message = f"This check needs `{libraries.missed[-1]}`, so it runs only in the notebook."
        return Feedback(name, "not yet", message, "checker-needs-notebook")
    if libraries.missed and not feedback.passed:
        message = (
            f"`{libraries.missed[0]}` does not run in the browser, so this could not be checked. "
            "Do without it, or download your answers and check them in the notebook."
        )
        return Feedback(name, "not yet", message, "answer-needs-notebook")
    printed = printed and f"Your code printed:\n{printed}\n"
    return replace(feedback, name=name, evidence=f"{printed}{feedback.evidence}".rstrip())


def _run(code: str, filename: str, variables: dict[str, Any]) -> tuple[str, Feedback | None]:
    """What a cell printed, and why it stopped, if it did not reach its end."""
    linecache.cache[filename] = (len(code), None, code.splitlines(keepends=True), filename)
    with muffled(variables) as heard:
        try:
            with watch.Watch(variables, watch.ANSWER):
                exec(compile(code, filename, "exec"), variables)
        except FAILURES as error:
            return heard.printed.getvalue(), _explained(error, filename)
    return heard.printed.getvalue(), None


def _explained(error: BaseException, filename: str) -> Feedback:
    if isinstance(error, watch.Stopped):
        message = "The code outside your function does not come to an end."
        return Feedback("", "not yet", message, "never-returns")
    frames = [f for f in traceback.extract_tb(error.__traceback__) if f.filename == filename]
    lines = [*traceback.format_list(frames[-3:]), *traceback.format_exception_only(error)]
    message = "Python cannot run this, so nothing was checked."
    return Feedback("", "not yet", message, "cell-fails", evidence="".join(lines).rstrip())
