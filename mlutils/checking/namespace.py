"""Run a learner's functions in this process, and record what they do."""

import io
import linecache
import traceback
import warnings
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from copy import deepcopy
from dataclasses import replace
from functools import cache
from typing import Any

import numpy as np
from numpy import array_equal  # By name, in case the notebook rebinds `np.array_equal`.

from .answers import Call, Error, Outcome, Source, Variant
from .edits import Editor
from .source import describe
from .values import close, to_value
from .variants import only_computes, try_edits
from .watch import NeverReturns, Watch

MOST_CHARACTERS = 400


class Namespace:
    """The `Answers` found among `variables`, such as a notebook's globals.

    `functions` adds answers that are not bound there under their own names.
    """

    def __init__(self, variables: dict[str, Any], **functions: Callable[..., Any]) -> None:
        self._variables = variables
        self._functions = functions
        self._editor = cache(Editor)

    def describe(self, name: str) -> Source | None:
        function = self._find(name)
        return describe(function) if callable(function) else None

    def run(self, call: Call) -> Outcome:
        first = self._run_once(call)
        if first.value is None or call.symbolic:
            return first
        return replace(first, repeatable=close(self._run_once(call).value, first.value, 1e-9))

    def vary(self, call: Call) -> list[Variant]:
        function = self._find(call.reference.__name__)
        source = describe(function)
        if not only_computes(source, self._variables):
            return []
        # An edited line might write to a variable of the notebook, so it gets copies.
        arrays = {n: self._variables[n] for n, kind in source.variables.items() if kind == "array"}
        with self._surroundings(arrays | dict(call.replacing), _Excerpt()):
            # A nan ends an edited form at once, before LAPACK can complain about it on the screen.
            np.seterr(invalid="raise")
            return list(try_edits(self._editor(function), call.arguments, self._variables))

    @contextmanager
    def _surroundings(
        self, replacing: Mapping[str, Any], printed: io.StringIO
    ) -> Iterator[list[warnings.WarningMessage]]:
        with (
            rebound(self._variables, deepcopy(dict(replacing))),
            redirect_stdout(printed),
            redirect_stderr(printed),
            warnings.catch_warnings(record=True, action="always") as warned,
            np.errstate(all="warn", under="ignore"),
        ):
            yield warned

    def _find(self, name: str) -> Any:
        return self._functions.get(name, self._variables.get(name))

    def _run_once(self, call: Call) -> Outcome:
        function = self._find(call.reference.__name__)
        arguments = deepcopy(call.arguments)
        printed = _Excerpt()
        formula = latex = ""
        with self._surroundings(call.replacing, printed) as warned:
            try:
                if call.edit is not None:
                    editor = self._editor(function)
                    function = editor.apply(editor.edits[call.edit])
                with Watch(self._variables, call.reference.__code__, call.most_steps) as watch:
                    if call.symbolic:
                        from .symbolic import derive  # SymPy is slow to import.

                        result, formula, latex = derive(
                            function, replace(call, arguments=arguments)
                        )
                    else:
                        result = function(*arguments)
                    value = to_value(result)
            except (Exception, SystemExit, NeverReturns) as error:
                return Outcome(error=self._summarize(error))
        return Outcome(
            value=value,
            type_name=type(result).__name__,
            printed=printed.getvalue(),
            warning=str(warned[0].message)[:MOST_CHARACTERS] if warned else "",
            changed_arguments=tuple(
                position
                for position, before in enumerate(call.arguments)
                if isinstance(before, np.ndarray | list)
                and not array_equal(before, arguments[position])
            ),
            idle_generator=any(
                before.bit_generator.state == after.bit_generator.state
                for before, after in zip(call.arguments, arguments, strict=True)
                if isinstance(before, np.random.Generator)
            ),
            ran_reference=watch.ran_reference,
            formula=formula[:MOST_CHARACTERS],
            latex=latex,
        )

    def _summarize(self, error: BaseException) -> Error:
        lines = [
            linecache.getline(frame.f_code.co_filename, number or 0).strip()
            for frame, number in traceback.walk_tb(error.__traceback__)
            if frame.f_globals is self._variables
        ]
        line = lines[-1] if lines else ""
        return Error(type(error).__name__, str(error)[:MOST_CHARACTERS], line[:MOST_CHARACTERS])


@contextmanager
def rebound(variables: dict[str, Any], replacements: Mapping[str, Any]) -> Iterator[None]:
    """Rebind some variables for a while."""
    originals = {name: variables[name] for name in replacements if name in variables}
    variables.update(replacements)
    try:
        yield
    finally:
        for name in replacements:
            variables.pop(name, None)
        variables.update(originals)


class _Excerpt(io.StringIO):
    """Keeps only the start of what is printed, so a print in an endless loop costs no memory."""

    def write(self, text: str) -> int:
        super().write(text[: MOST_CHARACTERS - self.tell()])
        return len(text)
