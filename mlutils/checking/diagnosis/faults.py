"""Faults of programming that show without looking at the numbers."""

import re

from ..answers import CRASHED, OUT_OF_MEMORY, STRAY_SYMBOLS
from ..attempt import Attempt
from .finding import Finding

#: An error's text, a name for it, and advice.
COMMON_ERRORS = (
    (
        r"could not be broadcast|non-broadcastable",
        "shape-mismatch",
        "Two arrays meet entry by entry, but their shapes do not fit. NumPy lines shapes up from "
        "the right. Is an `axis` wrong, a `[:, None]` missing, or was a matrix product meant?",
    ),
    (
        r"matmul: Input operand|not aligned|ShapeError",
        "shape-mismatch",
        "The shapes in a matrix product do not fit: the last axis on the left must be as long as "
        "the first on the right. Write down both shapes, then swap the factors or transpose one.",
    ),
    (
        r"truth value of an array",
        "array-in-condition",
        "`if`, `and`, `or`, `max` and `min` need a single truth value, and got an array. "
        "NumPy works entry by entry: `&`, `|`, `np.where`, `np.maximum`.",
    ),
    (
        r"bitwise_xor|for \^",
        "caret-for-power",
        "`^` is not a power in Python. A power is written `**`.",
    ),
    (
        r"'(int|float|numpy\.\w+|Symbol|Add|Mul|Pow|tuple)' object is not callable",
        "value-called",
        "A value is followed by parentheses, so Python tries to call it. "
        "A product needs its `*`, and an index needs square brackets.",
    ),
    (
        r"'(int|float|numpy\.\w+\d)' (object )?(has no|is not (iter|subscript))|to scalar variable",
        "number-for-array",
        "It treats a single number as an array, which a number is not: it has no shape, length or "
        "entries. If an argument may be either, use only operations that work on both.",
    ),
    (
        r"too many indices for array|tuple index out of range|^AxisError",
        "too-many-axes",
        "It asks for an axis that the array lacks. A flat array, of shape (n,), has only one.",
    ),
    (
        r"must be integers|only integers, slices|must be of integer|interpreted as an integer",
        "float-for-integer",
        "An index or a size must be an integer, and this one is not. `/` always gives a float.",
    ),
    (
        r"NoneType",
        "none-for-value",
        "It computes with `None`. That comes from a helper without a `return`, or from a function "
        "that works in place, such as `shuffle` or `.sort()`.",
    ),
    (
        r"^LinAlgError: Singular",
        "singular-matrix",
        "It inverts or solves with a matrix that has no inverse. Check which matrix it builds.",
    ),
    (
        r"^IndexError: .*out of (bounds|range)",
        "index-out-of-range",
        "An index runs past the end. An axis of length n has the indices 0 to n - 1; "
        "check which axis you are counting along.",
    ),
    (
        r"^(NameError|UnboundLocalError)",
        "undefined-name",
        "It uses a name that has no value yet. Check its spelling, and run the cells above.",
    ),
    (
        r"^RecursionError",
        "never-returns",
        "It calls itself without end.",
    ),
)


def changed_signature(attempt: Attempt) -> Finding | None:
    asked, written = attempt.exercise.parameters, attempt.source.parameters
    if written is None:
        return None
    fits = attempt.source.required <= len(asked) <= len(written)
    moved = any(name in asked and asked.index(name) != i for i, name in enumerate(written))
    # Names may be reused in other roles; that matters only if the results are wrong.
    if fits and not (moved and attempt.failures):
        return None
    message = (
        f"Your function takes `({', '.join(written)})`, but it will be called as "
        f"`{attempt.exercise.signature}`. Put the first line back as it was."
    )
    return Finding("changed-signature", message, show_case=False)


def not_started(attempt: Attempt) -> Finding | None:
    source, error = attempt.source, attempt.error
    raised = error is not None and error.kind == "NotImplementedError"
    empty = source.unused == source.parameters and set(source.reads) <= {"NotImplementedError"}
    if empty and all(trial.outcome.value is None for trial in attempt.trials):
        if error and not raised:
            return None
        message = (
            "Write your answer in the cell above, run that cell, then check again. "
            f"`hint({attempt.exercise.name})` gives a nudge."
        )
        return Finding("not-started", message, show_case=False)
    if raised:
        message = (
            "It still reaches `raise NotImplementedError`. "
            "Delete that line, and end with `return` and your result."
        )
        return Finding("leftover-raise", message, show_case=False)
    return None


def exhausts_python(attempt: Attempt) -> Finding | None:
    kind = attempt.error and attempt.error.kind
    if kind == OUT_OF_MEMORY:
        message = (
            "It ran out of memory on a tiny input. Look for a list or array that keeps growing."
        )
        return Finding("out-of-memory", message)
    if kind == CRASHED:
        return Finding("crashes", "It made Python itself crash or exit.", show_case=False)
    return None


def never_returns(attempt: Attempt) -> Finding | None:
    if not attempt.hung:
        return None
    message = (
        "It was still running after seconds on a tiny input, so I stopped it. "
        "Look for a loop whose condition never becomes false."
    )
    return Finding("never-returns", message, show_case=False)


def stray_symbols(attempt: Attempt) -> Finding | None:
    if attempt.error is None or attempt.error.kind != STRAY_SYMBOLS:
        return None
    message = (
        f"The answer must be in terms of the arguments of `{attempt.exercise.signature}` alone."
    )
    return Finding("stray-symbols", message, f"It also has: {attempt.error.message}", False)


def only_changes_arguments(attempt: Attempt) -> Finding | None:
    changed = {i for trial in attempt.trials for i in trial.outcome.changed_arguments}
    if attempt.failures or not changed:
        return None
    name = attempt.exercise.parameters[min(changed)]
    message = (
        f"The result is right, but the caller's `{name}` is overwritten on the way. "
        f"`{name} -= ...` and `{name}[i] = ...` change the array itself, and so they do under "
        "another name or through a slice. Build a new array, or work on a `.copy()`."
    )
    return Finding("changes-arguments", message, show_case=False)


def unrepeatable(attempt: Attempt) -> Finding | None:
    if all(trial.outcome.repeatable for trial in attempt.trials):
        return None
    message = (
        "Two calls with the same arguments gave different results. Look for a variable that "
        "outlives the call, an `np.empty` left unfilled, or random numbers from outside."
    )
    return Finding("differs-on-second-call", message, show_case=False)


def only_ignores_generator(attempt: Attempt) -> Finding | None:
    if attempt.failures or not attempt.ignores_generator:
        return None
    message = (
        "The result looks right, but it draws nothing from the random generator that it is given, "
        "so every caller gets the same one. Use that argument, and make no generator of your own."
    )
    return Finding("ignores-generator", message, show_case=False)


def loop_runs_once(attempt: Attempt) -> Finding | None:
    if not attempt.source.loop_runs_once or attempt.error:
        return None
    message = (
        "Your loop never gets past its first pass, because a `return` (or `break`) is inside it. "
        "Check that line's indentation."
    )
    return Finding("return-in-loop", message)


def raises(attempt: Attempt) -> Finding | None:
    error = attempt.failures[0].outcome.error
    if error is None:
        return None
    for pattern, mistake, advice in COMMON_ERRORS:
        if re.search(pattern, f"{error.kind}: {error.message}"):
            return Finding(mistake, advice)
    return Finding("raises", "It stopped with an error.")


def no_numbers(attempt: Attempt) -> Finding | None:
    outcome = attempt.failures[0].outcome
    if outcome.value is not None:
        return None
    if outcome.type_name != "NoneType":
        message = f"Its result has the type `{outcome.type_name}`, which I cannot read as numbers."
        return Finding("not-numbers", message)
    if outcome.printed:
        message = "It prints, but returns nothing. Other code cannot use a `print`: use `return`."
        return Finding("prints-answer", message, f"It printed: {outcome.printed.strip()}", False)
    for name in sorted({"shuffle", "sort", "fill_diagonal"} & set(attempt.source.mentions)):
        message = (
            f"It returns `None`. Is a `return` missing, or does it return the result of `{name}`? "
            "A function that works in place gives `None`."
        )
        return Finding("returns-none", message)
    return Finding("returns-none", "It returns `None`. End it with `return` and your result.")
