"""What the judge and a worker say to each other.

A request is pickled, since the judge is trusted. A reply is one line of JSON, and any process
that has run a student's code may lie in it, so it is read only as the plain type asked for.
"""

import json
import math
from base64 import b64decode, b64encode
from collections import abc
from contextlib import suppress
from dataclasses import dataclass, is_dataclass
from functools import cache
from inspect import Parameter, Signature
from types import NoneType, UnionType
from typing import Any, Literal, NoReturn, Union, get_args, get_origin, get_type_hints

import numpy as np

from ...checking.answers import Error
from ...checking.values import MOST_ENTRIES


@dataclass(frozen=True)
class Pause:
    """A running cell waits for the judge: before each statement, and in each `check`."""

    #: The exercise that `check` was called on, if it was.
    checking: str = ""


@dataclass(frozen=True)
class CellEnd:
    error: Error | None


@dataclass(frozen=True)
class Plan:
    #: The code to run of each cell.
    cells: tuple[str, ...]
    #: The variables that the code which is left out would have set.
    unset: tuple[str, ...] = ()


class Withheld:
    """Stands for a function whose code the worker must not have."""

    def __init__(self, name: str, parameters: abc.Sequence[str]) -> None:
        self.__name__ = name
        self.__signature__ = Signature(
            [Parameter(p, Parameter.POSITIONAL_ONLY) for p in parameters]
        )

    def __call__(self, *_: object) -> NoReturn:
        raise NotImplementedError


def encode(reply: object) -> bytes:
    return json.dumps(reply, default=_plain).encode() + b"\n"


def decode(line: bytes, kind: Any) -> Any:
    """Raise ValueError unless `line` holds a value of the annotation `kind`."""
    try:
        return _restore(json.loads(line), kind)
    except (TypeError, OverflowError, RecursionError) as error:
        raise ValueError(error) from error


def _plain(value: Any) -> Any:
    if isinstance(value, np.ndarray):
        return {"shape": value.shape, "floats": b64encode(value.astype(float).tobytes()).decode()}
    if isinstance(value, np.generic):
        return value.item()
    if isinstance(value, abc.Mapping):
        return dict(value)
    if isinstance(value, abc.Set):
        return sorted(value)
    return {name: getattr(value, name) for name in _fields(type(value))}


def _restore(value: Any, kind: Any) -> Any:
    origin, inner = _taken_apart(kind)
    match value:
        case _ if origin in (Union, UnionType):
            for option in inner:
                with suppress(ValueError):
                    return _restore(value, option)
        case str() if kind is str:
            return value.encode(errors="replace").decode()  # Half a surrogate pair is no text.
        case _ if kind in (NoneType, bool, int, float) and type(value) is kind:
            return value
        case int() if kind is float:
            return float(value)
        case _ if origin is Literal and value in inner:
            return value
        case list() if origin is tuple and ... not in inner:
            return tuple(_restore(*pair) for pair in zip(value, inner, strict=True))
        case list() if origin in (tuple, list, set, frozenset, abc.Sequence):
            items = [_restore(item, inner[0]) for item in value]
            return items if origin is abc.Sequence else origin(items)
        case dict() if origin in (dict, abc.Mapping):
            keys = value if inner[0] is str else map(json.loads, value)
            pairs = zip(keys, value.values(), strict=True)
            return {_restore(key, inner[0]): _restore(item, inner[1]) for key, item in pairs}
        case {"shape": shape, "floats": str(floats)} if origin is np.ndarray:
            return _array(_restore(shape, tuple[int, ...]), b64decode(floats))
        case dict() if is_dataclass(kind) and value.keys() == _fields(origin).keys():
            fields = _fields(origin)
            return origin(**{name: _restore(value[name], fields[name]) for name in fields})
    raise ValueError("The reply is of another type.")


def _array(shape: tuple[int, ...], floats: bytes) -> np.ndarray:
    # An empty array can claim any size along its other axes.
    if min(shape, default=0) < 0 or math.prod(n or 1 for n in shape) > MOST_ENTRIES:
        raise ValueError("Impossible shape.")
    return np.frombuffer(floats).reshape(shape).copy()


@cache
def _taken_apart(kind: Any) -> tuple[Any, tuple[Any, ...]]:
    return get_origin(kind) or kind, get_args(kind)


_fields: abc.Callable[[Any], dict[str, Any]] = cache(get_type_hints)
