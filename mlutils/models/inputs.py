"""Turn what users pass into clean arrays, or say what is wrong with it."""

from numbers import Real
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[Any]


def as_features(X: ArrayLike) -> Array:
    """X as a table (N, D) of finite float64."""
    if hasattr(X, "toarray"):
        raise ValueError("X is a sparse matrix; pass X.toarray().")
    table = _as_array(X, "X")
    if table.ndim != 2:
        raise ValueError(
            f"X must be 2-D, with a row for each example, but has shape {table.shape}. "
            "Use X.reshape(-1, 1) for a single feature or X.reshape(1, -1) for a single example."
        )
    if table.size == 0:
        raise ValueError(f"X is empty: it has shape {table.shape}.")
    return _as_numbers(table, "X", column_names(X))


def as_targets(y: ArrayLike, n_rows: int) -> Array:
    """y as (N,) finite float64."""
    return _as_numbers(_as_vector(y, n_rows), "y")


def as_labels(y: ArrayLike, n_rows: int) -> Array:
    """y as (N,) labels of any one type, none of them missing."""
    labels = _as_vector(y, n_rows)
    if labels.dtype.kind == "U" and not isinstance(y, np.ndarray):
        entries = np.asarray(y, dtype=object).ravel()  # NumPy would turn a NaN into "nan"
    else:
        entries = labels
    if entries.dtype == object:
        if set(map(type, entries)) == {str}:
            return labels
        missing = np.array([_is_missing(label) for label in entries])
    else:
        missing = ~np.isfinite(labels) if labels.dtype.kind in "fmM" else np.array(False)
    if missing.any():
        row = missing.argmax()
        raise ValueError(f"y has a missing label ({entries[row]}) in row {row}.")
    if entries.dtype == object:
        if len({isinstance(label, str) for label in entries}) > 1:
            raise ValueError("y mixes text with other labels; use one type.")
        if all(isinstance(label, Real) for label in entries):
            return np.array(entries.tolist())
    return labels


def encode(labels: Array) -> tuple[Array, Array]:
    """The sorted classes (K,), and each label's position among them (N,)."""
    classes = np.sort(np.unique(labels))
    if len(classes) == 1:
        raise ValueError(f"y has only one class ({classes[0]}); a classifier needs at least two.")
    if classes.dtype.kind == "f" and len(classes) > 2 and (classes % 1).any():
        raise ValueError(
            f"y looks continuous, with {len(classes)} different values such as "
            f"{classes[(classes % 1).argmax()]}. A classifier needs labels; Ridge predicts numbers."
        )
    return classes, np.searchsorted(classes, labels)


def column_names(X: ArrayLike) -> list | None:
    """A DataFrame's column names; None for anything else."""
    return list(X.columns) if hasattr(X, "columns") else None


def name_column(column: int, names: list | None) -> str:
    return f"column {column}" if names is None else f"column {names[column]!r}"


def non_negative(value: float, name: str) -> float:
    if not isinstance(value, Real) or not 0 <= value < np.inf:
        raise ValueError(f"{name} must be a finite number, 0 or more, but is {value!r}.")
    return float(value)


def _as_array(values: ArrayLike, name: str) -> Array:
    if np.ma.is_masked(values):
        raise ValueError(f"{name} has masked (missing) values; fill them in or drop their rows.")
    try:
        return np.asarray(values)
    except ValueError:
        raise ValueError(f"The rows of {name} differ in length.") from None


def _as_vector(y: ArrayLike, n_rows: int) -> Array:
    vector = _as_array(y, "y")
    if vector.shape[1:] == (1,):
        vector = vector[:, 0]
    if vector.ndim != 1:
        raise ValueError(f"y must hold one value for each example, but has shape {vector.shape}.")
    if len(vector) != n_rows:
        raise ValueError(f"X has {n_rows} rows but y has {len(vector)}; the lengths must match.")
    return vector


def _as_numbers(values: Array, name: str, names: list | None = None) -> Array:
    if values.dtype.kind in "cmM":
        raise ValueError(f"{name} must hold real numbers, but holds {values.dtype}.")
    try:
        numbers = values.astype(float, copy=False)
    except (TypeError, ValueError):
        numbers = np.vectorize(_number_or_nan, otypes=[float])(values)
    flat = numbers.ravel(order="K")
    with np.errstate(all="ignore"):
        all_finite = np.isfinite(flat @ flat) or np.isfinite(flat).all()  # the first is faster
    if all_finite:
        return numbers
    row, *column = np.argwhere(~np.isfinite(numbers))[0]
    value = values.item(row, *column)
    place = f"row {row}, {name_column(column[0], names)}" if column else f"row {row}"
    if _is_missing(value):
        raise ValueError(
            f"{name} has a missing value (NaN) in {place}; fill it in or drop the row."
        )
    raise ValueError(f"{name} has {value!r} in {place}, where a finite number is needed.")


def _number_or_nan(value: Any) -> float:
    try:
        return float(value)
    except (TypeError, ValueError):
        return np.nan


def _is_missing(value: Any) -> bool:
    # NaN and NaT differ from themselves, and comparing pandas' NA gives NA.
    same = value == value
    return value is None or not (isinstance(same, bool | np.bool_) and same)
