"""What `import` finds in the browser: SymPy on first use, and stand-ins for what cannot run."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib import import_module, invalidate_caches
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType
from typing import Any

from . import special

#: These can be imported, as a lesson's first cell does. Only a call fails.
ABSENT = (
    *("IPython", "matplotlib", "pandas", "scipy", "sklearn", "statsmodels"),
    *("mlutils.models", "mlutils.plots", "mlutils.tables"),
)
#: The absent functions that have been called.
missed: list[str] = []


class Absent(ModuleType):
    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return Absent(f"{self.__name__}.{name}")

    def __call__(self, *_: object, **__: object) -> None:
        missed.append(self.__name__)
        raise ImportError(f"{self.__name__} does not run in the browser")


class _Postponed(ModuleType):
    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        if sys.modules.get(self.__name__) is self:
            del sys.modules[self.__name__]
        return getattr(import_module(self.__name__), name)


@contextmanager
def sympy_postponed() -> Iterator[None]:
    """In here, `import sympy as sp` costs nothing until `sp` is used."""
    sys.modules.setdefault("sympy", _Postponed("sympy"))
    try:
        yield
    finally:
        if isinstance(sys.modules.get("sympy"), _Postponed):
            del sys.modules["sympy"]


class _Finder:
    """Asked last, about the modules that are not installed."""

    def __init__(self, unpack: Callable[[str], None]) -> None:
        self._unpack = unpack

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        if name == "sympy":
            self._unpack("sympy.zip")
            invalidate_caches()
            return PathFinder.find_spec(name)
        is_absent = any(f"{name}.".startswith(f"{library}.") for library in ABSENT)
        return ModuleSpec(name, self, is_package=True) if is_absent else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> ModuleType:
        return Absent(spec.name)

    def exec_module(self, module: ModuleType) -> None:
        pass


def install(unpack: Callable[[str], None]) -> None:
    """`unpack` downloads an archive of the site onto the path."""
    sys.meta_path.append(_Finder(unpack))
    vars(import_module("IPython")).update(get_ipython=lambda: None)
    vars(import_module("IPython.display")).update(display=print)
    for function in special.FUNCTIONS:
        function.__module__ = "scipy.special"  # The checker experiments only on known libraries.
        setattr(import_module("scipy.special"), function.__name__, function)
