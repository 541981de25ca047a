"""A block of code that is driven by a learner's answers, and waits until they can drive it."""

import sys
import traceback
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack
from copy import deepcopy
from functools import wraps
from typing import Any

import numpy as np

from .attempt import Attempt
from .exercise import Exercise
from .feedback import Message
from .habits import is_unusual
from .judge import is_correct, try_answer
from .running import watch
from .running.belongings import Belongings
from .running.namespace import Namespace
from .running.surroundings import rebound


class Demo:
    """Run All stops at any exception, so this swallows those that unfinished answers cause."""

    def __init__(
        self,
        variables: dict[str, Any],
        functions: Mapping[str, Callable[..., Any]],
        exercises: Sequence[tuple[Exercise, Sequence[Exercise]]],
    ) -> None:
        self._variables = variables
        self._functions = functions
        self._exercises = exercises

    def __enter__(self) -> None:
        answers = Namespace(self._variables, **self._functions)
        self._stack = ExitStack()
        self._unfinished = []
        stand_ins = {}
        for exercise, earlier in self._exercises:
            attempt = try_answer(exercise, answers, earlier)
            if attempt and is_correct(attempt):
                stand_ins[exercise.name] = self._as_checked(attempt)
            else:
                self._unfinished.append(exercise.name)
                stand_ins[exercise.name] = self._harmless(self._functions[exercise.name], attempt)
        self._stack.enter_context(rebound(self._variables, **stand_ins))

    def __exit__(self, _kind: object, error: BaseException | None, _traceback: object) -> bool:
        self._stack.close()
        if not isinstance(error, Exception | watch.Stopped | None):
            return False
        if not self._unfinished:
            return error is not None and self._blame_an_answer(error)
        names = " and ".join(f"`{name}`" for name in self._unfinished)
        if error is None:
            Message("Careful.", f"This used your {names} before it passed the check.").show()
        else:
            _discard_output()
            Message(
                "Waiting.", f"This cell needs {names}. Solve or borrow, then run it again."
            ).show()
        return True

    def _blame_an_answer(self, error: BaseException) -> bool:
        """Report an error that came from inside an answer. Any other is the cell's own."""
        running = {frame.f_code for frame, _ in traceback.walk_tb(error.__traceback__)}
        for name, function in self._functions.items():
            if getattr(function, "__code__", None) in running:
                _discard_output()
                Message(
                    "Stopped.",
                    f"Your `{name}` passes its check, but on this cell's data it raised "
                    f"`{type(error).__name__}: {error}`. Mend or borrow it, then run this again.",
                ).show()
                return True
        return False

    def _harmless(self, function: Callable[..., Any], attempt: Attempt | None) -> Any:
        """An answer that has not passed works on copies, and cannot run away."""
        belongings = Belongings(function, self._variables, spared=())

        @wraps(function)
        def call(*arguments: Any, **keywords: Any) -> Any:
            with belongings.lent({}), ExitStack() as stack:
                if attempt and attempt.hung:
                    stack.enter_context(watch.Watch(self._variables, watch.ANSWER))
                return function(*deepcopy(arguments), **deepcopy(keywords))

        return call

    def _as_checked(self, attempt: Attempt) -> Callable[..., Any]:
        """Let an answer work in the demo just as it passed its check."""
        exercise = attempt.exercise
        function = self._functions[exercise.name]
        if exercise.symbolic:
            return (
                exercise.reference
            )  # The same expression, and it takes numbers and symbols alike.
        unusual = is_unusual(attempt)

        example = exercise.reference(*deepcopy(attempt.trials[-1].arguments))

        @wraps(function)
        def call(*arguments: Any, **keywords: Any) -> Any:
            with rebound(self._variables, **attempt.replacing):
                result = function(*arguments, **keywords)
            if not unusual:
                return _with_types_of(example, result)
            # A column or a list would broadcast into nonsense further down the demo.
            return _like(result, exercise.reference(*arguments, **keywords))

        return call


def _with_types_of(example: Any, result: Any) -> Any:
    """Arrays for lists, and integers for whole floats, since a demo may index with them."""
    if isinstance(example, tuple):
        return tuple(_with_types_of(*pair) for pair in zip(example, result, strict=True))
    if not isinstance(example, np.ndarray) or not isinstance(result, np.ndarray | list):
        return result
    array = np.asarray(result)
    if example.dtype.kind in "bi" and np.array_equal(array, cast := array.astype(example.dtype)):
        return cast
    return array


def _like(result: Any, model: Any) -> Any:
    if isinstance(model, tuple):
        return tuple(_like(*pair) for pair in zip(result, model, strict=True))
    model = np.asarray(model)
    return np.asarray(result, dtype=model.dtype).reshape(model.shape)[()]


def _discard_output() -> None:
    """Remove what the demo had half drawn or printed."""
    if pyplot := sys.modules.get("matplotlib.pyplot"):
        pyplot.close("all")
    if (ipython := sys.modules.get("IPython")) and ipython.get_ipython():
        ipython.display.clear_output()
