"""A diagnosis's result, and the case that is shown with it."""

from dataclasses import dataclass
from textwrap import indent

from ..attempt import Attempt
from ..values import show

ORDINALS = ("first", "second", "third", "fourth", "fifth")


@dataclass(frozen=True)
class Finding:
    id: str | None
    message: str
    evidence: str = ""
    show_case: bool = True


def smallest_case(attempt: Attempt) -> str:
    trial = attempt.failures[0]
    arguments = zip(attempt.exercise.parameters, trial.arguments, strict=True)
    rows = [(f"{name} =", show(value, digits=6)) for name, value in arguments]
    result = trial.outcome.value if trial.actual is None else trial.actual
    digits = next((n for n in (4, 8) if show(result, n) != show(trial.expected, n)), 16)
    if error := trial.outcome.error:
        rows += [("your line:", error.line)] if error.line else []
        rows.append(("raised:", f"{error.kind}: {error.message}"))
    elif result is not None:
        rows.append(("yours:", show(result, digits)))
    label = "could be:" if attempt.exercise.accepts else "expected:"
    rows.append((label, show(trial.expected, digits)))

    width = max(len(label) for label, _ in rows) + 2
    lines = [label.rjust(width) + indent(text, " " * (width + 1))[width:] for label, text in rows]
    return "\n".join(["Smallest failing case:", *lines])
