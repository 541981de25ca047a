"""The learner's objects that a function can reach. It runs on copies, so they stay as they are."""

import inspect
import io
import pickle
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from types import FunctionType, ModuleType
from typing import Any

import numpy as np

from .source import globals_read, names_in

MOST_BYTES = 16 * 2**20

#: Libraries that only compute, but for the names below.
HARMLESS = {
    *("builtins", "collections", "copy", "copyreg", "fractions", "functools", "_functools"),
    *("itertools", "math", "numbers", "numpy", "operator", "_operator", "pandas"),
    *("random", "scipy", "sklearn", "statistics", "sympy", "time", "typing", "warnings"),
    *("mlutils.datasets", "mlutils.formulas"),
}
SIDE_EFFECTS = {
    *("dump", "eval", "exec", "get_ipython", "globals", "hist", "open", "plot", "save"),
    *("savetxt", "savez", "setattr", "to_csv", "to_pickle", "tofile", "vars", "__import__"),
}

#: A dictionary or an object, and a key or an attribute of it.
Slot = tuple[Any, str]


class Belongings:
    def __init__(self, function: Any, variables: dict[str, Any], spared: Collection[str]) -> None:
        """`spared` are the variables that will be replaced anyway."""
        #: The learner's own functions that it may call, itself first.
        self.functions: list[FunctionType] = []
        #: Whether altered forms of those can be run without doing harm.
        self.safe = True
        self._variables = variables
        self._spared = spared
        self._shared: dict[int, Any] = {}
        self._pending: list[Slot] = [({"": function}, "")]
        self._slots: list[Slot] = []
        self._room = MOST_BYTES
        while self._pending:
            self._add(self._pending.pop(0))
        self.pickled = self._dump([_get(slot) for slot in self._slots], 2 * MOST_BYTES)

    @contextmanager
    def lent(self, replacing: Mapping[str, Any]) -> Iterator[None]:
        """Put fresh copies in their places, and afterward undo whatever was assigned."""
        variables, originals = dict(self._variables), [_get(slot) for slot in self._slots]
        copies = _Unpickler(self.pickled, self._shared).load()
        try:
            for slot, copy in zip(self._slots, copies, strict=True):
                _set(slot, copy)
            self._variables.update(replacing)
            yield
        finally:
            for slot, original in zip(self._slots, originals, strict=True):
                _set(slot, original)
            for name in self._variables.keys() - variables.keys():
                del self._variables[name]
            self._variables.update(variables)

    def _add(self, slot: Slot) -> None:
        if any(slot[0] is owner and slot[1] == key for owner, key in self._slots):
            return
        try:
            value = _get(slot)
            if not self._is_shared(value):
                self._room -= len(self._dump(value, self._room))
                self._slots.append(slot)
        except Exception:  # Too large to copy, or something like an open file.
            self.safe = False

    def _dump(self, value: Any, most_bytes: int) -> bytes:
        stream = _Bounded(most_bytes)
        _Pickler(stream, self._is_shared).dump(value)
        return stream.getvalue()

    def _is_shared(self, thing: Any) -> bool:
        """Code, and objects of libraries that we do not know, are not copied."""
        if id(thing) in self._shared:
            return True
        if isinstance(thing, pickle.PickleBuffer):  # An array's entries.
            return False
        is_code = isinstance(thing, ModuleType | type | np.ufunc) or (
            inspect.isroutine(thing)
            and isinstance(getattr(thing, "__self__", None), ModuleType | None)
        )
        module = _module_of(thing if is_code else type(thing))
        is_own = module == self._variables.get("__name__", "builtins") != "builtins"
        is_known = is_own or _is_harmless(module)
        if isinstance(thing, FunctionType) and thing.__globals__ is self._variables:
            self._open_function(thing)
        elif is_code and is_own and type(thing) is type:
            self._pending += [(thing, name) for name in vars(thing) if not name.startswith("_")]
        elif hasattr(type(thing), "cache_clear") or not is_known:
            self.safe = False  # A cache would keep the results of the altered code.
        elif not is_code:
            return False
        self._shared[id(thing)] = thing
        return True

    def _open_function(self, function: FunctionType) -> None:
        self.functions.append(function)
        names, imported = names_in(function.__code__)
        self.safe &= not SIDE_EFFECTS & names and all(map(_is_harmless, imported))
        read = dict.fromkeys(globals_read(function.__code__))
        self._pending += [
            *((self._variables, n) for n in read if n in self._variables and n not in self._spared),
            *((cell, "cell_contents") for cell in function.__closure__ or ()),
            *((function, n) for n in ("__defaults__", "__kwdefaults__") if getattr(function, n)),
            *((vars(function), name) for name in vars(function)),
        ]


def _is_harmless(module: str) -> bool:
    return any(".".join(module.split(".")[:depth]) in HARMLESS for depth in (1, 2))


def _module_of(thing: Any) -> str:
    if isinstance(thing, np.ufunc):
        return "numpy"
    return (
        thing.__name__ if isinstance(thing, ModuleType) else getattr(thing, "__module__", "") or ""
    )


def _get(slot: Slot) -> Any:
    owner, key = slot
    return owner[key] if isinstance(owner, dict) else getattr(owner, key)


def _set(slot: Slot, value: Any) -> None:
    owner, key = slot
    if isinstance(owner, dict):
        owner[key] = value
    else:
        setattr(owner, key, value)


class _Pickler(pickle.Pickler):
    def __init__(self, stream: io.BytesIO, is_shared: Callable[[Any], bool]) -> None:
        super().__init__(stream, protocol=5)
        self._is_shared = is_shared

    def persistent_id(self, thing: Any) -> int | None:
        return id(thing) if self._is_shared(thing) else None


class _Unpickler(pickle.Unpickler):
    def __init__(self, pickled: bytes, shared: Mapping[int, Any]) -> None:
        super().__init__(io.BytesIO(pickled))
        self._shared = shared

    def persistent_load(self, key: int) -> Any:
        return self._shared[key]


class _Bounded(io.BytesIO):
    def __init__(self, most_bytes: int) -> None:
        super().__init__()
        self._most_bytes = most_bytes

    def write(self, content: Any) -> int:
        if self.tell() + memoryview(content).nbytes > self._most_bytes:
            raise MemoryError
        return super().write(content)
