"""Results as plain float arrays: converting, comparing and printing them."""

import sys
from copy import deepcopy
from functools import partial
from typing import Any

import numpy as np

#: A function that returns several things gives a tuple.
Value = np.ndarray | tuple[np.ndarray, ...]

MOST_ENTRIES = 100_000


def copies(arguments: tuple[Any, ...]) -> tuple[Any, ...]:
    return tuple(a.copy() if isinstance(a, np.ndarray) else deepcopy(a) for a in arguments)


def to_value(result: Any) -> Value | None:
    """Return `result` as floats, or None if it is not real numbers."""
    if not isinstance(result, tuple) and (array := _to_array(result)) is not None:
        return array
    if isinstance(result, tuple | list) and result:
        parts = tuple(part for item in result if (part := _to_array(item)) is not None)
        return parts if len(parts) == len(result) else None
    return None


def _to_array(result: Any) -> np.ndarray | None:
    try:
        array = np.asarray(result)
        if array.size > MOST_ENTRIES or array.dtype.kind not in "biufO":
            return None
        # astype would read None as nan and "1" as 1.
        if array.dtype == object and any(isinstance(x, str | None) for x in array.flat):
            return None
        return array.astype(float)
    except Exception:  # It may be any object, with a `__float__` that raises anything.
        return None


def shape_of(value: Value) -> tuple[Any, ...]:
    return tuple(part.shape for part in value) if isinstance(value, tuple) else value.shape


def parts_of(value: Value) -> tuple[np.ndarray, ...]:
    return value if isinstance(value, tuple) else (value,)


def flat(value: Value) -> np.ndarray:
    return np.concatenate(value, axis=None) if isinstance(value, tuple) else value.ravel()


def is_finite(value: Value | None) -> bool:
    return value is not None and bool(np.isfinite(flat(value)).all())


def key_of(value: Any) -> float | None:
    """The size of the last entry: a quick way to tell that two values may be the same."""
    if isinstance(value, np.ndarray | np.generic) and value.size:
        value = value.item(-1)
    return round(abs(value), 8) if isinstance(value, float) else None


def shaped_like(numbers: np.ndarray, model: Value) -> Value:
    """The inverse of `flat`."""
    if not isinstance(model, tuple):
        return numbers.reshape(model.shape)
    pieces = np.split(numbers, np.cumsum([part.size for part in model])[:-1])
    return tuple(piece.reshape(part.shape) for piece, part in zip(pieces, model, strict=True))


def conform(actual: Value | None, expected: Value) -> Value | None:
    """Give `actual` the shape of `expected` if they differ only in axes of length 1."""
    if actual is None:
        return None
    if isinstance(expected, tuple):
        items = actual if isinstance(actual, tuple) else np.atleast_1d(actual)
        if len(items) != len(expected):
            return None
        parts = [conform(np.asarray(a), e) for a, e in zip(items, expected, strict=True)]
        arrays = tuple(part for part in parts if isinstance(part, np.ndarray))
        return arrays if len(arrays) == len(parts) else None
    array = _to_array(actual) if isinstance(actual, tuple) else actual
    if array is None or array.squeeze().shape != expected.squeeze().shape:
        return None
    return array.reshape(expected.shape)


def close_entries(actual: np.ndarray, expected: np.ndarray, tolerance: float) -> np.ndarray:
    """Like `np.isclose`, but quicker, and out of reach of a notebook that rebinds that name."""
    with np.errstate(invalid="ignore"):
        near = abs(actual - expected) < tolerance * (abs(expected) + 0.01)
    return near | (actual == expected) | (actual != actual) & (expected != expected)


def close(actual: Value | None, expected: Value | None, tolerance: float) -> bool:
    if expected is None or (actual := conform(actual, expected)) is None:
        return False
    pairs = zip(parts_of(actual), parts_of(expected), strict=True)
    return all(close_entries(a, e, tolerance).all() for a, e in pairs)


def unit_length(vector: np.ndarray) -> np.ndarray:
    """The `canonical` form of an answer that may be scaled by any positive number."""
    return vector / (np.linalg.norm(vector) or 1)


def show(value: Any, digits: int = 4) -> str:
    """Write an argument or a result the way a learner would type it."""
    if isinstance(value, tuple):
        return f"({', '.join(show(part, digits) for part in value)})"
    if isinstance(value, np.ndarray | np.generic | float):
        return np.array2string(
            np.asarray(value),
            separator=", ",
            threshold=60,
            max_line_width=sys.maxsize,
            formatter={"float_kind": lambda x: f"{x + 0:.{digits}g}"},
        )
    if isinstance(value, partial):
        return show(value.func)
    if callable(value):
        return f"a function: {value.__doc__ or value.__name__}".splitlines()[0]
    if isinstance(value, np.random.Generator):
        return "a random generator"
    return repr(value)
