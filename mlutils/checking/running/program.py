"""Run a learner's code with edits made, with values put in, and with some parts watched."""

import ast
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from itertools import cycle
from types import CodeType, FunctionType
from typing import Any

import numpy as np

from ..answers import Change
from .edits import Edit, edits_of
from .outline import Definition, Outline, Site
from .surroundings import rebound

#: It is told each value of each watched part, and hands that value back.
Listener = Callable[[int, Any], Any]
Numbers = tuple[int, ...]


class Program:
    def __init__(self, functions: Sequence[FunctionType]) -> None:
        self._functions = functions
        self._compiled: dict[tuple[Definition, Numbers, Numbers, Numbers], CodeType] = {}

    @cached_property
    def outline(self) -> Outline:
        return Outline(self._functions)

    @cached_property
    def edits(self) -> list[Edit]:
        return edits_of(self.outline)

    @contextmanager
    def changed(
        self, change: Change, watched: Numbers = (), listener: Listener | None = None
    ) -> Iterator[None]:
        """For a while, the learner's own function objects run the changed code."""
        turns = {part: cycle(values) for part, values in change.values.items()}
        originals = {d.function: d.function.__code__ for d in self.outline.definitions}
        variables = self.outline.definitions[0].function.__globals__
        try:
            for definition, parts in self.outline.parts_in.items():
                key = (
                    definition,
                    tuple(n for n in change.edits if self.edits[n].definition is definition),
                    tuple(filter(parts.__contains__, change.values)),
                    tuple(filter(parts.__contains__, watched)),
                )
                if any(key[1:]):
                    self._compiled[key] = self._compiled.get(key) or self._compile(*key)
                    definition.function.__code__ = self._compiled[key]
            with rebound(variables, __seen__=listener, __given__=lambda i: _fresh(next(turns[i]))):
                yield
        finally:
            for function, code in originals.items():
                function.__code__ = code

    def size_of(self, change: Change) -> int:
        """How many parts have to be compiled again for it."""
        touched = {self.edits[number].definition for number in change.edits}
        touched |= {self.outline.sites[part].definition for part in change.values}
        return sum(len(self.outline.parts_in[definition]) for definition in touched)

    def _compile(
        self, definition: Definition, edits: Numbers, given: Numbers, watched: Numbers
    ) -> CodeType:
        sites = self.outline.sites
        moves = _composed(
            [
                *(move for number in sorted(edits) for move in self.edits[number].moves),
                *((sites[i], _hook("__given__", i, sites[i].node)) for i in given),
            ],
            {sites[i].node: (sites[i], self._watchers[i]) for i in watched},
            definition.nodes,
        )
        try:
            for site, new in moves:
                site.put(new)
            filename = definition.function.__code__.co_filename
            module = compile(ast.Module([definition.statement], []), filename, "exec")
        finally:
            for site, _ in reversed(moves):
                site.put(site.node)
        name = getattr(definition.node, "name", "<lambda>")
        return next(c for c in reversed(module.co_consts) if getattr(c, "co_name", "") == name)

    @cached_property
    def _watchers(self) -> list[ast.expr]:
        return [_hook("__seen__", i, s.node, s.node) for i, s in enumerate(self.outline.sites)]


def _composed(
    moves: list[tuple[Site, Any]], watchers: dict[Any, tuple[Site, Any]], original: set[ast.AST]
) -> list[tuple[Site, Any]]:
    """Each move is made of the original nodes. Let it build on the moves at or below its site."""
    layers: dict[int, list[tuple[Site, Any]]] = defaultdict(list)
    for site, new in moves:
        layers[id(site.node)].append((site, new))

    def standing_for(node: Any) -> Any:
        watcher = watchers.get(node) if isinstance(node, ast.AST) else None
        if id(node) not in layers:
            return watcher[1] if watcher else node
        current = node
        for _, new in [*layers[id(node)], *filter(None, [watcher])]:
            current = linked(new, node, current)
        return current

    def linked(new: Any, old: Any, current: Any) -> Any:
        if isinstance(new, list):
            return [linked(item, old, current) for item in new]
        if not isinstance(new, ast.AST):
            return new
        if new in original:
            return current if new is old else standing_for(new)
        return type(new)(**{key: linked(child, old, current) for key, child in vars(new).items()})

    sites = [site for site, _ in (*watchers.values(), *moves)]
    return [(site, standing_for(site.node)) for site in sites]


def _hook(name: str, part: int, place: ast.expr, *arguments: ast.expr) -> ast.expr:
    function, number = ast.Name(name, ast.Load()), ast.Constant(part)
    call = ast.Call(function, [number, *arguments], [])
    for node in (function, number, call):
        ast.copy_location(node, place)
    return call


def _fresh(value: Any) -> Any:
    return value.copy() if isinstance(value, np.ndarray) else value
