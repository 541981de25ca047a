"""Mark a notebook as an assignment: in its owner's variant, and with its written answers."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache

from ...checking.problems import SELF_STUDY, variant_of
from ...notebook_files import serialize
from ..intake.notebook import Notebook, parse
from ..isolation.nursery import Nursery
from ..marking import NO_EXERCISE, Task, run
from ..results import GRADED, UNREAD, UNTOUCHED, Mark, Result, flagged
from . import handout
from .assignment import Assignment
from .settings import Question

TYPED_ID = re.compile(r"^use_variant\(.*[,=]\s*[\"']?([^\"'\n]*)[\"']?,?\s*\)", re.MULTILINE)
#: A spreadsheet's cell holds little more.
MOST_CHARACTERS = 30_000
LOST_QUESTION = "(The question's cell is gone. Look for an answer in the notebook itself.)"


def mark_assignment(
    content: bytes, assignment: Assignment, ids: Sequence[str], nursery: Nursery, seed: int | None
) -> Result:
    """`ids` are those that its owner may go by. The notebook only chooses among them."""
    try:
        notebook = parse(content)
    except ValueError as error:
        return Result(str(error))
    if problem := _other_work(assignment, notebook):
        return Result(problem)
    variant, doubts = SELF_STUDY, [*_absent_parts(assignment, notebook)]
    opening = [handout.opening_code(assignment)]
    if assignment.key:
        typed = "".join(TYPED_ID.findall("\n".join(notebook.code))[-1:]).strip()
        own = [variant_of(assignment.key, id) for id in ids]
        if (variant := variant_of(assignment.key, typed)) not in own:
            whose = f"the id {typed!r}, which is not its owner's" if typed else "no id"
            doubts.append(f"the notebook has {whose}, so it was graded with other numbers")
            variant = own[0]
        opening.append(f"import mlutils\nmlutils.use_variant({variant!r})")
    given = _given(assignment)
    task = Task.of(assignment.units)
    scored = assignment.assigned().in_variant(variant)
    task = Task([scored], [*task.opening, *opening], task.given | given)
    (result,) = run(notebook, task, nursery, seed, {})
    written = tuple(_written(question, notebook, given) for question in assignment.questions)
    is_begun = any(mark.status == UNREAD for mark in written)
    status = GRADED if result.status == UNTOUCHED and is_begun else result.status
    if doubts and status != UNTOUCHED:
        status = flagged(status, f"check by hand: {'; '.join(doubts)}")
    marks = result.marks + written
    return replace(result, status=status, marks=marks, edition=assignment.edition)


@cache
def _given(assignment: Assignment) -> frozenset[str]:
    return frozenset(parse(serialize(handout.handout(assignment))).cells)


def _other_work(assignment: Assignment, notebook: Notebook) -> str:
    weeks, defined = notebook.weeks(), dict(notebook.definitions())
    headings = tuple(map(handout.heading_of, assignment.questions))
    if (
        {week.notebook for week in weeks} & {unit.notebook for unit in assignment.units}
        or any(file.exercise.name in defined for file in assignment.own)
        or any(cell.startswith(headings) for cell in notebook.cells)
    ):
        return ""
    return f"other week: this is {weeks[0].heading.lower()}" if weeks else NO_EXERCISE


def _absent_parts(assignment: Assignment, notebook: Notebook) -> Iterator[str]:
    defined = dict(notebook.definitions())
    for unit in assignment.units:
        if not any(exercise.name in defined for exercise in unit.exercises):
            yield f"the notebook has nothing of {unit.heading.lower()}"


def _written(question: Question, notebook: Notebook, given: frozenset[str]) -> Mark:
    """Whatever the student wrote from the question's cell up to the handout's next one."""
    heading, cells = handout.heading_of(question), notebook.cells
    pieces = [] if any(heading in cell for cell in cells) else [LOST_QUESTION]
    is_inside = False
    for cell in cells:
        if heading in cell:
            is_inside = True
            cell = cell.replace(heading, "").replace(question.text.strip(), "")
        elif cell != handout.PLACEHOLDER and (cell in given or cell.startswith("### Question `")):
            is_inside = False
        if is_inside:
            pieces.append(cell.replace(handout.PLACEHOLDER, "").strip())
    text = "\n\n".join(filter(None, pieces)).encode(errors="replace").decode()
    if len(text) > MOST_CHARACTERS:
        text = f"{text[:MOST_CHARACTERS]}\n\n(The rest is in the notebook.)"
    status, mistake = (UNREAD, None) if text else ("not started", "not-started")
    return Mark(question.name, question.text, 0, question.points, status, mistake, answer=text)
