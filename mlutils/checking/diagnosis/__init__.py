"""Say why an answer failed. A diagnosis speaks only when it explains every draw."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace

from ..attempt import Attempt
from . import (
    algebra,
    crashes,
    experiments,
    faults,
    known,
    names,
    patterns,
    places,
    progress,
    relations,
    repair,
    shapes,
)
from .finding import BEHIND_THAT, Finding, excerpts, smallest_case

Diagnosis = Callable[[Attempt], Finding | None]

#: The first to speak is heard, so causes come before their symptoms.
CONCLUSIVE: tuple[Diagnosis, ...] = (
    *faults.OF_ANY_ANSWER,
    faults.loop_runs_once,
    crashes.wrong_tool,
    names.library_name,
    names.outer_variable,
    names.stray_symbols,
    names.data_of_the_notebook,
    names.undefined_name,
    progress.result_dropped,
    known.known_mistake,
    algebra.right_only_for_labels,
    experiments.needs_floats,
    experiments.scalars_only,
    experiments.one_size_only,
)
#: What is wrong with the result.
SYMPTOMS: tuple[Diagnosis, ...] = (
    experiments.needs_columns,
    crashes.raises,
    faults.no_numbers,
    shapes.wrong_shape,
    patterns.not_finite,
    relations.simple_relation,
    known.swapped_arguments,
    patterns.ignored_argument,
    patterns.wrong_entries,
    patterns.wrong_part,
)
#: Where that comes from, the simplest explanation first.
CAUSES: tuple[Diagnosis, ...] = (
    repair.idle_crash,
    known.slip_in_a_step,
    algebra.whole_terms,
    repair.single_slip,
    known.two_faults,
    algebra.wrong_terms,
    repair.slip_and_more,
    repair.two_slips,
    progress.result_spoiled,
    places.wrong_step,
    places.two_wrong_steps,
    repair.slip_and_step,
    known.known_on_some_cases,
    progress.step_dropped,
    places.wrong_last_step,
    progress.steps_reached,
)
#: Symptoms that leave their cause open.
VAGUE = {
    *(name for _, name, _ in crashes.COMMON_ERRORS),
    *("raises", "wrong-shape", "not-finite", "not-numbers", "ignores-argument", "wrong-entries"),
    *("wrong-part", "constant-result", "returns-argument", "constant-offset", "returns-none"),
}
POWERS = {"reciprocal", "squared", "square-root"}
UNEXPLAINED = "The result is wrong, and not in a way I recognize. Work this case out by hand."
ALSO = "There is a second fault."
MOST_FAULTS = 3
#: The tests forgive none.
FORGIVEN: tuple[type[Exception], ...] = (
    ArithmeticError,
    AttributeError,
    LookupError,
    TypeError,
    ValueError,
)


def diagnose(attempt: Attempt) -> Finding:
    narrow = attempt.without_edges()
    finding = _explain(narrow) or Finding(None, UNEXPLAINED)
    finding = _with_later_faults(narrow, finding)
    if not narrow.failures and attempt.failures:
        finding = finding.then(_first([known.known_mistake], attempt), ALSO)
    case = smallest_case(narrow) if finding.show_case else [finding.evidence]
    return replace(finding, evidence="\n".join([*excerpts(finding.places), *case]).strip("\n"))


def _explain(attempt: Attempt) -> Finding | None:
    if finding := _first(CONCLUSIVE, attempt):
        return finding
    symptom = _first(SYMPTOMS, attempt)
    if symptom and symptom.id not in VAGUE:
        # A lost minus sign in an exponent also turns a fraction upside down.
        in_a_step = known.slip_in_a_step(attempt) if symptom.id in POWERS else None
        return in_a_step or symptom.then(repair.single_slip(attempt))
    cause = _first(CAUSES, attempt)
    is_named = cause and cause.id not in (None, places.WRONG_STEP)
    if not symptom or (is_named and attempt.probe.actual is not None):
        return cause  # That says more than where the result is off.
    return symptom.then(cause)


def _with_later_faults(attempt: Attempt, finding: Finding) -> Finding:
    """Put the fault right, and see what else fails."""
    if not finding.show_case:
        return finding
    tried = [attempt]
    while finding.repair and len(tried) < MOST_FAULTS:
        tried.append(mended := tried[-1].repaired(finding.repair).without_edges())
        # The right values that were put in may be what fails on an extreme case, so do not search.
        diagnoses = [known.known_mistake] if mended.with_edges else [_explain]
        later = _first(diagnoses, mended) if mended.failures and not mended.hung else None
        if not later or not later.id:
            break
        finding = finding.then(later, BEHIND_THAT)
    finding = finding.then(next(filter(None, map(faults.also_changes_arguments, tried)), None))
    return finding.then(names.also_undefined(attempt, finding))


def _first(diagnoses: Iterable[Diagnosis], attempt: Attempt) -> Finding | None:
    for diagnosis in diagnoses:
        # They compute with whatever an answer gave. If one trips, the learner is owed the next.
        with suppress(*FORGIVEN):
            if finding := diagnosis(attempt):
                return finding
    return None
