"""What `run_autograder` does, in Gradescope's folder: one submission in, results.json out."""

import json
import secrets
from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import Any

from ...checking.feedback import markup
from ..intake.submissions import Intake
from ..isolation.nursery import open_nursery
from ..results import GRADED, Mark, Result
from .assignment import Assignment
from .bundle import ASSIGNMENT
from .task import mark_assignment


def grade(root: Path) -> dict[str, Any]:
    assignment = Assignment(root / "source" / ASSIGNMENT)
    about = json.loads((root / "submission_metadata.json").read_bytes())
    keys = ("email", "sid", "id")
    ids = [str(user[key]).casefold() for user in about["users"] for key in keys if user.get(key)]
    ids = ids or ["instructor"]  # A trial run has no user.
    with open_nursery(sandboxed=True) as nursery:
        results = [
            Result(found.problem)
            if found.problem
            else mark_assignment(found.content, assignment, ids, nursery, secrets.randbelow(10**9))
            for found in Intake([root / "submission"]).submissions()
        ]
    graded = [result for result in results if result.marks]
    if len(graded) != 1:
        causes = [f"{len(graded)} notebooks"] if graded else [result.status for result in results]
        cause = "; ".join(causes) or "no notebook"
        advice = "Hand in the notebook that you were given, alone."
        return {"score": 0, "output": f"Nothing was graded ({cause}). {advice}"}
    result = _with_penalty(graded[0], assignment, about, ids)
    private = {file.exercise.name for file in assignment.own if file.is_private}
    tests = [_test(mark, mark.exercise in private) for mark in result.marks if mark.answer is None]
    if result.status != GRADED:
        # The cause may quote a private exercise's error.
        flag = Mark("flag", "For your instructor to look at", 0, 0, "not yet", None, result.status)
        tests.append(_test(flag, is_private=bool(private)))
    output = "".join(f"<p>{markup(remark)}</p>" for remark in _remarks(result))
    return {"score": result.score, "tests": tests, "output": output, "output_format": "html"}


def _with_penalty(
    result: Result, assignment: Assignment, about: dict[str, Any], ids: list[str]
) -> Result:
    """The deadline is Gradescope's, which knows the time zone; an extension moves it as far."""
    if not (late := assignment.late):
        return result
    owners = [*ids, *(user["name"].casefold() for user in about["users"])]
    due = datetime.fromisoformat(about["assignment"]["due_date"])
    deadlines = [
        due + (d - late.due) for who, d in late.extensions.items() if who.casefold() in owners
    ]
    handed_in = datetime.fromisoformat(about["created_at"]).replace(second=0, microsecond=0)
    penalty, lateness = late.penalty(handed_in - max(deadlines, default=due))
    return replace(result, penalty=penalty, lateness=lateness)


def _test(mark: Mark, is_private: bool) -> dict[str, Any]:
    return {
        "name": f"{mark.exercise}: {mark.title}",
        "score": mark.points,
        "max_score": mark.max_points,
        "status": "passed" if mark.status == "passed" else "failed",
        "output": mark.details or markup(mark.message),
        "output_format": "html",
        "visibility": "after_published" if is_private else "visible",
    }


def _remarks(result: Result) -> Iterator[str]:
    if result.lateness:
        yield f"This is {result.lateness}."
    if any(mark.answer is not None for mark in result.marks):
        yield "Written answers are marked by hand, and are not in this score."


if __name__ == "__main__":
    Path("results", "results.json").write_text(json.dumps(grade(Path.cwd())))
