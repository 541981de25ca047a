"""What a learner calls in a notebook: check, hint, borrow, needs and progress."""

import gc
import inspect
import os
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from difflib import get_close_matches
from typing import Any

from .checking import Feedback, Namespace, judge, symbolic
from .checking.demo import Demo
from .checking.feedback import Message
from .checking.scoreboard import Scoreboard
from .exercises import EXERCISES, earlier_than
from .scoring import score_week, week_of

_hints_given: Counter[str] = Counter()
symbolic.warm_up()


def check(answer: Callable[..., Any]) -> Feedback:
    """Check an exercise's function, and say which mistake it makes, if any."""
    variables = sys._getframe(1).f_globals
    name = _name_of(answer, variables)
    if not callable(answer):
        message = "Give `check` the function itself, without quotes or arguments: `check(sigmoid)`."
        feedback = Feedback("check", "not yet", message, "not-a-function")
    elif name not in EXERCISES:
        feedback = Feedback(name, "not yet", _no_such_exercise(name), "unknown-exercise")
    else:
        home = getattr(inspect.unwrap(answer), "__globals__", variables)
        exercise = EXERCISES[name]
        with _no_garbage_collection():
            feedback = judge(exercise, Namespace(home, **{name: answer}), earlier_than(exercise))
    # nbgrader gives full points to any test cell that does not raise.
    if "NBGRADER_EXECUTION" in os.environ and not feedback.passed:
        raise AssertionError(str(feedback))
    return feedback


def hint(answer: Callable[..., Any] | str) -> Message:
    """Give the next hint for an exercise. After the last comes the first again."""
    name = _name_of(answer, sys._getframe(1).f_globals)
    if name not in EXERCISES:
        return Message("No hint.", _no_such_exercise(name))
    hints = EXERCISES[name].hints
    index = _hints_given[name] % len(hints)
    _hints_given[name] += 1
    return Message(f"Hint {index + 1} of {len(hints)} for {name}.", hints[index])


def borrow(answer: Callable[..., Any] | str) -> Callable[..., Any]:
    """Return the course's answer, to go on with: `sigmoid = borrow("sigmoid")`."""
    name = _name_of(answer, sys._getframe(1).f_globals)
    if name not in EXERCISES:
        raise ValueError(_no_such_exercise(name))
    Message(
        f"Borrowed {name}.",
        "The course's answer earns no points. Run your own cell again to get yours back.",
    ).show()
    return EXERCISES[name].reference


def needs(*answers: Callable[..., Any]) -> Demo:
    """Use as `with needs(sigmoid):` around a demo that must wait for those exercises."""
    variables = sys._getframe(1).f_globals
    named = {_name_of(answer, variables): answer for answer in answers}
    for name in named.keys() - EXERCISES.keys():
        raise ValueError(_no_such_exercise(name))
    exercises = [(EXERCISES[name], earlier_than(EXERCISES[name])) for name in named]
    return Demo(variables, named, exercises)


def progress() -> Scoreboard | Message:
    """Show this notebook's exercises, with their status and points."""
    variables = sys._getframe(1).f_globals
    present = [name for name in EXERCISES if callable(variables.get(name))]
    written = [name for name in present if variables[name] is not EXERCISES[name].reference]
    # Of the course's own functions, the borrowed come after those imported from earlier weeks.
    week = week_of(written) or week_of(present[-1:])
    if week is None:
        return Message("No exercises yet.", "Run the cells above first.")
    return score_week(week, Namespace(variables))


@contextmanager
def _no_garbage_collection() -> Iterator[None]:
    """A full collection in a notebook takes several times as long as a check."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def _name_of(answer: object, variables: Mapping[str, Any]) -> str:
    if isinstance(answer, str):
        return answer
    own_name = getattr(answer, "__name__", type(answer).__name__)
    # A lambda, or a library's function, goes by the name it is bound to.
    names = [name for name in EXERCISES if variables.get(name, ...) is answer]
    return names[0] if names and own_name not in names else own_name


def _no_such_exercise(name: str) -> str:
    similar = get_close_matches(name, EXERCISES, n=1)
    advice = (
        f"Did you mean `{similar[0]}`?" if similar else "Keep the name that the notebook gives."
    )
    return f"No exercise has this name. {advice}"
