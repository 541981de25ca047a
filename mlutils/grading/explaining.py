"""Why an exercise was lost, where the cause lies in the notebook and not in the answer's results.

This goes by the notebook's text, and so it adds words and flags, and never changes a point.
"""

import re
import sys
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from tempfile import gettempdir

from ..checking import Exercise, Feedback
from ..checking.answers import FATAL, Error
from ..exercises import UNIT_OF
from ..scoring import DEFINITION
from .intake.notebook import Notebook
from .isolation.view import visible_folders
from .isolation.worker import TOO_SLOW
from .results import Mark

MOST_NOTES = 3
#: The student's machine may have had the module, the file, the network or a keyboard.
MACHINE_ERRORS = (
    *("ModuleNotFoundError", "FileNotFoundError", "PermissionError", "OSError"),
    *("URLError", "EOFError"),
)
WRITE_IT = "The function is there, but no answer is written in it."


def may_be_our_fault(error: Error) -> bool:
    return error == TOO_SLOW or error.kind in MACHINE_ERRORS


@dataclass(frozen=True)
class Loss:
    exercise: Exercise
    #: The variables that the answer reads, be they defined or not.
    reads: Sequence[str]
    notebook: Notebook
    #: The text of the course's own cells.
    given: Collection[str]
    #: The error that ended each cell, by its code.
    errors: Mapping[str, Error]

    def doubt(self) -> str:
        """Why the student may have seen this answer pass."""
        for error in (*self._failed_definitions(), *dict(self._failed_dependencies()).values()):
            if may_be_our_fault(error) or error.kind in FATAL:
                return f"a cell that it needs failed here ({error.message or error.kind})"
        return ""

    def explained(self, feedback: Feedback) -> Feedback:
        if feedback.mistake == "not-started":
            feedback = replace(feedback, message=WRITE_IT)
        cause = self._failed_definition()
        if cause is None:
            cause = self._in_prose()
        # Then what was judged is nothing, or only the handout's own placeholder.
        if cause is not None and (feedback.status == "not started" or not self._own_code_ran()):
            return cause
        if feedback.mistake == "not-defined":
            return self._renamed()
        notes = [] if cause is None else [f"{cause.message} {cause.evidence}"]
        notes += [
            f"It reads `{name}`, whose cell failed: {error.kind}: {error.message}"
            for name, error in self._failed_dependencies()
        ]
        return replace(feedback, notes=(*feedback.notes, *notes[:MOST_NOTES]))

    def _defines(self, cell: str) -> bool:
        return cell not in self.given and self.exercise.name in dict(DEFINITION.findall(cell))

    def _own_code_ran(self) -> bool:
        """An error as a cell runs may have come after the `def`, but not one of syntax."""
        errors = [self.errors.get(cell) for cell in self.notebook.code if self._defines(cell)]
        return any(error is None or error.kind != "SyntaxError" for error in errors)

    def _failed_definitions(self) -> Iterator[Error]:
        return (error for cell, error in self.errors.items() if self._defines(cell))

    def _failed_dependencies(self) -> Iterator[tuple[str, Error]]:
        for cell, error in self.errors.items():
            for name in self.reads:
                if not self._defines(cell) and re.search(rf"\b{re.escape(name)}\b", cell):
                    yield name, error

    def _failed_definition(self) -> Feedback | None:
        name = self.exercise.name
        for error in self._failed_definitions():
            is_syntax = error.kind == "SyntaxError"
            trouble = "has a syntax error" if is_syntax else "stopped with an error"
            return Feedback(
                name,
                "not yet",
                f"The cell that defines `{name}` {trouble}.",
                "syntax-error" if is_syntax else "definition-fails",
                evidence=f"{error.line}\n{error.kind}: {error.message}".strip(),
            )
        return None

    def _in_prose(self) -> Feedback | None:
        # Code in a fence is quoted on purpose.
        if not any(self._defines(cell) and "```" not in cell for cell in self.notebook.prose):
            return None
        message = (
            f"`def {self.exercise.name}` stands in a Markdown or raw cell, which never runs. "
            "Change the cell's type to Code."
        )
        return Feedback(self.exercise.name, "not yet", message, "not-a-code-cell")

    def _renamed(self) -> Feedback:
        exercise = self.exercise
        known = {*UNIT_OF, *dict(DEFINITION.findall("\n".join(self.given)))}
        own = {name: listed for name, listed in self.notebook.definitions() if name not in known}
        alike = [n for n in own if tuple(re.findall(r"\w+", own[n])) == exercise.parameters]
        message = f"The notebook defines no function `{exercise.signature}`."
        if suspects := get_close_matches(exercise.name, own, n=1) or alike:
            message += f" Was it renamed to `{suspects[0]}`? An answer is found by its name."
            return Feedback(exercise.name, "not yet", message, "renamed")
        message += " An answer is found by its name, so one that is deleted or renamed is lost."
        return Feedback(exercise.name, "not started", message, "not-defined")


def as_mark(exercise: Exercise, feedback: Feedback) -> Mark:
    feedback = replace(
        feedback,
        message=without_paths(feedback.message),
        evidence=without_paths(feedback.evidence),
        notes=tuple(map(without_paths, feedback.notes)),
        # A borrowed formula is the course's, and would give the answer away.
        formula="" if feedback.status == "borrowed" else without_paths(feedback.formula),
    )
    is_news = feedback.notes or not (feedback.passed or feedback.mistake == "not-started")
    return Mark(
        *(exercise.name, exercise.title, feedback.points, exercise.points),
        *(feedback.status, feedback.mistake, feedback.message),
        details=feedback.html(typeset=False) if is_news else "",
    )


def without_paths(text: str) -> str:
    """An error's text may name a file on this machine, and reports go to students."""
    return _private_paths().sub("…", text)


@cache
def _private_paths() -> re.Pattern[str]:
    folders = [*visible_folders(), Path(sys.base_prefix), Path(gettempdir()), Path.home()]
    # Known by its first folder, since a long message may be cut off in mid-path.
    tops = "|".join({re.escape(path.parts[1]) for path in folders if len(path.parts) > 1})
    return re.compile(rf"(?<![\w)])(\w:)?[/\\]+({tops})[/\\][^'\"`()\n]*")
