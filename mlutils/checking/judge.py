"""From an answer to its verdict. `check`, `progress` and `grade` all come through here."""

import warnings
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from .answers import Answers
from .attempt import Attempt
from .diagnosis import diagnose
from .diagnosis.faults import changed_signature
from .exercise import Exercise
from .feedback import Feedback
from .habits import habits

#: Feedback in a notebook is the same on every rerun.
NOTEBOOK_SEED = 0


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

    notes = list(feedback.notes)
    for position, other in enumerate(earlier):
        if other.name in attempt.replacing:
            own = try_answer(other, answers, earlier[:position], seed)
            if own is None or not is_correct(own):
                notes.append(
                    f"This calls `{other.name}`, and yours is missing or does not pass yet. "
                    "The check used the course's in its place."
                )
    outcome = attempt.trials[0].outcome
    return replace(feedback, notes=tuple(notes), formula=outcome.formula, latex=outcome.latex)


def try_answer(
    exercise: Exercise, answers: Answers, earlier: Sequence[Exercise], seed: int = NOTEBOOK_SEED
) -> Attempt | None:
    """Try an answer with references in place of earlier ones, so one bug costs one exercise."""
    source = answers.describe(exercise.name)
    if source is None:
        return None
    references = {other.name: other.reference for other in earlier if other.name in source.reads}
    attempt = Attempt(exercise, answers, source, seed, references, earlier)
    if references and not attempt.passed and not attempt.hung:
        # The learner's helper may share an exercise's name and mean something else.
        as_written = replace(attempt, replacing={})
        if as_written.passed:
            return as_written
    return attempt


def is_correct(attempt: Attempt) -> bool:
    """Whether the answer can be relied on, be it borrowed or the learner's own."""
    return attempt.passed and not changed_signature(attempt)


def _verdict(attempt: Attempt) -> Feedback:
    name, points = attempt.exercise.name, attempt.exercise.points
    if not is_correct(attempt):
        finding = diagnose(attempt.without_edges())
        if finding.id == "not-started":
            return Feedback(name, "not started", finding.message, finding.id)
        return Feedback(name, "not yet", finding.message, finding.id, evidence=finding.evidence)
    if any(trial.outcome.ran_reference for trial in attempt.trials):
        message = "This runs the course's own answer, so it earns no points until you write yours."
        return Feedback(name, "borrowed", message, "borrowed")
    message = f"{points} point{'s' * (points != 1)}."
    return Feedback(name, "passed", message, points=points, notes=tuple(habits(attempt)))
