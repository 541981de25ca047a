"""Why an answer gave no result to judge, said without a word about the right one."""

from ..attempt import Attempt
from ..diagnosis import faults
from ..diagnosis.finding import Finding
from ..values import Value, is_finite, parts_of


def unreadable(attempt: Attempt) -> Finding | None:
    trial = (attempt.failures or attempt.trials)[0]
    outcome = trial.outcome
    if outcome.type_name == "str":
        message = "It returns text. Return numbers, with no quotes; for a choice, its number."
        return Finding("not-numbers", message)
    if finding := next(filter(None, (fault(attempt) for fault in faults.OF_ANY_ANSWER)), None):
        return finding
    if error := outcome.error:
        evidence = f"{error.line}\n{error.kind}: {error.message}".strip()
        return Finding("raises", "It stops with an error.", evidence)
    if outcome.value is None:
        return faults.no_numbers(attempt)
    if trial.actual is None:
        message = f"It returns {_form(outcome.value)}, but should return {_form(trial.expected)}."
        return Finding("wrong-shape", message)
    if not is_finite(trial.actual):
        return Finding("not-finite", "Its result holds `nan` or `inf`.")
    return None


def _form(value: Value) -> str:
    shapes = [part.shape for part in parts_of(value)]
    if not any(shapes):
        return "one number" if len(shapes) == 1 else f"{len(shapes)} numbers"
    return " and ".join(f"an array of shape {shape}" if shape else "a number" for shape in shapes)
