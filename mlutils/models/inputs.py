"""Turn what users pass into clean arrays, or say what is wrong with it."""

from contextlib import suppress
from numbers import Real
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[Any]


def as_features(X: ArrayLike, for_fitting: bool = False) -> Array:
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
    numbers = _as_floats(table, "X")
    flat = numbers.ravel(order="K")
    with np.errstate(all="ignore"):
        unremarkable = flat @ flat < 1e20  # one quick pass rules out NaN, inf and huge values
    if not unremarkable:
        _require_finite(numbers, table, "X", column_names(X))
        if for_fitting:
            _refuse_far_values(numbers, column_names(X))
    return numbers


def as_targets(y: ArrayLike, n_rows: int) -> Array:
    """y as (N,) finite float64."""
    vector = _as_vector(y, n_rows)
    numbers = _as_floats(vector, "y")
    _require_finite(numbers, vector, "y")
    return numbers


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
    classes = _distinct(labels)
    if len(classes) == 1:
        raise ValueError(f"y has only one class ({classes[0]}); a classifier needs at least two.")
    K, half = len(classes), len(labels) / 2
    fractional = classes.dtype.kind == "f" and (classes % 1).any()
    most_classes = np.clip(half, 2, 12) if fractional else max(half, 30)
    if most_classes < K:
        raise ValueError(
            f"y looks continuous: its {len(labels)} rows have {K} different values. "
            "A classifier needs labels that repeat; Ridge predicts numbers."
        )
    if labels.dtype == object:
        position = {label: k for k, label in enumerate(classes)}
        return classes, np.array([position[label] for label in labels])
    if K == 2:  # several times faster
        return classes, (labels == classes[1]).astype(np.intp)
    return classes, np.searchsorted(classes, labels)


def _distinct(labels: Array) -> Array:
    if labels.dtype == object:
        distinct = list(dict.fromkeys(labels))
        with suppress(TypeError):  # labels without an order stay in order of appearance
            distinct = sorted(distinct)
        return np.fromiter(distinct, dtype=object)
    ordered = np.sort(labels)  # np.unique is ten times slower on a few repeated integers
    return np.concatenate([ordered[:1], ordered[1:][ordered[1:] != ordered[:-1]]])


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
    if isinstance(values, np.ndarray) and np.any(getattr(values, "mask", False)):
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


def _as_floats(values: Array, name: str) -> Array:
    """Whatever is not a number becomes NaN."""
    if values.dtype.kind in "cmM":
        raise ValueError(f"{name} must hold real numbers, but holds {values.dtype}.")
    try:
        return values.astype(float, copy=False)
    except (TypeError, ValueError):
        return np.vectorize(_number_or_nan, otypes=[float])(values)


def _refuse_far_values(X: Array, names: list | None) -> None:
    """Beside a value that is far enough out, the rest of its column is lost in rounding."""
    for column in np.flatnonzero(np.maximum(X.max(axis=0), -X.min(axis=0)) > 1e10):
        distances = np.abs(X[:, column] - np.median(X[:, column]))
        row = distances.argmax()
        others = distances[(distances > 0) & (distances < distances[row])]
        if len(others) and distances[row] / 1e12 > np.median(others):
            raise ValueError(
                f"X has {X[row, column]:g} in row {row}, {name_column(int(column), names)}: "
                "over 1e12 times further out than most of that column. If it stands for a "
                "missing value, fill it in; if it is real, take logarithms."
            )


def _require_finite(numbers: Array, values: Array, name: str, names: list | None = None) -> None:
    if np.isfinite(numbers).all():
        return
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
