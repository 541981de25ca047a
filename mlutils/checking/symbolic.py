"""Derivation steps: call the answer with symbols, then substitute numbers.

Substitution decides equality, because `simplify(a - b) == 0` rejects many true identities.
"""

import inspect
from collections.abc import Callable
from functools import lru_cache
from typing import Any

import numpy as np
import sympy as sp

from .answers import Call
from .source import branches


class StraySymbols(Exception):
    """The expression has symbols that are not arguments."""


def derive(function: Callable[..., Any], call: Call) -> tuple[Any, str, str]:
    """Return the answer's value at the call's arguments, its text and its LaTeX."""
    values = dict(zip(inspect.signature(call.reference).parameters, call.arguments, strict=True))
    # A symbol is never equal to 1, so `if y == 1` would silently take the other branch.
    # An edit was found with numbers, and nobody sees its expression.
    if branches(function) or call.edit is not None:
        return function(*call.arguments), "", ""
    try:
        expression = function(*(_symbol(name, value) for name, value in values.items()))
    except TypeError:
        # np.log rejects a symbol, but the mathematics may still be right.
        return function(*call.arguments), "", ""
    if not isinstance(expression, sp.Basic | sp.MatrixBase):
        return expression, "", ""

    # By name, since a learner may have made the symbols again.
    symbols = {str(symbol): symbol for symbol in expression.free_symbols}
    if stray := sorted(symbols.keys() - values.keys()):
        raise StraySymbols(", ".join(stray))
    numbers = {symbol: _number(values[name]) for name, symbol in symbols.items()}
    hashable = expression.as_immutable() if isinstance(expression, sp.MatrixBase) else expression
    worked_out, text, latex = _forms(hashable)
    return _evaluate(worked_out.xreplace(numbers)), text, latex


@lru_cache(maxsize=8)
def _forms(expression: Any) -> tuple[Any, str, str]:
    """The same for every case, and slower than the substitution."""
    greek = {symbol: r"\lambda" for symbol in expression.free_symbols if str(symbol) == "lam"}
    latex = sp.latex(expression, symbol_names=greek, ln_notation=True)
    return expression.doit(), str(expression), latex


def warm_up() -> None:
    """SymPy loads parts of itself on first use, which would double the time of the first check."""
    x = sp.Symbol("x", real=True)
    expression = sp.log(x / (1 - x)) + sp.exp(-x) * sp.sqrt(x)
    sp.latex(expression)
    _evaluate(expression.xreplace({x: _number(0.3)}))


def _number(value: Any) -> Any:
    return sp.ImmutableMatrix(value) if np.ndim(value) else sp.sympify(value)


def _symbol(name: str, value: Any) -> Any:
    if np.ndim(value):
        return sp.MatrixSymbol(name, *_number(value).shape)
    return sp.Symbol(name, real=True)


def _evaluate(value: Any) -> Any:
    if getattr(value, "is_Matrix", False):
        return np.array(sp.Matrix(value.doit()).tolist(), dtype=float)
    number = complex(value)
    return np.nan if abs(number.imag) > 1e-12 else number.real
