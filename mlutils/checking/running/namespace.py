"""Run a learner's functions in this process, and record what they do."""

from collections.abc import Callable, Collection, Sequence
from contextlib import nullcontext
from copy import deepcopy
from dataclasses import replace
from typing import Any

import numpy as np
from numpy import array_equal  # By name, in case the notebook rebinds `np.array_equal`.

from ..answers import Call, Change, Outcome, Source, Terms, Trace, Variant
from ..values import close, copies, to_value
from . import watch
from .belongings import Belongings
from .errors import FAILURES, summarize
from .laboratory import Laboratory
from .program import Program
from .source import describe
from .surroundings import MOST_CHARACTERS, muffled


class Namespace:
    """The `Answers` found among `variables`, such as a notebook's globals.

    `functions` adds answers that are not bound there under their own names.
    """

    def __init__(self, variables: dict[str, Any], **functions: Callable[..., Any]) -> None:
        self._variables = variables
        self._functions = functions
        self._programs: dict[object, Program] = {}

    def describe(self, name: str) -> Source | None:
        function = self._find(name)
        return describe(function) if callable(function) else None

    def run(self, call: Call) -> Outcome:
        laboratory = self._laboratory(call)
        with (
            laboratory.random_numbers_put_back(),
            laboratory.belongings.lent(deepcopy(dict(call.replacing))),
            laboratory.program.changed(call.change) if call.change else nullcontext(),
        ):
            first = self._run_once(call)
            if first.value is None or call.experiment or call.symbols is not None:
                return first
            return replace(first, repeatable=close(self._run_once(call).value, first.value, 1e-9))

    def trace(self, call: Call) -> Trace | None:
        return self._laboratory(call).trace(call)

    def vary(self, call: Call, suspects: Collection[int], sound: Collection[int]) -> list[Variant]:
        return self._laboratory(call).vary(call, suspects, sound)

    def experiment(self, call: Call, changes: Sequence[Change]) -> list[np.ndarray | None]:
        return self._laboratory(call).results(call, changes)

    def compare_terms(self, call: Call) -> Terms | None:
        from .symbolic import compare_terms  # SymPy is slow to import.

        laboratory = self._laboratory(call)
        with laboratory.belongings.lent(call.replacing), muffled(self._variables):
            try:
                with watch.Watch(self._variables, watch.ANSWER):
                    return compare_terms(laboratory.function, call)
            except FAILURES:
                return None

    def _find(self, name: str) -> Any:
        return self._functions.get(name, self._variables.get(name))

    def _laboratory(self, call: Call) -> Laboratory:
        function = self._find(call.reference.__name__)
        belongings = Belongings(function, self._variables, call.replacing.keys())
        key = tuple((own, own.__code__) for own in belongings.functions)
        if key not in self._programs:
            self._programs[key] = Program(belongings.functions)
        return Laboratory(function, self._variables, belongings, self._programs[key])

    def _run_once(self, call: Call) -> Outcome:
        function = self._find(call.reference.__name__)
        arguments = copies(call.arguments)
        for array in (a for a in arguments if isinstance(a, np.ndarray)):
            array.flags.writeable = not call.read_only
        formula = latex = ""
        limits = watch.EXPERIMENT if call.experiment and call.symbols is None else watch.ANSWER
        with muffled(self._variables) as heard:
            try:
                with watch.Watch(self._variables, limits) as watched:
                    if call.symbols is not None and not call.change:
                        from .symbolic import derive  # SymPy is slow to import.

                        result, formula, latex = derive(
                            function, replace(call, arguments=arguments)
                        )
                    else:
                        result = function(*arguments)
                    value = to_value(result)
            except FAILURES as error:
                return Outcome(error=summarize(error, self._variables))
        pairs = list(zip(call.arguments, arguments, strict=True))
        return Outcome(
            value=value,
            type_name=type(result).__name__,
            printed=heard.printed.getvalue(),
            warning=str(heard.warned[0].message)[:MOST_CHARACTERS] if heard.warned else "",
            changed_arguments=tuple(
                position
                for position, (before, after) in enumerate(pairs)
                if isinstance(before, np.ndarray | list) and not array_equal(before, after)
            ),
            idle_generator=any(
                before.bit_generator.state == after.bit_generator.state
                for before, after in pairs
                if isinstance(before, np.random.Generator)
            ),
            course_calls=tuple(watched.course_calls),
            formula=formula[:MOST_CHARACTERS],
            latex=latex,
        )
