"""Experiments on one answer, each on fresh copies, and all within a fixed amount of work."""

import ast
from collections.abc import Collection, Iterable
from contextlib import AbstractContextManager, nullcontext
from copy import deepcopy
from dataclasses import replace
from typing import Any

import numpy as np

from ..answers import Call, Change, Part, Trace, Variant
from ..values import Value, copies, flat, is_finite, to_value
from . import watch
from .belongings import Belongings
from .edits import MISSING_STEPS, Edit
from .errors import FAILURES
from .program import Program, Recording
from .source import names_in
from .surroundings import muffled, random_numbers_put_back

#: Work is counted in lines, calls and syntax nodes, so that feedback is the same on any machine.
#: A thousand take about 1.5 ms.
WORK_FOR_EDITS, WORK_FOR_OTHERS = 55_000, 30_000
WORK_OF_A_RUN = 30
LINES_AFTER_A_CRASH = 3_000
BYTES_PER_WORK = 5_000
MOST_NUMBERS = 2_000
MOST_PARTS = 600


class Laboratory:
    def __init__(
        self, function: Any, variables: dict[str, Any], belongings: Belongings, program: Program
    ) -> None:
        self.function = function
        self.belongings = belongings
        self.program = program
        self._variables = variables

    def trace(self, call: Call) -> Trace | None:
        outline = self.program.outline
        own = [definition.function for definition in outline.definitions[:1]]
        if not self.belongings.safe or own != self.belongings.functions[:1]:
            return None
        if not 0 < len(outline.sites) <= MOST_PARTS:
            return None
        seen = self._record(call)
        parts = (_with_values(part, seen.get(i, [])) for i, part in enumerate(outline.parts))
        return Trace(tuple(parts), tuple(seen), outline.roots)

    def vary(self, call: Call, suspects: Collection[int], sound: Collection[int]) -> list[Variant]:
        first = {part: values[0] for part, values in self._record(call).items()}
        held = {
            (site.definition, site.node.id): first[i]
            for i, site in enumerate(self.program.outline.sites)
            if isinstance(site.node, ast.Name) and i in first
        }
        chosen = [
            (number, edit)
            for number, edit in enumerate(self.program.edits)
            if any(part in suspects or (part in sound and _is_of_use(edit)) for part in edit.parts)
            and _makes_sense(edit, first, held)
        ]
        results = self.results(call, (Change((number,)) for number, _ in chosen), WORK_FOR_EDITS)
        return [
            Variant(n, e.kind, e.moves[0][0].definition.place(e.culprit), numbers, e.name)
            for (n, e), numbers in zip(chosen, results, strict=False)
            if numbers is not None
        ]

    def results(
        self, call: Call, changes: Iterable[Change], most_work: int = WORK_FOR_OTHERS
    ) -> list[np.ndarray | None]:
        """The finite entries of the result under each change, until the work runs out."""
        found: list[np.ndarray | None] = []
        with muffled(self._variables), self.random_numbers_put_back():
            value, plain = self._run(call, Change(), watch.EXPERIMENT)
            # Many edits make a loop endless, and each of those costs all that it is allowed.
            lines = LINES_AFTER_A_CRASH if value is None else 100 + 4 * plain.lines
            limits = replace(watch.EXPERIMENT, lines=lines)
            each = WORK_OF_A_RUN + len(self.belongings.pickled) // BYTES_PER_WORK
            # A nan ends the run at once, before LAPACK can complain about it on the screen.
            np.seterr(invalid="raise")
            work = -self.program.work
            for change in changes:
                if work + self.program.work > most_work:
                    break
                value, watched = self._run(call, change, limits)
                work += each + 3 * watched.lines + 2 * watched.calls
                found.append(_numbers([value]) if is_finite(value) else None)
        return found

    def random_numbers_put_back(self) -> AbstractContextManager[None]:
        mentioned = (names_in(own.__code__)[0] for own in self.belongings.functions)
        draws = any(names & {"random", "rand", "randn", "seed", "shuffle"} for names in mentioned)
        return random_numbers_put_back() if draws else nullcontext()

    def _record(self, call: Call) -> dict[int, list[Any]]:
        recording = Recording()
        with muffled(self._variables), self.random_numbers_put_back():
            self._run(call, Change(), watch.RECORDING, recording)
        return recording.values

    def _run(
        self, call: Call, change: Change, limits: watch.Limits, recording: Recording | None = None
    ) -> tuple[Value | None, watch.Watch]:
        watched = watch.Watch(self._variables, limits)
        replacing = {n: v if callable(v) else deepcopy(v) for n, v in call.replacing.items()}
        arguments = copies(call.arguments)
        try:
            with (
                self.belongings.lent(replacing),
                self.program.changed((call.change or Change()) | change, recording),
                watched,
            ):
                return to_value(self.function(*arguments)), watched
        except FAILURES:
            return None, watched


def _with_values(part: Part, values: list[Any]) -> Part:
    if not values:
        return part
    numeric = [to_value(value) if _is_plain(value) else None for value in values]
    shape = numeric[0].shape if isinstance(numeric[0], np.ndarray) else None
    return replace(part, runs=len(values), shape=shape, numbers=_numbers(numeric))


def _is_plain(value: Any) -> bool:
    """NumPy would read some other objects, such as `np.r_`, without end."""
    return isinstance(value, list | tuple | int | float) or hasattr(value, "__float__")


def _numbers(values: list[Any]) -> np.ndarray | None:
    if any(value is None for value in values):
        return None
    numbers = np.concatenate([flat(value) for value in values])
    return numbers if numbers.size <= MOST_NUMBERS else None


def _is_of_use(edit: Edit) -> bool:
    """Whether it changes what is done with a value, and not how that is computed."""
    return edit.kind.startswith(("missing", "variable", "transpose")) or isinstance(
        edit.culprit, ast.stmt
    )


def _makes_sense(edit: Edit, first: dict[int, Any], held: dict[Any, Any]) -> bool:
    """Going by the values that the unedited code had."""
    part = edit.parts[0]
    if edit.kind.startswith("missing"):
        return part in first and MISSING_STEPS[edit.kind.removeprefix("missing-")][1](first[part])
    site = edit.moves[0][0]
    if edit.kind != "variable" or (site.definition, edit.name) not in held:
        return True
    other = held[site.definition, edit.name]
    # A list that is appended to itself has no end, and NumPy would take all memory to see that.
    return not isinstance(other, list) or isinstance(site.parent, ast.Return)
