"""Work through an exercise's steps, rightly or with faults put in."""

import inspect
import sys
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

import numpy as np

from .answers import Error
from .exercise import Arguments, Exercise
from .running import watch
from .steps import RESULT, Alternative, Steps
from .values import Value, copies, to_value

#: The names of the steps that lead to a step, from the exercise's own down into its formulas.
Path = tuple[str, ...]

WHOLE: Path = (RESULT,)

#: A fault can send a loop around forever.
MOST_STEPS = 5_000
#: Or give an array one more axis on each round.
MOST_ENTRIES = 200_000
MOST_REMEMBERED = 1_000
#: Calls, over all the faults of one list. A long algorithm is tried with the nearest faults only.
MOST_CALLS = 70_000


@dataclass(frozen=True, eq=False)
class Fault:
    """One form of a mistake, at one place or several."""

    id: str
    message: str
    alternatives: Mapping[Path, Alternative]
    #: 0 for the exercise's own; more, the further it was inherited from.
    depth: int = 0
    recognize: Callable[..., Any] | None = None


class Run:
    """One pass through the steps. `values` has what each gave, every time it was reached."""

    def __init__(self, model: "Model", arguments: Arguments, faults: Sequence[Fault]) -> None:
        self.values: dict[Path, list[Any]] = defaultdict(list)
        #: The formula or operation that each step called.
        self.called: dict[tuple[Path, Steps], None] = {}
        self.count = 0
        #: Kept so that its `id` stays its own.
        self.arguments = arguments
        self._formulas = model.formulas
        self._faults = faults
        # Only an exercise's own mistakes are worth following through a much longer loop.
        is_own = len(faults) < 2 and not any(fault.depth for fault in faults)
        self._most_steps = MOST_STEPS if is_own else 100 + 3 * model.steps_taken
        self.given = dict(zip(model.exercise.parameters, arguments, strict=True))
        self._path: Path = ()
        self.raw: Any = None
        self.result: Value | Error | None
        try:
            self.raw = model.exercise.whole.hooked(self, *copies(arguments))
            self.result = to_value(self.raw)
        except Exception as error:
            self.raw, self.result = (
                error.with_traceback(None),
                Error(type(error).__name__, str(error)),
            )

    def call(self, function: Callable[..., Any], *arguments: Any) -> Any:
        if not isinstance(function, Steps):
            if function not in self._formulas:
                return function(*arguments)
            function = self._formulas[function].as_part
        self.called[self._path, function] = None
        return function.hooked(self, *arguments)

    def step(self, name: str, compute: Callable[[], Any]) -> Any:
        self.count += 1
        if self.count > self._most_steps:
            raise TimeoutError
        outer = self._path
        path = self._path = (*outer, name)
        changes = [f.alternatives[path] for f in self._faults if path in f.alternatives]
        value = compute() if not changes or builds_on_right(changes[0]) else None
        for change in changes:
            variables = {**sys._getframe(1).f_locals, "right": value, "given": self.given}
            value = change(*(variables[name] for name in parameters(change)))
        if self._faults and type(value) is np.ndarray and value.size > MOST_ENTRIES:
            raise MemoryError
        self._path = outer
        self.values[path].append(value.copy() if type(value) is np.ndarray else value)
        return value


class Model:
    """An exercise's steps, with those of the `earlier` formulas that they call."""

    def __init__(self, exercise: Exercise, earlier: Sequence[Exercise], example: Arguments) -> None:
        self.exercise = exercise
        self.formulas = {other.reference: other for other in earlier}
        self._example = self.run(example)
        self.called = self._example.called
        self.steps_taken = self._example.count
        with watch.Watch({}, watch.ANSWER) as watched:
            self.run(example)
        #: Those of one run; about four for each step.
        self.calls = watched.calls
        self.affordable = MOST_CALLS // self.calls
        #: When each step is first finished.
        self.order = {path: position for position, path in enumerate(self._example.values)}
        self._runs: dict[object, Run] = {}

    def run(self, arguments: Arguments, faults: Sequence[Fault] = ()) -> Run:
        return Run(self, arguments, faults)

    def recall(self, arguments: Arguments, *faults: Fault) -> Run:
        """`run`, for one that is asked for often: every answer in a class meets the same faults."""
        key = id(arguments), faults
        if key not in self._runs:
            if len(self._runs) > MOST_REMEMBERED:
                self._runs.clear()
            self._runs[key] = self.run(arguments, faults)
        return self._runs[key]

    @cached_property
    def titles(self) -> dict[Path, str]:
        """The steps that the learner knows by name, in the order of computing."""
        known = {
            (*path, name): title
            for path, steps in [((), self.exercise.whole), *self.called]
            for name, title in steps.titles.items()
        }
        return {path: known[path] for path in self._example.values if known.get(path)}

    @cached_property
    def faults(self) -> list[Fault]:
        """The exercise's own, then the inherited, nearest first."""
        callers = defaultdict(list)
        for path, steps in self.called:
            callers[steps].append(path)
        found = list(self._faults_of(self.exercise.whole, [()], among_several=False))
        for steps, paths in callers.items():
            # One misconception may show wherever it can, or in one place only.
            found += self._faults_of(steps, paths, among_several=False)
            for path in paths if len(paths) > 1 else ():
                found += self._faults_of(steps, [path], among_several=True)
        own = sum(not fault.depth for fault in found)
        return sorted(found, key=lambda fault: fault.depth)[: own + self.affordable]

    def title(self, path: Path) -> str:
        """The name of a step, or of the nearest one that it is part of."""
        around = (self.titles.get(path[:end]) for end in range(len(path), 0, -1))
        return next(filter(None, around), "the result")

    def _faults_of(self, steps: Steps, paths: list[Path], among_several: bool) -> Iterator[Fault]:
        depth = min(map(len, paths)) + (steps is not self.exercise.whole)
        place = " and ".join(dict.fromkeys(map(self.title, paths)))
        top = self.titles.get(paths[0][:1])
        sharper = {m.id: text for m, text in self.exercise.mistakes.items() if not m.alternatives}
        for mistake, text in steps.mistakes.items():
            message = sharper.get(mistake.id, text).replace("{step}", place)
            if among_several and top and top not in message:
                message = f"Look at {top}. {message}"
            for form in mistake.forms():
                placed = {(*path, step): form[step] for path in paths for step in form}
                yield Fault(mistake.id, message, placed, depth, mistake.recognize)


def can_combine(first: Fault, second: Fault) -> bool:
    """Whether the second leaves the first something to do, and the other way around."""

    def hides(fault: Fault, other: Fault) -> bool:
        return any(
            theirs[: len(path)] == path and not builds_on_right(alternative)
            for path, alternative in fault.alternatives.items()
            for theirs in other.alternatives
            if theirs != path or fault is second
        )

    # One misconception may be made at two steps.
    is_distinct = first.id != second.id or not first.alternatives.keys() & second.alternatives
    return is_distinct and not hides(first, second) and not hides(second, first)


def builds_on_right(alternative: Alternative) -> bool:
    return "right" in parameters(alternative)


@cache
def parameters(alternative: Alternative) -> tuple[str, ...]:
    every = inspect.signature(alternative).parameters.values()
    return tuple(one.name for one in every if one.default is one.empty)
