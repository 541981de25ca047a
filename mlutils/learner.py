"""What a learner calls in a notebook."""

import dis
import inspect
import os
import sys
from collections import Counter
from collections.abc import Callable, Mapping
from difflib import get_close_matches
from types import FrameType
from typing import Any, Literal, TypeVar

from . import history
from .checking import Feedback, Namespace
from .checking.demo import Demo
from .checking.feedback import Message
from .checking.problems import Given, variant_of
from .checking.scoreboard import Scoreboards
from .exercises import PROBLEMS, UNIT_OF, earlier_than, exercise_named
from .scoring import record_of

Shown = TypeVar("Shown")
EVENTS = {"passed": history.PASSED, "not yet": history.MISTAKE, "borrowed": history.BORROWED}
ENTER_ID = "Write your id between the quotes in `use_variant`, and run that cell again."

_hints_given: Counter[str] = Counter()
if sys.platform != "emscripten":  # In a browser, SymPy is downloaded once it is needed.
    from .checking.running import symbolic

    symbolic.warm_up()
if (_ipython := sys.modules.get("IPython")) and (_shell := _ipython.get_ipython()):
    record_of(_shell.user_ns)  # From now on it sees which cell defines which answer.


def check(answer: Callable[..., Any]) -> Feedback:
    """Check an exercise's function, and say which mistake it makes, if any."""
    caller = sys._getframe(1)
    variables = caller.f_globals
    name = _name_of(answer, variables)
    if not callable(answer):
        message = "Give `check` the function itself, without quotes or arguments: `check(sigmoid)`."
        feedback = Feedback("check", "not yet", message, "not-a-function")
    elif name not in UNIT_OF:
        feedback = Feedback(name, "not yet", _no_such_exercise(name), "unknown-exercise")
    else:
        home = getattr(inspect.unwrap(answer), "__globals__", variables)
        answers = Namespace(home, **{name: answer})
        record = record_of(variables)
        feedback = record.check(record.exercise(name), answer, answers)
        if kind := EVENTS.get(feedback.status):
            _note(variables, name, kind, (kind == history.MISTAKE and feedback.mistake) or "")
    # nbgrader gives full points to any test cell that does not raise.
    if "NBGRADER_EXECUTION" in os.environ and not feedback.passed:
        raise AssertionError(str(feedback))
    return _delivered(feedback, caller)


def hint(answer: Callable[..., Any] | str) -> Message:
    """Give the next hint for an exercise. After the last comes the first again."""
    caller = sys._getframe(1)
    name = _name_of(answer, caller.f_globals)
    if name not in UNIT_OF:
        return _delivered(Message("No hint.", _no_such_exercise(name)), caller)
    hints = exercise_named(name).hints
    index = _hints_given[name] % len(hints)
    _hints_given[name] += 1
    _note(caller.f_globals, name, history.HINT, str(index + 1))
    heading = f"Hint {index + 1} of {len(hints)} for {name}."
    return _delivered(Message(heading, hints[index]), caller)


def borrow(answer: Callable[..., Any] | str) -> Callable[..., Any]:
    """Return the course's answer, to go on with: `sigmoid = borrow("sigmoid")`."""
    caller = sys._getframe(1)
    name = _exercise_name(answer, caller.f_globals)
    if _fate_of_result(caller) == "used":
        record_of(caller.f_globals).borrowed.add(name)
        _note(caller.f_globals, name, history.BORROWED)
        advice = "The course's answer earns no points. Run your own cell again to get yours back."
        Message(f"Borrowed {name}.", advice).show()
    else:
        advice = f'To use the course\'s answer, assign it: `{name} = borrow("{name}")`.'
        Message("Nothing has changed.", advice).show()
    return record_of(caller.f_globals).exercise(name).reference


def needs(*answers: Callable[..., Any]) -> Demo:
    """Use as `with needs(sigmoid):` around a demo that must wait for those exercises."""
    variables = sys._getframe(1).f_globals
    named = {_exercise_name(answer, variables): answer for answer in answers}
    exercises = map(record_of(variables).exercise, named)
    return Demo(variables, named, [(exercise, earlier_than(exercise)) for exercise in exercises])


def given(problem: Callable[..., Any] | str) -> Given:
    """Show your variant of a problem. Data that comes with it is an attribute of the result."""
    caller = sys._getframe(1)
    name = _exercise_name(problem, caller.f_globals)
    if name not in PROBLEMS:
        raise ValueError(f"`{name}` is an exercise of a lesson, and has no variants.")
    if (record := record_of(caller.f_globals)).lacks_id:
        raise ValueError(ENTER_ID)
    return _delivered(PROBLEMS[name].given(record.variant), caller)


def use_variant(key: str, student: str | None = None) -> None:
    """Give this notebook's problems other numbers: those of `key`, and in a class of your id."""
    record = record_of(sys._getframe(1).f_globals)
    record.use_variant(str(key) if student is None else variant_of(key, str(student)))
    record.lacks_id = student is not None and not str(student).strip()
    if record.lacks_id:
        raise ValueError(ENTER_ID)


def progress() -> Scoreboards | Message:
    """Show this notebook's exercises, with their status and points."""
    caller = sys._getframe(1)
    boards = Scoreboards(record_of(caller.f_globals).scoreboards())
    return _delivered(boards or Message("No exercises yet.", "Run the cells above first."), caller)


def _note(variables: dict[str, Any], name: str, kind: str, detail: str = "") -> None:
    history.note(name, record_of(variables).variant if name in PROBLEMS else "", kind, detail)


def _delivered(result: Shown, caller: FrameType) -> Shown:
    """A notebook shows only the last value of a cell, so show any other that would go unseen."""
    fate = _fate_of_result(caller)
    # nbgrader would take the last value for partial credit.
    is_withheld = fate == "shown" and "NBGRADER_EXECUTION" in os.environ
    if fate == "dropped" or is_withheld:
        from IPython.display import display  # Slow to import; outside a notebook it prints.

        display(result)
    return None if is_withheld else result  # type: ignore[return-value]


def _fate_of_result(caller: FrameType) -> Literal["dropped", "shown", "used"]:
    """What the caller is about to do with the result of the call that it is making."""
    following = next(i for i in dis.get_instructions(caller.f_code) if i.offset > caller.f_lasti)
    if following.opname == "POP_TOP":
        return "dropped"
    prints = following.opname == "PRINT_EXPR" or following.argrepr == "INTRINSIC_PRINT"
    return "shown" if prints else "used"


def _name_of(answer: object, variables: Mapping[str, Any]) -> str:
    if isinstance(answer, str):
        return answer
    own_name = getattr(answer, "__name__", type(answer).__name__)
    # A lambda, or a library's function, goes by the name it is bound to.
    names = [name for name in UNIT_OF if variables.get(name, ...) is answer]
    return names[0] if names and own_name not in names else own_name


def _exercise_name(answer: object, variables: Mapping[str, Any]) -> str:
    if (name := _name_of(answer, variables)) not in UNIT_OF:
        raise ValueError(_no_such_exercise(name))
    return name


def _no_such_exercise(name: str) -> str:
    similar = get_close_matches(name, UNIT_OF, n=1)
    advice = (
        f"Did you mean `{similar[0]}`?" if similar else "Keep the name that the notebook gives."
    )
    return f"No exercise has this name. {advice}"
