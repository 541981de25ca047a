"""Run a learner's code with edits made, with values put in, or with every part recorded."""

import ast
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from itertools import cycle
from types import CodeType, FunctionType
from typing import Any

import numpy as np

from ..answers import Change
from .edits import Edit, edits_of
from .outline import Definition, Outline
from .surroundings import rebound

MOST_RECORDED = 400


class Recording:
    def __init__(self) -> None:
        #: By part, in the order in which they first gave one.
        self.values: dict[int, list[Any]] = defaultdict(list)

    def __call__(self, part: int, value: Any) -> Any:
        if len(seen := self.values[part]) < MOST_RECORDED:
            # As it is now: it may be changed in place later.
            seen.append(value.copy() if isinstance(value, np.ndarray | list) else value)
        return value


class Program:
    def __init__(self, functions: Sequence[FunctionType]) -> None:
        self._functions = functions
        #: The syntax nodes compiled so far, to which the time taken is proportional.
        self.work = 0
        self._compiled: dict[tuple[Any, ...], dict[FunctionType, CodeType]] = {}

    @cached_property
    def outline(self) -> Outline:
        return Outline(self._functions)

    @cached_property
    def edits(self) -> list[Edit]:
        return edits_of(self.outline)

    @contextmanager
    def changed(self, change: Change, recording: Recording | None = None) -> Iterator[None]:
        """For a while, the learner's own function objects run the changed code."""
        key = (change.edits, *change.values, recording is None)
        if key not in self._compiled:
            self._compiled[key] = self._compile(change, record=recording is not None)
        turns = {part: cycle(values) for part, values in change.values.items()}
        originals = {function: function.__code__ for function in self._compiled[key]}
        variables = self.outline.definitions[0].function.__globals__
        try:
            for function, code in self._compiled[key].items():
                function.__code__ = code
            with rebound(variables, __seen__=recording, __given__=lambda i: _fresh(next(turns[i]))):
                yield
        finally:
            for function, code in originals.items():
                function.__code__ = code

    def _compile(self, change: Change, record: bool) -> dict[FunctionType, CodeType]:
        sites = self.outline.sites
        moves = [
            *((s, _hook("__seen__", i, s.node, s.node)) for i, s in enumerate(sites) if record),
            *(move for number in change.edits for move in self.edits[number].moves),
            *((sites[i], _hook("__given__", i, sites[i].node)) for i in change.values),
        ]
        try:
            for site, new in moves:
                site.put(new)
            touched = dict.fromkeys(site.definition for site, _ in moves)
            return {definition.function: self._code_of(definition) for definition in touched}
        finally:
            for site, _ in reversed(moves):
                site.put(site.node)

    def _code_of(self, definition: Definition) -> CodeType:
        self.work += 4 * sum(site.definition is definition for site in self.outline.sites)
        filename = definition.function.__code__.co_filename
        module = compile(ast.Module([definition.statement], []), filename, "exec")
        name = getattr(definition.node, "name", "<lambda>")
        return next(c for c in reversed(module.co_consts) if getattr(c, "co_name", "") == name)


def _hook(name: str, part: int, place: ast.expr, *arguments: ast.expr) -> ast.expr:
    function, number = ast.Name(name, ast.Load()), ast.Constant(part)
    call = ast.Call(function, [number, *arguments], [])
    for node in (function, number, call):
        ast.copy_location(node, place)
    return call


def _fresh(value: Any) -> Any:
    return value.copy() if isinstance(value, np.ndarray) else value
