"""Test a suspicion by calling the answer another way, and seeing whether that cures it."""

import numpy as np

from ..attempt import Attempt
from ..exercise import Arguments
from ..values import Value
from .finding import Finding
from .relations import simple_relation


def needs_floats(attempt: Attempt) -> Finding | None:
    def as_floats(arguments: Arguments) -> Value | None:
        floats = (a.astype(float) if isinstance(a, np.ndarray) else a for a in arguments)
        return attempt.run(tuple(floats)).value

    arrays = (a for t in attempt.failures for a in t.arguments if isinstance(a, np.ndarray))
    if all(array.dtype == float for array in arrays) or not attempt.is_cured_by(as_floats):
        return None
    message = (
        "It is right for arrays of floats, but not of integers. An array made from integers, "
        "by `np.zeros_like` or `.copy()` say, holds integers too and drops every fraction."
    )
    return Finding("integer-truncation", message)


def scalars_only(attempt: Attempt) -> Finding | None:
    def entry_by_entry(arguments: Arguments) -> Value | None:
        shapes = {np.shape(argument) for argument in arguments}
        if len(shapes) > 1 or any(callable(argument) for argument in arguments):
            return None
        entries = zip(*(np.ravel(argument).tolist() for argument in arguments), strict=True)
        values = [attempt.run(entry).value for entry in entries]
        if not all(isinstance(value, np.ndarray) and value.size == 1 for value in values):
            return None
        return np.reshape(np.array(values), shapes.pop())

    takes_an_array = any(t.right and np.ndim(t.arguments[0]) for t in attempt.trials if t.arguments)
    if attempt.exercise.symbolic or takes_an_array or not attempt.is_cured_by(entry_by_entry):
        return None
    message = (
        "It is right for a single number, but not for an array. The `math` module and `if` take "
        "one number at a time; NumPy's functions, and `np.where`, take every entry at once."
    )
    return Finding("scalars-only", message)


def needs_columns(attempt: Attempt) -> Finding | None:
    if {"sort", "argsort", "diff"}.intersection(attempt.source.mentions):
        return None  # These do nothing to a column, so a cure would prove nothing.
    flat = [
        position
        for position in range(len(attempt.exercise.parameters))
        if all(np.ndim(trial.arguments[position]) == 1 for trial in attempt.trials)
    ]
    for chosen in [[position] for position in flat] + [flat] * (len(flat) > 1):

        def as_columns(arguments: Arguments, chosen: list[int] = chosen) -> Value | None:
            columns = (
                np.reshape(a, (-1, 1)) if i in chosen else a for i, a in enumerate(arguments)
            )
            return attempt.run(tuple(columns)).value

        if attempt.is_cured_by(as_columns):
            names = " and ".join(f"`{attempt.exercise.parameters[i]}`" for i in chosen)
            message = (
                f"It would be right with {names} in a column, of shape (n, 1), but vectors here "
                "are flat, of shape (n,). Where a column meets a flat array, NumPy pairs every "
                "entry with every other. Keep your vectors flat."
            )
            return Finding("column-broadcast", message)
    return None


def one_size_only(attempt: Attempt, is_last_resort: bool = False) -> Finding | None:
    # A factor such as N / 2 also vanishes at one size.
    if len(attempt.failures) == len(attempt.trials) or simple_relation(attempt):
        return None
    trials = attempt.trials + [
        attempt.try_case(arguments)
        for extra in (1, 2)
        for arguments in attempt.cases(attempt.seed + extra)
    ]
    written = attempt.source.integers
    # Indices 0, 1 and 2 spelled out fix a size of 3.
    written += (3,) if {0, 1, 2} <= set(written) else ()
    written += (2,) if is_last_resort and {0, 1} <= set(written) else ()
    # A fixed case comes back in every draw, and may be right by luck.
    if len({repr(trial.arguments) for trial in trials if trial.right}) < 3:
        return None
    for position, name in enumerate(attempt.exercise.parameters):
        shapes = [(np.shape(trial.arguments[position]), trial.right) for trial in trials]
        if all(len(shape) == 2 and right == (shape[0] == shape[1]) for shape, right in shapes):
            message = f"It is right only when `{name}` is square: rows and columns are mixed up."
            return Finding("square-only", message)
        for axis in range(min(np.ndim(trial.arguments[position]) for trial in trials)):
            sizes = [(np.shape(trial.arguments[position])[axis], trial.right) for trial in trials]
            good = {size for size, right in sizes if right}
            # Most mistakes vanish at size 1, so that is no sign of a fixed size.
            if len(good) != 1 or good == {1} or any(r != (size in good) for size, r in sizes):
                continue
            # Other things vary with the size, so the number must be there in the code too.
            if min(good) in written or (min(good) > 3 and min(good) - 1 in written):
                message = (
                    f"It is right only when `{name}.shape[{axis}]` is {good.pop()}. "
                    "Is a size, or a list of indices, written into the code?"
                )
                return Finding("one-size-only", message)
    return None
