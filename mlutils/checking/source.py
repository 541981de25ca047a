"""Facts about a function, read from its bytecode, since its text is not always kept."""

import builtins
import dis
import inspect
from collections.abc import Callable, Iterator, Mapping
from numbers import Number
from types import CodeType, FunctionType
from typing import Any, Literal

import numpy as np

from .answers import Source


def describe(function: Callable[..., Any]) -> Source:
    function = inspect.unwrap(function)
    if not isinstance(function, FunctionType):
        return Source()
    code, namespace = function.__code__, function.__globals__
    parameters = code.co_varnames[: code.co_argcount]
    used = {*code.co_cellvars, *_locals_read(code)}
    reads = _globals_read(function)
    return Source(
        parameters=None if code.co_flags & inspect.CO_VARARGS else parameters,
        required=len(parameters) - len(function.__defaults__ or ()),
        unused=tuple(name for name in parameters if name not in used),
        reads=reads,
        variables={name: kind for name in reads if (kind := _kind(name, namespace))},
        loop_runs_once=_has_loop_that_never_repeats(code),
        mentions=tuple(name for nested in _with_nested(code) for name in nested.co_names),
        integers=tuple(n for nested in _with_nested(code) for n in _integers(nested)),
    )


def branches(function: Callable[..., Any]) -> bool:
    """Whether it compares or tests anything."""
    code = getattr(inspect.unwrap(function), "__code__", None)
    names = [i.opname for i in dis.get_instructions(code)] if code else []
    return any(name == "COMPARE_OP" or "_IF_" in name for name in names)


def _locals_read(code: CodeType) -> Iterator[str]:
    for instruction in dis.get_instructions(code):
        if "LOAD_FAST" in instruction.opname:
            names = instruction.argval  # Python 3.13 fuses two loads into one instruction.
            yield from names if isinstance(names, tuple) else [names]


def _integers(code: CodeType) -> Iterator[int]:
    for instruction in dis.get_instructions(code):
        if instruction.opname in ("LOAD_CONST", "LOAD_SMALL_INT"):
            value = instruction.argval
            value = (value.start, value.stop) if isinstance(value, slice) else value
            items = value if isinstance(value, tuple) else [value]
            yield from (item for item in items if type(item) is int and abs(item) < 1000)


def _with_nested(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _with_nested(constant)


def _globals_read(function: FunctionType) -> tuple[str, ...]:
    names: list[str] = []
    pending = [function]
    while pending:
        for code in _with_nested(pending.pop().__code__):
            for instruction in dis.get_instructions(code):
                if instruction.opname == "LOAD_GLOBAL" and instruction.argval not in names:
                    names.append(instruction.argval)
                    helper = function.__globals__.get(instruction.argval)
                    if isinstance(helper, FunctionType) and (
                        helper.__globals__ is function.__globals__
                    ):
                        pending.append(helper)
    return tuple(names)


def _kind(
    name: str, namespace: Mapping[str, Any]
) -> Literal["array", "number", "undefined"] | None:
    if name not in namespace:
        return None if hasattr(builtins, name) else "undefined"
    if isinstance(namespace[name], np.ndarray | list):
        return "array"
    return "number" if isinstance(namespace[name], Number) else None


def _has_loop_that_never_repeats(code: CodeType) -> bool:
    instructions = list(dis.get_instructions(code))
    returns_to = {i.argval for i in instructions if "BACKWARD" in i.opname}
    # A long loop starts one instruction early, at an EXTENDED_ARG.
    return any(
        i.opname == "FOR_ITER" and not returns_to & {i.offset, i.offset - 2} for i in instructions
    )
