"""From an answer to its verdict. `check`, `progress` and `grade` all come through here."""

import warnings
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from .answers import Answers, Source
from .attempt import Attempt
from .diagnosis import diagnose
from .diagnosis.faults import changed_signature
from .exercise import Exercise
from .feedback import Feedback
from .habits import habits
from .running.surroundings import garbage_kept

#: Feedback in a notebook is the same on every rerun.
NOTEBOOK_SEED = 0


@garbage_kept()
def judge(
    exercise: Exercise,
    answers: Answers,
    earlier: Sequence[Exercise] = (),
    seed: int = NOTEBOOK_SEED,
) -> Feedback:
    """Judge the answer to `exercise`, which may call the answers to `earlier` ones."""
    attempt = try_answer(exercise, answers, earlier, seed)
    if attempt is None:
        message = f"There is no function `{exercise.signature}`. Keep that name, and run its cell."
        return Feedback(exercise.name, "not started", message, "not-defined")
    # Diagnosing means computing with nonsense, which NumPy would warn about.
    with warnings.catch_warnings(action="ignore"), np.errstate(all="ignore"):
        feedback = _verdict(attempt)
    if feedback.status == "not started":
        return feedback

    notes = (*feedback.notes, *_notes_on_stand_ins(attempt))
    outcome = attempt.trials[0].outcome
    return replace(feedback, notes=notes, formula=outcome.formula, latex=outcome.latex)


def try_answer(
    exercise: Exercise, answers: Answers, earlier: Sequence[Exercise], seed: int = NOTEBOOK_SEED
) -> Attempt | None:
    """Try an answer with references in place of earlier ones, so one bug costs one exercise."""
    source = answers.describe(exercise.name)
    if source is None:
        return None
    references = {other.name: other.reference for other in earlier if other.name in source.reads}
    attempt = Attempt(exercise, answers, source, seed, references, earlier)
    own = {name for name in references if _is_written(answers.describe(name))}
    if not own or attempt.passed:
        return attempt
    # The learner's helper may share an exercise's name, and take other shapes or mean something
    # else. Then what the course's does in its place is no fault of theirs.
    as_written = replace(attempt, replacing={n: f for n, f in references.items() if n not in own})
    return attempt if as_written.error and not attempt.error else as_written


def _is_written(source: Source | None) -> bool:
    return source is not None and "NotImplementedError" not in source.reads


def is_correct(attempt: Attempt) -> bool:
    """Whether the answer can be relied on, be it borrowed or the learner's own."""
    return attempt.passed and not changed_signature(attempt)


def _verdict(attempt: Attempt) -> Feedback:
    name, points = attempt.exercise.name, attempt.exercise.points
    if not is_correct(attempt):
        finding = (attempt.exercise.explain or diagnose)(attempt)
        if finding.id == "not-started":
            return Feedback(name, "not started", finding.message, finding.id)
        return Feedback(name, "not yet", finding.message, finding.id, evidence=finding.evidence)
    if borrowed := _borrowed(attempt):
        what = {name: "own answer", "models": "estimators"}.get(borrowed, f"`{borrowed}`")
        message = f"This runs the course's {what}, so it earns no points until you write yours."
        return Feedback(name, "borrowed", message, "borrowed")
    message = f"{points} point{'s' * (points != 1)}."
    notes = tuple(habits(attempt)) if attempt.exercise.parameters else ()
    return Feedback(name, "passed", message, points=points, notes=notes)


def _borrowed(attempt: Attempt) -> str | None:
    """The course's code that the answer runs, other than that of earlier exercises."""
    allowed = {*attempt.exercise.may_use, *(other.name for other in attempt.earlier)}
    called = (name for trial in attempt.trials for name in trial.outcome.course_calls)
    return next((name for name in called if name.isidentifier() and name not in allowed), None)


def _notes_on_stand_ins(attempt: Attempt) -> Iterator[str]:
    for position, other in enumerate(attempt.earlier):
        if other.name not in attempt.replacing:
            continue
        own = try_answer(other, attempt.answers, attempt.earlier[:position], attempt.seed)
        if own is None:
            yield (
                f"This calls `{other.name}`, which is not defined here, so the check used the "
                "course's. Run the cell that defines it or, if it is from an earlier week, write "
                f"`from {other.reference.__module__} import {other.name}`."
            )
        elif not is_correct(own):
            yield (
                f"This calls `{other.name}`, and yours does not pass yet. "
                "The check used the course's in its place."
            )
