"""Derivation steps: call the answer with symbols, then substitute numbers.

Substitution decides equality, because `simplify(a - b) == 0` rejects many true identities.
"""

import inspect
import operator
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import lru_cache
from typing import Any

import numpy as np
import sympy as sp

from ..answers import Call, Terms
from .source import branches

#: On anything but a number, `np.exp(x)` calls `x.exp()`.
NUMPY_METHODS = {"exp": sp.exp, "log": sp.log, "sqrt": sp.sqrt, "tanh": sp.tanh}
MOST_OPERATIONS = 60


class StraySymbols(Exception):
    """The expression has symbols that are not arguments."""


class _Known(sp.Symbol):
    """A symbol that answers `<` and `>` by its value, as `assert 0 < p < 1` needs."""

    value: float

    def __lt__(self, other: Any) -> Any:
        return operator.lt(self.value, other)

    def __le__(self, other: Any) -> Any:
        return operator.le(self.value, other)

    def __gt__(self, other: Any) -> Any:
        return operator.gt(self.value, other)

    def __ge__(self, other: Any) -> Any:
        return operator.ge(self.value, other)


def express(function: Callable[..., Any], call: Call) -> tuple[Any, bool]:
    """The answer's result for symbols if that can be had, and whether it holds for every case."""
    with _numpy_takes_symbols():
        return _expression(function, _named(call))


def evaluate(expression: Any, call: Call) -> tuple[Any, str, str]:
    """Its value at the call's arguments, its text and its LaTeX."""
    values = _named(call)
    if isinstance(expression, np.ndarray) and expression.dtype == object and expression.size == 1:
        expression = expression.item()
    if not isinstance(expression, sp.Basic | sp.MatrixBase):
        return expression, "", ""

    # By name, since a learner may have made the symbols again.
    symbols = {symbol: str(symbol) for symbol in expression.free_symbols}
    if stray := sorted({*symbols.values()} - values.keys()):
        raise StraySymbols(", ".join(stray))
    numbers = {symbol: _number(values[name]) for symbol, name in symbols.items()}
    hashable = expression.as_immutable() if isinstance(expression, sp.MatrixBase) else expression
    worked_out, text, latex = _forms(hashable, tuple((call.symbols or {}).items()))
    return _evaluate(worked_out.xreplace(numbers)), text, latex


def compare_terms(function: Callable[..., Any], call: Call) -> Terms | None:
    symbols = [_symbol(name, value) for name, value in _named(call).items()]
    with _numpy_takes_symbols():
        both = [sp.sympify(f(*symbols)).doit() for f in (function, call.reference)]
    if branches(function) or sp.count_ops(both[0]) > MOST_OPERATIONS:
        return None
    theirs, right = ({*sp.Add.make_args(sp.expand(sp.nsimplify(e), log=False))} for e in both)
    return Terms(
        right=tuple(sorted(map(str, theirs & right))),
        extra=tuple(sorted(map(str, theirs - right))),
        missing=tuple(sorted(tuple(sorted(map(str, t.free_symbols))) for t in right - theirs)),
    )


def warm_up() -> None:
    """SymPy loads parts of itself on first use, which would double the time of the first check."""
    x = sp.Symbol("x", real=True)
    expression = sp.log(x / (1 - x)) + sp.exp(-x) * sp.sqrt(x)
    sp.latex(expression)
    _evaluate(expression.xreplace({x: _number(0.3)}))


def _expression(function: Callable[..., Any], values: Mapping[str, Any]) -> tuple[Any, bool]:
    if not branches(function):
        # `math.log` and `float` reject a symbol, but the mathematics may still be right.
        with suppress(TypeError):
            return function(*(_symbol(name, value) for name, value in values.items())), True
        return function(*values.values()), False
    # A symbol is never equal to 1, so `if y == 1` would silently take the other branch.
    with suppress(ValueError, TypeError, AttributeError, AssertionError):
        return function(*values.values()), False
    # But `sp.diff` needs one. So the labels stay numbers, and the rest know theirs.
    return function(*(_known(name, value) for name, value in values.items())), False


@contextmanager
def _numpy_takes_symbols() -> Iterator[None]:
    for name, function in NUMPY_METHODS.items():
        setattr(sp.Expr, name, lambda self, function=function: function(self))
    try:
        yield
    finally:
        for name in NUMPY_METHODS:
            delattr(sp.Expr, name)


@lru_cache(maxsize=8)
def _forms(expression: Any, symbols: tuple[tuple[str, str], ...]) -> tuple[Any, str, str]:
    """The same for every case, and slower than the substitution."""
    given = {"lam": r"\lambda", **dict(symbols)}
    names = {
        symbol: given.get(str(symbol)) or _upright(symbol) for symbol in expression.free_symbols
    }
    latex = sp.latex(expression, symbol_names=names, ln_notation=True)
    return expression.doit(), str(expression), latex


def _upright(symbol: Any) -> str:
    """In italics, a word would read as a product of its letters."""
    return re.sub(r"^[A-Za-z]{2,}", r"\\operatorname{\g<0>}", sp.latex(symbol))


def _named(call: Call) -> dict[str, Any]:
    return dict(zip(inspect.signature(call.reference).parameters, call.arguments, strict=True))


def _number(value: Any) -> Any:
    return sp.ImmutableMatrix(value) if np.ndim(value) else sp.sympify(value)


def _symbol(name: str, value: Any) -> Any:
    if np.ndim(value):
        return sp.MatrixSymbol(name, *_number(value).shape)
    return sp.Symbol(name, real=True)


def _known(name: str, value: Any) -> Any:
    if not isinstance(value, float):
        return value
    symbol = _Known(name, real=True)
    symbol.value = value
    return symbol


def _evaluate(value: Any) -> Any:
    if getattr(value, "is_Matrix", False):
        return np.array(sp.Matrix(value.doit()).tolist(), dtype=float)
    number = complex(value)
    return np.nan if abs(number.imag) > 1e-12 else number.real
