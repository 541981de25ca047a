"""One notebook in, its marks out, by the same judge as `check`."""

import re
import sys
from contextlib import suppress
from dataclasses import replace
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from tempfile import gettempdir

from ..checking import Exercise, Feedback, judge
from ..exercises import EXERCISES, earlier_than
from ..exercises.week import Week
from . import limits
from .notebook import CHECK, DEFINITION, Notebook, find_week, handout, parse, setup_code
from .remote import Lost, RemoteAnswers
from .results import GRADED, Mark, Result
from .sandbox import visible_folders

MOST_NOTES = 3
CHECKER_FAILED = "checker-failed"
WRITE_IT = "The function is there, but no answer is written in it."


def mark(content: bytes, seed: int, sandboxed: bool) -> Result:
    try:
        notebook = parse(content)
    except ValueError as error:
        return Result(f"unreadable: {error}")
    week = find_week(notebook)
    if week is None:
        return Result("no known exercise: no code cell defines a function of this course")

    cells = [setup_code(week), *notebook.code]
    try:
        with RemoteAnswers(cells, [e.name for e in week.exercises], sandboxed) as answers:
            marks = tuple(
                Mark(e.title, e.points, _without_paths(_feedback(e, week, notebook, answers, seed)))
                for e in week.exercises
            )
            out_of_time = answers.out_of_time
    except Lost as lost:
        return Result(f"not run: loading its code failed ({lost})", week.number, week.title)

    status = GRADED
    if out_of_time:
        status = f"check by hand: stopped at the limit of {limits.NOTEBOOK_SECONDS} seconds"
    elif failed := [m.feedback.name for m in marks if m.feedback.mistake == CHECKER_FAILED]:
        status = f"check by hand: the checker failed on {', '.join(failed)}"
    return Result(status, week.number, week.title, marks)


def _feedback(
    exercise: Exercise, week: Week, notebook: Notebook, answers: RemoteAnswers, seed: int
) -> Feedback:
    name = exercise.name
    try:
        feedback = _verdict(exercise, answers, seed)
    except Exception as fault:  # No result, however odd, may cost more than its own exercise.
        message = "The checker could not make sense of this answer's results."
        return Feedback(name, "not yet", message, CHECKER_FAILED, evidence=repr(fault))
    if feedback.passed:
        return feedback
    if feedback.mistake == "not-started":
        feedback = replace(feedback, message=WRITE_IT)

    given = handout(week.notebook)
    cause = _failed_definition(name, answers)
    if cause is None:
        cause = _in_prose(name, notebook, given)
    if feedback.mistake == "not-defined":
        return _renamed(exercise, notebook, given) if cause is None else cause
    if cause is not None and (feedback.status == "not started" or _definitions(name, given) > 1):
        return cause  # What was judged is only the handout's own placeholder.

    notes = [] if cause is None else [f"{cause.message} {cause.evidence}"]
    if _definitions(name, notebook) > _definitions(name, given):
        notes.append(f"The notebook defines `{name}` more than once, and the last one counts.")
    source = answers.describe(name)
    for position, error in answers.errors.items():
        step = answers.steps[position]
        if source and name not in step.names and set(step.names) & set(source.reads):
            notes.append(
                f"It depends on `{step.line}`, which failed: {error.kind}: {error.message}"
            )
    return replace(feedback, notes=(*feedback.notes, *notes[:MOST_NOTES]))


def _verdict(exercise: Exercise, answers: RemoteAnswers, seed: int) -> Feedback:
    feedback = judge(exercise, answers, earlier_than(exercise), seed)
    if feedback.status == "not yet" and (cell := _overwritten_after(exercise.name, answers)):
        with suppress(Lost), answers.up_to(cell) as at_its_check:
            if (there := judge(exercise, at_its_check, earlier_than(exercise), seed)).passed:
                return there
    return feedback


def _overwritten_after(name: str, answers: RemoteAnswers) -> int | None:
    """The cell that checks an answer, if a later one reuses a name that it reads, like `eps`."""
    source = answers.describe(name)
    reads = set(source.reads if source else ()) - EXERCISES.keys()
    steps = [step for step in answers.steps if not step.error]
    defined = max((step.cell for step in steps if name in step.names), default=0)
    checks = (i for i, cell in enumerate(answers.cells) if name in CHECK.findall(cell))
    checked = next((i for i in checks if i >= defined), defined)

    def set_by(cells: range) -> set[str]:
        return {name for step in steps if step.cell in cells for name in step.names}

    reused = reads & set_by(range(checked + 1)) & set_by(range(checked + 1, len(answers.cells)))
    return checked if reused and defined else None


def _definitions(name: str, notebook: Notebook) -> int:
    return sum(found == name for found, _ in notebook.definitions())


def _failed_definition(name: str, answers: RemoteAnswers) -> Feedback | None:
    for position, error in answers.errors.items():
        step = answers.steps[position]
        if name in step.names:
            is_syntax = error.kind in ("SyntaxError", "IndentationError", "TabError")
            trouble = "has a syntax error" if is_syntax else "stopped with an error"
            return Feedback(
                name,
                "not yet",
                f"The code that defines `{name}` {trouble}.",
                "syntax-error" if is_syntax else "definition-fails",
                evidence=f"{step.line}\n{error.kind}: {error.message}",
            )
    return None


def _in_prose(name: str, notebook: Notebook, given: Notebook) -> Feedback | None:
    # Code in a fence is quoted on purpose.
    cells = [cell for cell in notebook.prose if cell not in given.prose and "```" not in cell]
    if not any(found == name for cell in cells for found, _ in DEFINITION.findall(cell)):
        return None
    message = (
        f"`def {name}` stands in a Markdown or raw cell, which never runs. "
        "Change the cell's type to Code."
    )
    return Feedback(name, "not yet", message, "not-a-code-cell")


def _renamed(exercise: Exercise, notebook: Notebook, given: Notebook) -> Feedback:
    known = {*EXERCISES, *dict(given.definitions())}
    own = {name: parameters for name, parameters in notebook.definitions() if name not in known}
    alike = [name for name in own if tuple(re.findall(r"\w+", own[name])) == exercise.parameters]
    message = f"The notebook defines no function `{exercise.signature}`."
    if suspects := get_close_matches(exercise.name, own, n=1) or alike:
        message += f" Was it renamed to `{suspects[0]}`? An answer is found by its name."
        return Feedback(exercise.name, "not yet", message, "renamed")
    message += " An answer is found by its name, so one that is deleted or renamed is lost."
    return Feedback(exercise.name, "not started", message, "not-defined")


def _without_paths(feedback: Feedback) -> Feedback:
    """An error's text may name a file on this machine, and reports go to students."""

    def hide(text: str) -> str:
        return _private_paths().sub("…", text)

    return replace(
        feedback,
        message=hide(feedback.message),
        evidence=hide(feedback.evidence),
        notes=tuple(map(hide, feedback.notes)),
        formula=hide(feedback.formula),
        latex="",
    )


@cache
def _private_paths() -> re.Pattern[str]:
    folders = [*visible_folders(), Path(sys.base_prefix), Path(gettempdir()), Path.home()]
    # Known by its first folder, since a long message may be cut off in mid-path.
    tops = "|".join({re.escape(path.parts[1]) for path in folders if len(path.parts) > 1})
    return re.compile(rf"(?<![\w)])(\w:)?[/\\]+({tops})[/\\][^'\"`()\n]*")
